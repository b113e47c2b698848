### What a review says of a placement and of a game.

## Phrases that English's sentences share. A language may have its own, or none.

# $columns is such as "3", "3–5" or "3 and 5", counted from the left, and $width is how many they are.
verdict-columns = { $width ->
    [one] column { $columns }
   *[other] columns { $columns }
    }
verdict-t-spin = { $lines ->
    [1] T-spin single
    [2] T-spin double
   *[3] T-spin triple
    }
verdict-count-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
    }
# $later is 1 for the next piece.
verdict-later = { $later ->
    [1] Next
   *[other] Then, { $later } pieces later
    }

## How columns and pieces are listed

verdict-range = { $first }–{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first } and { $last }

## Grades

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## How a placement compares with the best one

worth-best = Just as good
worth-good = Nearly as good
worth-inaccuracy = A little worse
worth-mistake = Worse
worth-blunder = Much worse

## What is wrong with a placement. $piece is the letter of the piece that was played.

fault-garbage-tops-out = Your { $piece } clears no line, so { $rows ->
    [one] { $rows } row of garbage rises
   *[other] { $rows } rows of garbage rise
    } and the stack reaches the top.
fault-over-the-top = Your { $piece } sticks out over the top of the board. That ends the game.
fault-blocks-entry = Your { $piece } blocks the place where new pieces appear. That ends the game.
fault-room-runs-out = After your { $piece }, only { $pieces ->
    [one] { $pieces } more piece fits
   *[other] { $pieces } more pieces fit
    } before the stack reaches the top.
fault-blocks-well = Your { $piece } blocks column { $column }. { $rows } rows needed only that column to clear.
fault-covers-hole = { $cells ->
    [one] Your { $piece } covers an empty cell in { verdict-columns }. That makes a hole.
   *[other] Your { $piece } covers { $cells } empty cells in { verdict-columns }. That makes holes.
    }
fault-buries-hole = Your { $piece } adds { $cells ->
    [one] a block
   *[other] { $cells } blocks
    } above the hole in column { $column }. Now the hole is harder to open.
fault-deep-gap = Your { $piece } leaves a gap { $depth } rows deep in column { $column }. Only an I can fill it.
fault-deeper-gap = Your { $piece } makes the gap in column { $column } deeper. Only an I can fill it.
fault-another-gap = Column { $column } needs an I too.
fault-stacks-high = Your { $piece } makes the stack { $height } rows high. There is room lower down.
fault-no-place-for = After your { $piece }, the coming { $coming } makes a hole wherever you drop it.
fault-narrow-gap = Your { $piece } leaves a narrow gap in column { $column }. Few pieces fit there: only { $pieces }.
fault-narrow-gap-for-i = Your { $piece } leaves a narrow gap in column { $column }. Only an I fits it.
fault-cliff = Your { $piece } makes a tower. Column { $high } is now { $rows } rows higher than column { $low }, and few pieces fit beside it.
fault-forces-hole = After your { $piece }, the coming { $coming } has no good place. It will probably make a hole in { verdict-columns }.
fault-suits-queue-less = After your { $piece }, the next pieces ({ $pieces }) have fewer good places.
fault-suits-unseen-less = Your { $piece } leaves fewer good places for the next piece.
fault-misses-perfect-clear = You could have cleared the whole board with { $pieces ->
    [one] this piece
   *[other] { $pieces } pieces
    }.
fault-misses-t-spin = A { verdict-t-spin } was ready in { verdict-columns }, but you did not use it.
fault-delays-t-spin = A { verdict-t-spin } was ready in { verdict-columns }. There was no reason to wait.
fault-blocks-slot = Your { $piece } blocks the { verdict-t-spin } that was ready in { verdict-columns }.
fault-misses-clear = You could have cleared { verdict-count-lines } by filling { verdict-columns }.
fault-clears-fewer = You could have cleared { verdict-count-lines } by filling { verdict-columns }. You cleared only { $cleared }.
fault-misses-mend = There is a hole in { verdict-columns }, and this was the time to fix it.
fault-breaks-back-to-back = Your { $piece } clears only { verdict-count-lines }, with no T-spin. You lose the back-to-back bonus.
fault-small-clear = Your { $piece } clears only { verdict-count-lines }. Four lines at once are worth much more.
fault-small-clear-or-spin = Your { $piece } clears only { verdict-count-lines }. Four lines at once or a T-spin are worth much more.
fault-spends-t-of-slot = You could have kept the T for a { verdict-t-spin } in { verdict-columns }.
fault-misses-slot = You could have built a { verdict-t-spin } in { verdict-columns }.
fault-wastes-t = You used the T without a T-spin. You could have kept it in hold for one.
fault-wastes-i = You used the I too early. Column { $column } needs it to clear four lines.

## What to do instead. One sentence of each of the next three groups follows another. $hold is yes or no.

# Before one of the next five, if the player swapped the piece and should not have.
advice-no-hold = Don't use hold here.
advice-drop = { $hold ->
    [yes] Use hold, and put the { $piece } in { verdict-columns }.
   *[no] Put the { $piece } in { verdict-columns } instead.
    }
advice-stand = { $hold ->
    [yes] Use hold, and stand the { $piece } upright in { verdict-columns }.
   *[no] Stand the { $piece } upright in { verdict-columns } instead.
    }
advice-slide = { $hold ->
    [yes] Use hold. Lower the { $piece }, and slide it into { verdict-columns }.
   *[no] Lower the { $piece }, and slide it into { verdict-columns } instead.
    }
advice-spin = { $hold ->
    [yes] Use hold. Lower the { $piece }, and rotate it into { verdict-columns }.
   *[no] Lower the { $piece }, and rotate it into { verdict-columns } instead.
    }
