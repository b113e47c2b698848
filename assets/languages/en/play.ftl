### The table, in every kind of game.

box-hold = HOLD
box-next = NEXT
callout-back-to-back = Back to back
callout-combo = Combo { $count }
hold-to-restart = Keep holding to restart
