### The table, in every kind of game.

box-hold = HOLD
box-next = NEXT
# The count is of the difficult clears in a row after the first.
callout-back-to-back =
    { $count ->
        [0] Back to back
        [1] Back to back
       *[other] Back to back ×{ $count }
    }
# Under League's rules: the attack that a run of back-to-backs had saved up.
callout-surge = Surge +{ $rows }
callout-combo = Combo { $count }
hold-to-restart = Keep holding to restart
box-so-far = SO FAR
box-hint = HINT
box-keys = KEYS
main-menu = Main menu
hint-leave = Leave
# Such as "2 of 5".
place-of = { $place } of { $count }
unranked-second-try = Second try, not ranked
unranked-chosen-pieces = Chosen pieces, not ranked
record-beaten-by = Record +{ $lead }
copied-position = Copied the position as a fumen
copied-line = Copied the moves as a fumen
copied-game = Copied the game as a fumen
cannot-paste = Can't paste that: { $cause }
cannot-copy = Can't copy this: { $cause }

## The pause

pause-title = Paused
pause-resume = Resume
pause-settings = Settings
pause-finish = End the game

## Figures. They stand in narrow columns, so keep them short.

stat-score = Score
stat-level = Level
stat-lines = Lines
stat-time = Time
stat-time-left = Time left
stat-rows-left = Rows left
stat-lines-left = Lines left
stat-pieces = Pieces
stat-pace = Pieces/s
stat-keys-per-piece = Keys/piece
stat-wasted-keys = Wasted keys
# The share of the pieces that were placed with the fewest keys.
stat-finesse = Finesse
stat-attack = Attack
stat-attack-rate = Attack/min
stat-attack-per-piece = Attack/piece
# What TETR.IO calls VS: the rows of attack and of cleared garbage in 100 seconds.
stat-versus-score = VS score
# These three count rows of garbage.
stat-received = Received
stat-cancelled = Cancelled
stat-dug = Garbage cleared
stat-back-to-back = Back to back
# Takes the place of stat-back-to-back, so it should be no longer: the rows that the end of the run will send.
stat-surge = Surge saved
stat-best-back-to-back = Best back to back
stat-fours = Four at a time
stat-since-i = Since the last I
stat-longest-without-i = Longest with no I
# The lines that were cleared fewer than four at a time.
stat-burns = Lines burned
# Presses of left or right.
stat-tap-rate = Taps/s
# The score that the game will have at level 29, if it goes on as well as so far.
stat-projection = On pace for
# The score that the game had on reaching this level.
stat-at-level = At level { $level }
stat-grade = Grade
stat-par = Time for extra grade
stat-rise-gap = A row every
stat-best-combo = Best combo

## A player's first games

prompt-fill-row = Fill a whole row to clear it
prompt-rotate = Rotate a piece to make it fit
prompt-drop = Drop the piece at once
prompt-hold = Keep a piece for later

## The race against one's best game

race-title = YOUR BEST
race-no-split = No lines yet
race-ahead = ahead
race-even = even
race-behind = behind

## The keys that lead to a placement

step-to-the-floor = To the floor
step-to-the-wall = To the wall
step-times = { $action } × { $times }
step-long-press = Long press
# After a key that is to be kept down, in a row of keys that has very little room.
step-long-beside-key = (long)

## Practice

practice-start-empty = Start empty
practice-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
practice-paint-with = Paint with
practice-back-to-game = You are back in your previous game
practice-no-room = There is no room for more garbage
analysis-thinking = Thinking
analysis-perfect-clear = Perfect clear!
analysis-no-perfect-clear = No perfect clear in sight
analysis-clear-in =
    { $count ->
        [one] Clear with { $count } piece
       *[other] Clear with { $count } pieces
    }
analysis-best = Best
analysis-next-best = Next best
# $worth is how good the move is, such as "Best".
analysis-with-hold = { $worth } (hold)

## The finesse trainer

trainer-title = Finesse
trainer-streak = In a row
trainer-clean = Right
trainer-missed = Wrong
trainer-task = Put each piece on the outline with as few keys as you can.
trainer-wrong-place = Wrong place
trainer-too-many-keys =
    { $count ->
        [one] { $count } key too many
       *[other] { $count } keys too many
    }
trainer-shortest-way = The shortest way:

## A match

player-you-second-try = You, second try
player-with-handicap = { $name } · sends { $percent }%
ready = Ready
ready-title = Try your keys
ready-no-key = No key
ready-press-drop = Press your hard drop key when you are ready
ready-start-now = Start now
# In these three, $name is a person's name, or "Your friend".
remote-left = { $name } has left
remote-disconnected = { $name } is disconnected
remote-ready = { $name } is ready for more
remote-games-differ = The two games differ
remote-in-doubt = This result may be wrong
remote-reconnecting = Reconnecting, { $seconds } s left
remote-behind = Their game has fallen behind
remote-way-back = If their game has closed, they can join with this code.
remote-copy-invitation = Copy the invitation
remote-go-back-to-copy = Go back to copy it.
remote-unfinished-round = The unfinished round is in Your games

## Around an exercise

exercise-your-move = Your move
exercise-try-again = Try again
exercise-hint = Hint
exercise-hint-place = Put this piece on the outline. The keys to press are at the right.
exercise-hint-hold = Hold this piece first. Put the other one on the outline. The keys to press are at the right.
exercise-watch = Watch
exercise-watch-then-try = Watch, then try it
exercise-then-your-turn = Then it is your turn.
exercise-solved = Solved
exercise-goal = Goal: { $goal }
exercise-help-costs = A hint or an undo counts as a mistake.
exercise-leaving-costs = An undo, a restart or leaving now counts as a mistake.
exercise-show-me = Show me
exercise-skip = Skip
exercise-next = Next
exercise-later = Later
exercise-give-up = Give up
exercise-next-lesson = Next lesson
exercise-lesson-done = Lesson done
exercise-lessons-done = Lessons done
exercise-step-of = Step { $place } of { $count }
card-comes-back = Asked again
card-comes-back-in =
    { $days ->
        [1] Tomorrow
       *[other] In { $days } days
    }
card-learned = Never: learned
drill-new-pieces = New pieces
drill-built = Opener built
drill-part = Part { $part }
drill-part-mirrored = Part { $part }, mirrored
drill-clean-builds = Built with no mistake
drill-success-rate = Success rate
drill-latest-tries = Latest tries
puzzle-your-rating = Your rating
puzzle-rating-change = Change
puzzle-seen-before = Seen before
puzzle-its-rating = Puzzle's rating
puzzle-days-in-a-row = Days in a row
puzzle-rush-note = Rush
puzzle-rush-solved = Solved
puzzle-rush-mistakes = Mistakes

## The mouse on the matrix

mouse-invitation = To play with the mouse, click the board.
# These four are hints in one row, so they should be short.
mouse-drop = Click: drop
mouse-rotate = Wheel: rotate
mouse-soft-drop = Long click: soft drop
mouse-hold = Middle click: hold
# Over Practice's colours, in place of "Paint with", when the mouse moves the piece and doesn't paint.
mouse-plays = Mouse plays
