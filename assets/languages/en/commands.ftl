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
listing-spike = Piece { $number }: { $grade }. The spike came here.
listing-played = Played
listing-better = Better
listing-contest = Chance to win: { $chance }. Garbage waiting: { $pending }. The other side's height: { $height }, and its garbage waiting: { $theirs }.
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

## minofall autoplay

autoplay-taps = It must be a whole number from { $least } to { $most }.

## minofall solve and perft

solve-no-queue = There is no queue. Give one with --queue, such as --queue '*p7'.
solve-no-effect = { $option } in the page's comment changes nothing here.
solve-queue-in-comment = The queue in the page's comment can't be used.
perft-bad-letter = The queue has '{ $character }', which is not one of I O T S Z J L.
perft-length = The queue must have 1 to { $most } pieces.
solve-no-such-page = There is no page { $page }. The last is page { $last }.
solve-too-many-lines = The field's first line, "{ $line }", is too large a number of lines.
solve-unknown-option = The page's comment has the option { $option }, which solve doesn't take.
solve-option-without-value = The page's comment has the option { $option } with no value.
solve-option-value = The page's comment has { $option } { $value }, and solve takes only these there: { $values }
solve-option-twice = The page's comment gives { $option } a second time.
solve-stray-word = The page's comment has "{ $word }" among its options.
solve-not-locked = The page doesn't lock its piece, so that piece is not on the board.
solve-not-in-quiz = The page's piece is not one that its quiz offers, so the quiz keeps all its pieces.
solve-stack-too-high = The stack is { $rows } rows high, which is more than the lines to clear.
solve-uneven-cells = The lines have { $cells } empty cells, which is not a multiple of four.
solve-too-few-pieces = It takes { $needed } pieces to fill the lines, and the queue has { $given }.
solve-lines-limit = A perfect clear may take 1 to { $most } lines, not { $lines }.
solve-pieces-limit = It takes { $needed } pieces to fill the lines, and the solver places at most { $most }.
solve-queues-limit = There are { $queues } queues to search, and for { $lines } lines the limit is { $most }.
pattern-empty = The pattern is empty.
pattern-length = The pattern "{ $pattern }" has a length of { $length } and the first has { $first }, but all must be equally long.
pattern-too-many-queues = There are more than 10^{ $power } queues.
pattern-too-intricate = The patterns are too many, or overlap in too many ways, to be counted.
pattern-part = The pattern "{ $pattern }" has '{ $character }' where one of I O T S Z J L, * or [ should be.
pattern-letter = The pattern "{ $pattern }" has '{ $character }' in brackets, which is not one of I O T S Z J L.
pattern-twice = The pattern "{ $pattern }" has { $piece } twice in one pair of brackets.
pattern-unclosed = The pattern "{ $pattern }" has a [ with no ].
pattern-no-piece = The pattern "{ $pattern }" has brackets that allow no piece.
pattern-number = The pattern "{ $pattern }" has a p that needs a number from 1 to { $most } after it.
pattern-too-long = The pattern "{ $pattern }" is more than { $most } pieces long.

## minofall language

language-started = The files are now in { $folder }. Edit them there, and choose the language in Settings.
language-model-translated = { $name } (model-translated)
language-translated = { $folder } has { $count } of the { $all } messages.

## minofall export

export-bad-name = The name must end in .png or .gif.
export-bad-time = Give a number of seconds, such as 12 or 7.5.
export-times-for-clip = --from and --to are for a .gif. A .png shows the result.
export-backwards = --to must be later than the start of the clip.
# The length has its unit: "12.5 s".
export-after-end = --from is not before the end of the game, which lasts { $length }.
# Each is in minutes and seconds: "10:00".
export-too-long = The clip would last { $length }, and the most is { $most }. Choose a part with --from and --to.
export-over-input = --out names the replay itself. Choose another name.
