### The goal of an exercise, and how an attempt went.

## Titles and instructions

exercise-build = Build it
exercise-build-mirrored = Build it mirrored
exercise-follow-outlines = Put each piece on its outline.
# $number counts the pieces of a game.
exercise-retry = Piece { $number } again
# The day of the game in which the player made this mistake.
exercise-card = From { $date }
exercise-your-placement = The red frame shows where you put the piece in your game.
exercise-find-better = Find a better place.
exercise-find-good = Find a good place for this piece.
exercise-garbage-coming = { $rows ->
    [one] { $rows } row of garbage is coming.
   *[other] { $rows } rows of garbage are coming.
    }
exercise-back-to-back = You have the back-to-back bonus.
exercise-mirrored = This time the board is mirrored.

## Kinds of puzzle, and what is said after the goal of each

puzzle-theme-t-spin = T-spin
puzzle-theme-t-spin-triple = T-spin triple
puzzle-theme-spin-chain = Two T-spins
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-four-lines = Four lines
puzzle-theme-combo = Combo
puzzle-theme-dig = Dig
puzzle-theme-mend = Fix the holes
exercise-how-to-mend = Fill each covered cell, or clear the rows above it.
exercise-what-is-a-hole = A hole is an empty cell with a block above it.
exercise-how-to-t-spin = Rotate the T into a gap as its last move.
# $lesson is the title of a lesson.
exercise-lesson-helps = The lesson “{ $lesson }” teaches this.
exercise-open-lesson = Lesson

## The defence drill. These follow its goal, and a wrong placement.

defence-coming-rows-count = Rows that are still coming count too.
defence-advice = Attacks cancel garbage, and any clear makes it wait.

## Goals. A goal may have several of these sentences.

goal-pieces = Place { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
    }.
goal-lines = Clear { verdict-count-lines }.
# In place of the one above, where the goal says how some of the lines are to be cleared.
goal-lines-in-all = Clear { verdict-count-lines } in all.
goal-spin-lines = { $count ->
    [1] Clear 1 line with a T-spin.
    [2] Clear 2 lines with a T-spin.
    [3] Clear 3 lines with a T-spin.
   *[other] Clear { $count } lines with T-spins.
    }
goal-garbage-lines = Clear { $count ->
    [one] { $count } grey row
   *[other] { $count } grey rows
    }.
goal-attack = Send { $count ->
    [one] { $count } row
   *[other] { $count } rows
    } of garbage.
goal-back-to-backs = Make { $count ->
    [one] a back-to-back clear
   *[other] { $count } back-to-back clears
    }.
goal-streak = { $count ->
    [one] Clear a line.
   *[other] Clear lines with { $count } pieces, one after another.
    }
goal-four-lines = { $count ->
    [1] Clear 4 lines at once.
    [2] Clear 4 lines at once, twice.
   *[other] Clear 4 lines at once, { $count } times.
    }
goal-perfect-clear = Clear every block from the board.
goal-height = End with the stack at most { $count ->
    [one] { $count } row
   *[other] { $count } rows
    } high.
goal-holes = { $count ->
    [0] Leave no holes.
    [one] Leave at most { $count } hole.
   *[other] Leave at most { $count } holes.
    }

## What an attempt came to, for each of those goals

reached-pieces = You placed { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
    }.
reached-lines = { $count ->
    [0] You cleared no lines.
   *[other] You cleared { verdict-count-lines }.
    }
reached-spin-lines = { $count ->
    [0] You cleared no lines with a T-spin.
    [1] You cleared 1 line with a T-spin.
    [2] You cleared 2 lines with a T-spin.
    [3] You cleared 3 lines with a T-spin.
   *[other] You cleared { $count } lines with T-spins.
    }
reached-garbage-lines = You cleared { $count ->
    [0] no grey rows
    [one] { $count } grey row
   *[other] { $count } grey rows
    }.
reached-attack = You sent { $count ->
    [0] no garbage
    [one] { $count } row of garbage
   *[other] { $count } rows of garbage
    }.
reached-back-to-backs = You made { $count ->
    [0] no back-to-back clear
    [one] a back-to-back clear
   *[other] { $count } back-to-back clears
    }.
reached-streak = { $count ->
    [0] You cleared no lines.
    [one] You made no combo.
   *[other] You cleared lines with { $count } pieces, one after another.
    }
reached-four-lines = { $count ->
    [0] You did not clear 4 lines at once.
    [1] You cleared 4 lines at once.
    [2] You cleared 4 lines at once, twice.
   *[other] You cleared 4 lines at once, { $count } times.
    }
reached-perfect-clear = You cleared every block.
reached-no-perfect-clear = Some blocks are still on the board.
reached-height = The stack is { $count ->
    [one] { $count } row
   *[other] { $count } rows
    } high.
reached-holes = You left { $count ->
    [0] no holes
    [one] { $count } hole
   *[other] { $count } holes
    }.

## A placement that is right

solved-built = Every piece is in its place.
solved-best = That is the best place.
solved-good = That is a good place.

## A placement that is wrong

wrong-off-outline = That piece is not on its outline.
wrong-place = That piece doesn't go there.
wrong-no-spin = The place is right, but that was no T-spin. Rotate the T as its last move.
wrong-too-soon = The place is right, but another piece must go in first.
wrong-presses = The place is right, but you used { $count ->
    [one] { $count } press
   *[other] { $count } presses
    } too many.
wrong-garbage-rose = That cleared no line, so the garbage rose.
wrong-covers = { $count ->
    [one] That covers the marked cell. A covered empty cell is a hole.
   *[other] That covers the marked cells. Covered empty cells are holes.
    }
wrong-topped-out = The stack reached the top.
wrong-out-of-pieces = There are no more pieces.
wrong-holes-stay = The remaining pieces can't fill every hole.
wrong-dead-end = The remaining pieces can't reach the goal.
wrong-maybe-earlier = An earlier piece may be the mistake.
wrong-not-best = There is a better place.
