### What the commands print for people.

## Any command

command-cannot-write = The output can't be written: { $cause }
# $done is one of the next three.
command-progress = { $done } ({ $percent }%), about { $seconds } s left
command-placements-done = { $done } of { $total } placements
command-queues-done = { $done } of { $total } queues
command-sequences-done = { $count } sequences so far

## minofall review

listing-no-opponent = This game had no opponent.
# A piece's letter, the way that it points, its columns, and whether it was spun in.
listing-placement = { $piece } { listing-facing }, { verdict-columns }{ $spin ->
    [mini] , mini spin
    [full] , spin
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] pointing right
    [south] pointing down
    [west] pointing left
   *[north] pointing up
    }
# $reason is a sentence, and $best is a placement.
listing-fault = { $grade }. { $reason } Better: { $best }
listing-book = { $grade }. Opener: { $opener }
listing-fine-move = Piece { $number }: a fine move
listing-moment = Piece { $number }: { $grade }
listing-turning-point = Piece { $number }: { $grade }. The game started to go wrong here.
listing-played = You played
listing-better = Better
listing-keys = Keys: { $keys }
listing-then = Then: { $placements }
listing-alternative = Or: { $placement } ({ $worth })
listing-opener = Opener: { $opener }.
listing-accuracy = Accuracy { $percent }% ({ $grades })
listing-grade-count = { $grade } { $count }
listing-key-left = left
listing-key-right = right
listing-key-down = down one row
listing-key-to-left = all the way left
listing-key-to-right = all the way right
listing-key-soft-drop = soft drop
listing-key-hard-drop = hard drop
listing-key-rotate-right = rotate right
listing-key-rotate-left = rotate left
listing-key-rotate-180 = rotate 180°
listing-key-hold = hold
listing-time = Time: { $seconds } s for { $pieces ->
    [one] { $pieces } piece
   *[other] { $pieces } pieces
    }
listing-split-lines = Lines { $from }–{ $to }
listing-split-garbage = Garbage rows { $from }–{ $to }
listing-split-pieces = { $pieces ->
    [one] { $pieces } piece
   *[other] { $pieces } pieces
    }{ $whole ->
    [no] { " " }(unfinished)
   *[yes] { "" }
    }
listing-hesitations = Longest waits
listing-hesitation = { $first } s before the first key, { $total } s in total
listing-wasted-keys = Extra key presses: { $count }
listing-shorter = You pressed: { $pressed }. Shorter: { $shorter }.
listing-no-keys-needed = You pressed: { $pressed }. It needed only a drop.
listing-costs = Time lost: { $costs }
listing-cost = { $cause } { $seconds } s
