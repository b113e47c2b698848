### What a review says of a placement and of a game.

## Phrases that English's sentences share. A language may have its own, or none.

# $columns is such as "3", "3-5" or "3 and 5", counted from the left, and $width is how many they are.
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

# A hyphen, since a line may break after a dash but not between a hyphen and a digit.
verdict-range = { $first }-{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first } and { $last }

## Grades

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## How a placement compares with the best one

worth-best = Also best
worth-good = Nearly as good
worth-inaccuracy = A little worse
worth-mistake = Worse
worth-blunder = Much worse

## What is wrong with a placement. $piece is the letter of the piece that was played. These sentences, and the advice
## and the praise, are also said of an opponent's moves, so none says whose the move is.

fault-misses-finish = The goal was one move away, in { verdict-columns }.
fault-misses-kill = The other side had room for only { $room ->
    [one] { $room } more row
   *[other] { $room } more rows
    }, and an attack of { $rows } rows was ready.
fault-takes-garbage = This { $piece } clears nothing, so { $rows ->
    [one] { $rows } row of garbage rises
   *[other] { $rows } rows of garbage rise
    } and the stack is { $height } rows high. A clear was ready.
fault-skips-digging = At { $height } rows high it was time to dig. The next pieces could have cleared { $rows } rows of garbage.
fault-attacks-too-soon = This { $piece } plays for an attack, but at { $height } rows high it was time to dig.
fault-slows-digging = After this { $piece }, it takes more pieces to dig down to the garbage.
fault-costly-set-up = This { $piece } helps the T-spin that follows, but it leaves { $cells ->
    [one] a covered cell
   *[other] { $cells } covered cells
    } in { verdict-columns }.
fault-roof-for-single = This { $piece } covers { verdict-columns } for a T-spin that clears only 1 line. That is too little for the trouble.
fault-wastes-surge = This { $piece } ends the back-to-back chain. Its surge of { $rows } rows cancels nothing, and is too small to win.
fault-buries-garbage = This { $piece } adds { $cells ->
    [one] a block
   *[other] { $cells } blocks
    } above the garbage's hole in column { $column }. Now digging takes longer.
fault-garbage-tops-out = This { $piece } clears no line, so { $rows ->
    [one] { $rows } row of garbage rises
   *[other] { $rows } rows of garbage rise
    } and the stack reaches the top.
fault-over-the-top = This { $piece } sticks out over the top of the board. That ends the game.
fault-blocks-entry = This { $piece } blocks the place where new pieces appear. That ends the game.
fault-room-runs-out = After this { $piece }, only { $pieces ->
    [one] { $pieces } more piece fits
   *[other] { $pieces } more pieces fit
    } before the stack reaches the top.
fault-blocks-well = This { $piece } blocks column { $column }. Only that column was missing to clear { $rows } rows.
fault-covers-hole = { $cells ->
    [one] This { $piece } covers an empty cell in { verdict-columns }. That makes a hole.
   *[other] This { $piece } covers { $cells } empty cells in { verdict-columns }. That makes holes.
    }
fault-buries-hole = This { $piece } adds { $cells ->
    [one] a block
   *[other] { $cells } blocks
    } above the hole in column { $column }. Now the hole is harder to open.
fault-deep-gap = This { $piece } leaves a gap { $depth } rows deep in column { $column }. Only an I can fill it.
fault-deeper-gap = This { $piece } makes the gap in column { $column } deeper. Only an I can fill it.
fault-another-gap = Column { $column } needs an I too.
fault-stacks-high = This { $piece } makes the stack { $height } rows high. There is room lower down.
fault-no-place-for = After this { $piece }, the coming { $coming } makes a hole wherever it drops.
fault-narrow-gap = This { $piece } leaves a narrow gap in column { $column }. Few pieces fit there: only { $pieces }.
fault-narrow-gap-for-i = This { $piece } leaves a narrow gap in column { $column }. Only an I fits it.
fault-cliff = This { $piece } makes a tower. Column { $high } is now { $rows } rows higher than column { $low }, and few pieces fit beside it.
fault-forces-hole = After this { $piece }, the coming { $coming } has no good place. It will probably make a hole in { verdict-columns }.
fault-suits-queue-less = After this { $piece }, the next pieces ({ $pieces }) have fewer good places.
fault-suits-unseen-less = This { $piece } leaves fewer good places for the next piece.
fault-misses-perfect-clear = { $pieces ->
    [one] This piece
   *[other] { $pieces } pieces
    } could have cleared the whole board.
