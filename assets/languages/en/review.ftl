### The review's screen.

review-title = Review
review-tab-moves = Moves
review-tab-time = Time
review-grading = Looking at each move…
review-no-pieces = No piece was placed, so there is nothing to review.
# The chart of how low, flat and free of holes the stack was.
review-chart = Stack safety
review-chance = Chance to win
# Rows of garbage, beside the colours of the chart's bars. Use the words of a match's figures.
review-cancelled = Cancelled { $rows }
review-attack = Attack { $rows }
review-received = Received { $rows }
review-lessons = { $count ->
    [one] Here is one thing to learn.
   *[other] Here are { $count } things to learn.
    }
review-grade-count = { $grade } { $count }
review-opener = Opener: { $opener }

## The two boards

review-you-played = You played
review-they-played = { $name } played
review-best-move = The best move
review-best-move-hold = Best: hold first
review-better = Better
review-better-hold = Better: hold first
review-in-the-game = In the game
review-with-best-moves = With the best moves
review-game-ended = The game ended

# Under a board, beside a ring: what the cells with such a ring are. Keep these very short.
rings-covered = Covered
rings-hole = The hole
rings-blocked = Blocked
rings-open = Still open
rings-t-spin = For the T
rings-for-i = For the I
rings-hard = Hard to fill
rings-to-fill = To be filled
rings-fixed = Fixed
# In the same place, beside the green bar that some of the pieces under a board have.
review-clears-lines = Clears lines

## One move

review-piece-at = Piece { $piece } · { $time }
review-fine-move = Great move
review-opener-move = Opener
review-turning-point = After this move the game got much harder.
review-spike = The spike came here.
review-part-of-opener = This move is part of a well-known start: { $opener }.
review-nothing-wrong = Nothing is wrong with this move.
review-covers-anyway = This move covers an empty cell, but here that costs little or nothing.
review-roof = This move builds the roof of the T-spin that follows.
# Before the keys that lead to the best move.
review-keys = Best keys
review-alternative = Or here
review-alternative-hold = Or hold first
review-no-alternative = No other place is nearly as good.
review-retry = Try it again
review-next-mistake = Next mistake
review-hint-moments = Important moves
review-hint-what-follows = What follows
review-hint-next-piece = Next piece
review-hint-previous-piece = Previous piece
review-hint-lessons = Things to learn
review-hint-details = Details
review-hint-figures = Compare
review-hint-other-tab = Other tab
review-hint-other-player = Other player

## The player's figures beside the opponents'

compare-round = This round
compare-match = This match
compare-recent = { $count ->
    [one] Last round
   *[other] Last { $count } rounds
    }
compare-opponents = Your opponents
compare-attack = Attack per piece
compare-digging = Garbage cleared per piece
compare-pace = Pieces per second

## Where the time went

time-other-page = Other page
# $time is that of the whole game.
time-lost = Time lost, of { $time }
time-slowest-pieces = Slowest pieces
time-no-slow-piece = No piece took long.
# The time before a piece's first key, and the time after it.
time-waiting = Thinking
time-moving = Moving
time-splits-lines = Seconds for each ten lines
time-splits-rows = Seconds for each ten rows
time-no-pieces = No piece was placed.
time-this-game = This game
time-your-best = Your best
time-is-your-best = This is your best
time-none-cleared = None cleared
time-cut-short = { $from }–{ $to }, unfinished
time-no-wasted-keys = None. You used the fewest keys for every piece.
time-place = Place
time-times = Times
time-you-pressed = You pressed
time-shorter = Shorter
time-just-drop = Just drop it
# After a key that was held down.
time-key-held = held
