### The table, in every kind of game.