advice-rotate = Put the { $piece } in { verdict-columns } too, but rotate it differently.

## What that does at once

gain-lines = That clears { verdict-count-lines }.
gain-t-spin = That makes a { verdict-t-spin }.
gain-perfect-clear = That clears the whole board.
gain-opens-hole = That clears { verdict-count-lines } and opens what is covered in { verdict-columns }.
gain-fills-hole = That fills { $cells ->
    [one] a covered cell
   *[other] { $cells } covered cells
    }.
gain-starts-perfect-clear = That starts the perfect clear.
gain-builds-slot = That builds a slot for a T-spin.
gain-room = That leaves room to keep playing.
gain-no-hole = That makes no hole.
gain-less-harm = That is easier to fix.
gain-spares-hole = That adds nothing above the hole.
gain-keeps-well = That keeps the column open.
gain-keeps-slot = That keeps the T-spin possible.
gain-lower = That keeps the stack lower.
gain-keeps-rows = That saves the rows for a bigger clear.
gain-keeps-back-to-back = That keeps the bonus.
gain-saves-piece = That saves the { $piece } for later.
gain-flatter = That keeps the stack flatter.
gain-suits-queue = The next pieces then fit better.

## What follows from it. $piece is a later piece.

sequel-lines = { verdict-later }, the { $piece } can clear { verdict-count-lines }.
sequel-t-spin = { verdict-later }, the { $piece } can make a { verdict-t-spin }.
sequel-perfect-clear = { verdict-later }, the { $piece } can clear the whole board.
sequel-spins-under = It makes a hole in { verdict-columns }, but you can rotate the coming { $piece } into it.
sequel-slides-under = It makes a hole in { verdict-columns }, but you can slide the coming { $piece } into it.
sequel-uncovers = It makes a hole in { verdict-columns }, but the coming { $piece } can open it again.

## A fine move

praise-perfect-clear = A perfect clear! Your { $piece } empties the board.
praise-t-spin = You made a { verdict-t-spin } in { verdict-columns }.
praise-four-lines = You cleared four lines at once.
praise-back-to-back = It earns the back-to-back bonus.
praise-set-up = Your { $piece } builds a slot for a { verdict-t-spin } in { verdict-columns }.
praise-fills-hole = Your { $piece } fills the covered gap in { verdict-columns }.
praise-opens-hole = Your { $piece } clears { verdict-count-lines } and opens what was covered in { verdict-columns }.
praise-only-move = You found the only good place for this { $piece }.

## The kind of a fault, with no board to point at

reason-tops-out = The stack reached the top.
reason-covers-hole = You made a hole.
reason-buries-hole = You put more blocks above a hole.
reason-misses-mend = You could have fixed a hole.
reason-blocks-well = You blocked the column that you kept for an I.
reason-rough-surface = You made the stack uneven.
reason-second-well = You left a gap that only an I can fill.
reason-stacks-high = You built the stack too high.
reason-misses-clear = You could have cleared more lines.
reason-misses-perfect-clear = You missed a perfect clear.
reason-small-clear = You cleared too few lines at once.
reason-breaks-back-to-back = You lost the back-to-back bonus.
reason-misses-t-spin = You missed a T-spin that was ready.
reason-blocks-slot = You blocked a T-spin.
reason-misses-slot = You could have built a T-spin.
reason-wastes-t = You used a T without a T-spin.
reason-wastes-i = You used an I too early.
reason-suits-queue-less = You left no good place for the next pieces.

## A whole game. A sentence of the group above comes before the last three.

summary-no-pieces = No piece was placed.
summary-no-faults = You made no mistakes.
summary-once = That was your biggest problem, at piece { $first }.
summary-few = That was your biggest problem, at pieces { $pieces }.
summary-often = That was your biggest problem: { $times } times, first at piece { $first }.

## A combo in a well four columns wide. $piece is the letter of the piece that was played.

fault-ends-combo = Your { $piece } clears no line, so your combo ends.
fault-ends-combo-next = After your { $piece }, the next piece can't clear a line. That ends your combo.
fault-ends-combo-soon = After your { $piece }, a coming piece can't clear a line. That ends your combo.
gain-keeps-combo = That clears a line, and the combo can go on.

## Retro. A tap is one press of left or right.

console-points-lost = Over the whole game, your move would cost a strong player about { $points } points.
console-four-lines-at = At { $taps } taps a second, the I can't reach the well. At { $needed }, it would clear four lines.
console-graded-at = Graded at { $taps } taps a second
console-retry = This is level { $level }, at { $taps } taps a second.
console-out-of-reach = At this level's speed, the piece can't get there in time.

## Where the time went

cost-hesitating = Thinking
cost-wasted-keys = Extra key presses
cost-slow-dropping = Slow drops
cost-surplus-pieces = Extra pieces
pace-no-loss = You lost almost no time.
pace-hesitating = Thinking took the most time: about { $seconds } s.
pace-wasted-keys = Extra key presses took the most time: about { $seconds } s.
pace-slow-dropping = Slow drops took the most time: about { $seconds } s.
pace-surplus-pieces = Extra pieces took the most time: about { $seconds } s.
remedy-faster-hands = To be faster now, press the keys faster.
remedy-hesitating = Look at the next piece, and choose its place before it appears.
remedy-wasted-keys = Learn to place pieces with fewer presses. Start with the { $piece }.
remedy-slow-dropping = Hard drop as soon as the piece is above its place.
remedy-surplus-for-lines = Keep the stack low, so that few blocks are left at the end.
remedy-surplus-for-garbage = Don't cover the next gap in the garbage.