fault-misses-t-spin = A { verdict-t-spin } was ready in { verdict-columns }, but the T went elsewhere.
fault-turns-t-wrong = A { verdict-t-spin } was ready in { verdict-columns }, but the T went in facing the wrong way.
fault-delays-t-spin = A { verdict-t-spin } was ready in { verdict-columns }. There was no reason to wait.
fault-blocks-slot = This { $piece } blocks the { verdict-t-spin } that was ready in { verdict-columns }.
fault-misses-clear = Filling { verdict-columns } would have cleared { verdict-count-lines }.
fault-clears-fewer = Filling { verdict-columns } would have cleared { verdict-count-lines }. This move clears only { $cleared }.
fault-misses-mend = There is a hole in { verdict-columns }, and this was the time to fix it.
fault-breaks-back-to-back = This { $piece } clears only { verdict-count-lines }, with no T-spin. That ends the back-to-back bonus.
fault-small-clear = This { $piece } clears only { verdict-count-lines }. Four lines at once are worth much more.
fault-small-clear-or-spin = This { $piece } clears only { verdict-count-lines }. Four lines at once or a T-spin are worth much more.
fault-spends-t-of-slot = The T could have waited for a { verdict-t-spin } in { verdict-columns }.
fault-misses-slot = There was a way to build a { verdict-t-spin } in { verdict-columns }.
fault-wastes-t = This T makes no T-spin. It could have waited in hold for one.
fault-wastes-i = This I is used too early. Column { $column } needs it to clear four lines.

# Before one of those, if a wrong key and not a wrong idea seems to be the cause.
slip-left = Maybe a wrong key was pressed: it is one column too far left.
slip-right = Maybe a wrong key was pressed: it is one column too far right.
slip-rotation = Maybe a wrong key was pressed: it is rotated the wrong way.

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

gain-finishes = That finishes the game.
gain-kills = That could end the round.
gain-cancels = That cancels { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
    }, and no garbage rises.
gain-digs = That reaches the garbage sooner.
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
sequel-spins-under = It makes a hole in { verdict-columns }, but the coming { $piece } can rotate into it.
sequel-slides-under = It makes a hole in { verdict-columns }, but the coming { $piece } can slide into it.
sequel-uncovers = It makes a hole in { verdict-columns }, but the coming { $piece } can open it again.

## A fine move

praise-perfect-clear = A perfect clear! This { $piece } empties the board.
praise-t-spin = This T makes a { verdict-t-spin } in { verdict-columns }.
praise-four-lines = This I clears four lines at once.
praise-back-to-back = It earns the back-to-back bonus.
praise-set-up = This { $piece } builds a slot for a { verdict-t-spin } in { verdict-columns }.
praise-fills-hole = This { $piece } fills the covered gap in { verdict-columns }.
praise-opens-hole = This { $piece } clears { verdict-count-lines } and opens what was covered in { verdict-columns }.
praise-only-move = This is the only good place for this { $piece }.

## The kind of a fault, with no board to point at. $own is yes for the player's own move, and no for anybody else's.

reason-misses-finish = { $own ->
   *[yes] You could have finished sooner.
    [no] They could have finished sooner.
    }
reason-misses-kill = { $own ->
   *[yes] You could have topped out the other side.
    [no] They could have topped out the other side.
    }
reason-takes-garbage = { $own ->
   *[yes] You took garbage with a clear ready.
    [no] They took garbage with a clear ready.
    }
reason-skips-digging = { $own ->
   *[yes] You did not dig when the stack was high.
    [no] They did not dig when the stack was high.
    }
reason-costly-set-up = { $own ->
   *[yes] You paid too much for a T-spin.
    [no] They paid too much for a T-spin.
    }
reason-wastes-surge = { $own ->
   *[yes] You wasted a surge.
    [no] They wasted a surge.
    }
reason-tops-out = The stack reached the top.
reason-covers-hole = { $own ->
   *[yes] You made a hole.
    [no] They made a hole.
    }
reason-buries-hole = { $own ->
   *[yes] You put more blocks above a hole.
    [no] They put more blocks above a hole.
    }
reason-misses-mend = { $own ->
   *[yes] You could have fixed a hole.
    [no] They could have fixed a hole.
    }
reason-blocks-column = { $own ->
   *[yes] You blocked a column that was needed to clear lines.
    [no] They blocked a column that was needed to clear lines.
    }
reason-rough-surface = { $own ->
   *[yes] You made the stack uneven.
    [no] They made the stack uneven.
    }
reason-second-well = { $own ->
   *[yes] You left a gap that only an I can fill.
    [no] They left a gap that only an I can fill.
    }
reason-stacks-high = { $own ->
   *[yes] You built the stack too high.
    [no] They built the stack too high.
    }
reason-misses-clear = { $own ->
   *[yes] You could have cleared more lines.
    [no] They could have cleared more lines.
    }
reason-misses-perfect-clear = { $own ->
   *[yes] You missed a perfect clear.
    [no] They missed a perfect clear.
    }
reason-small-clear = { $own ->
   *[yes] You cleared too few lines at once.
    [no] They cleared too few lines at once.
    }
reason-breaks-back-to-back = { $own ->
   *[yes] You lost the back-to-back bonus.
    [no] They lost the back-to-back bonus.
    }
reason-misses-t-spin = { $own ->
   *[yes] You missed a T-spin that was ready.
    [no] They missed a T-spin that was ready.
    }
reason-blocks-slot = { $own ->
   *[yes] You blocked a T-spin.
    [no] They blocked a T-spin.
    }
reason-misses-slot = { $own ->
   *[yes] You could have built a T-spin.
    [no] They could have built a T-spin.
    }
reason-wastes-t = { $own ->
   *[yes] You used a T without a T-spin.
    [no] They used a T without a T-spin.
    }
reason-wastes-i = { $own ->
   *[yes] You used an I too early.
    [no] They used an I too early.
    }
reason-suits-queue-less = { $own ->
   *[yes] You left no good place for the next pieces.
    [no] They left no good place for the next pieces.
    }

## A whole game. A sentence of the group above comes before the last three.

summary-no-pieces = No piece was placed.
summary-no-faults = There were no mistakes.
summary-too-fast = No move can last at this speed with { $taps } taps a second. It takes about 20.
summary-once = That was the biggest problem, at piece { $first }.
summary-few = That was the biggest problem, at pieces { $pieces }.
summary-often = That was the biggest problem. It happened in { $times } moves, starting with piece { $first }.

## A combo in a well four columns wide. $piece is the letter of the piece that was played.

fault-ends-combo = This { $piece } clears no line, so the combo ends.
fault-ends-combo-next = After this { $piece }, the next piece can't clear a line. That ends the combo.
fault-ends-combo-soon = After this { $piece }, a coming piece can't clear a line. That ends the combo.
gain-keeps-combo = That clears a line, and the combo can go on.

## Retro. A tap is one press of left or right.

console-points-lost = Over the whole game, your move would cost a strong player about { $points } points.
console-four-lines-at = At { $taps } taps a second, the I can't reach the well. At { $needed }, it would clear four lines.
console-graded-at = Graded at { $taps } taps a second
console-retry = This is level { $level }, at { $taps } taps a second.
console-out-of-reach = At this level's speed, the piece can't get there in time.

## Why a round was won or lost: how it ended, and then one of the causes. $view is won or lost in the player's own
## review, and other in anybody else's, where $winner is a name.

# The name of whoever played the CPU, in the review of the CPU's side.
story-the-player = The player
story-spike = { $view ->
    [won] You won with a spike: { $rows } rows in { $seconds } s.
    [lost] You lost to a spike: { $rows } rows in { $seconds } s.
   *[other] { $winner } won with a spike: { $rows } rows in { $seconds } s.
    }
story-garbage = { $view ->
    [won] You won: your opponent took { $risen } garbage rows and dug { $dug }.
    [lost] You lost under garbage: you took { $risen } rows and dug { $dug }.
   *[other] { $winner } won: the other side took { $risen } garbage rows and dug { $dug }.
    }
story-own-stack = { $view ->
    [won] You won: your opponent topped out with little garbage.
    [lost] You lost because your own pieces reached the top.
   *[other] { $winner } won: the other side topped out with little garbage.
    }
story-left = { $view ->
    [won] You won because your opponent left the round.
    [lost] You left the round before it ended.
   *[other] { $winner } won because the other side left the round.
    }
# $more is the winner's figure, and $less the loser's.
story-pace = { $view ->
    [won] You were faster: { $more } pieces a second against { $less }.
    [lost] You were slower: { $less } pieces a second against { $more }.
   *[other] The winner was faster: { $more } pieces a second against { $less }.
    }
story-attack = { $view ->
    [won] You attacked better: { $more } rows a piece against { $less }.
    [lost] You attacked less: { $less } rows a piece against { $more }.
   *[other] The winner attacked better: { $more } rows a piece against { $less }.
    }
story-turned = { $fault ->
    [garbage] The trouble began at piece { $piece }, where garbage rose with a clear ready.
    [kill] The trouble began at piece { $piece }, where a winning attack was missed.
    [dig] The trouble began at piece { $piece }, where it was time to dig.
    [hole] The trouble began at piece { $piece }, which made a hole.
    [buried] The trouble began at piece { $piece }, which blocked the way down.
    [attack] The trouble began at piece { $piece }, where an attack was wasted.
   *[other] The trouble began with a mistake at piece { $piece }.
    }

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
