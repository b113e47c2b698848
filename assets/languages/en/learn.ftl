### The screens that list lessons, openers and puzzles.

## Learn's home

learn-lessons = Lessons
learn-lessons-about = From your first line to T-spins
learn-openers = Openers
learn-openers-about = Strong ways to start a game
learn-puzzles = Puzzles
learn-puzzles-about = At your level, or timed
learn-daily = Puzzle of the day
learn-daily-about = An easy one and a hard one
learn-mistakes = Your mistakes
learn-mistakes-about = Retry moves from your games
learn-drills = Drills
learn-drills-about = Perfect clears and defence
learn-drill-count =
    { $count ->
        [one] { $count } drill
       *[other] { $count } drills
    }
learn-lessons-done = { $done } of { $all } done
learn-opener-count =
    { $count ->
        [one] { $count } opener
       *[other] { $count } openers
    }
learn-rating = Your rating is { $rating }
learn-daily-solved = Solved
learn-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
learn-daily-new = New today
learn-mistakes-due = { $count } to try now
learn-mistakes-none = None yet
learn-mistakes-tomorrow = More tomorrow
learn-mistakes-later =
    { $count ->
        [one] More in { $count } day
       *[other] More in { $count } days
    }
next-for-habit = NEXT · A lesson for your biggest weakness
next-in-course = NEXT · Your next lesson
next-basics = NEXT · The basics
next-halfway = You have done { $solved } of its { $all } steps.
learn-continue = Continue
learn-start = Start
next-from-games = NEXT · From your own games
next-mistakes =
    { $count ->
        [one] Fix { $count } mistake
       *[other] Fix { $count } mistakes
    }
next-daily = NEXT · A new puzzle every day
next-daily-title = Today's puzzle
next-all-done = NEXT · You have done everything for today
next-rated = Puzzles at your level
next-rated-about = They get harder as your rating goes up. It is now { $rating }.
learn-take-lesson = Take the lesson
learn-solve-puzzles = Solve puzzles
learn-weakness = Your biggest weakness
learn-no-weakness = Play a game or two. Minofall checks your moves, and then tells you here what to work on.
learn-no-mistakes = No mistakes to try now. Play more games to get some

## Lessons

lessons-change-chapter = Change the chapter
lessons-start-over = Start again
lessons-done = Done
lessons-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
lessons-steps-done = { $solved } of { $all } steps done
lessons-first-step = The first step
lessons-start = Start the lesson
lessons-next-step = Your next step
lessons-continue = Continue the lesson

## Openers

openers-bag = { $number }. { $stage }
openers-ends-with-t-spin = The drill goes on to a second T-spin.
openers-ends-with-perfect-clear = The drill goes on to a perfect clear.
openers-practise = Practise it
openers-side = Side
openers-outlines = Outlines
openers-as-drawn = Normal
openers-mirrored = Mirrored
openers-outlines-at-first = At first
openers-outlines-never = Never
openers-outlines-always = Always
openers-started = Started
openers-about = An opener is a plan for the first pieces of a game. Here you only get pieces that can build it.
openers-with-outlines = With outlines
openers-from-memory = From memory
openers-successes = { $built } of { $tries }
openers-success-rate = Success rate

## Puzzles

puzzles-change-theme = Change the theme
rush-again = Play again
puzzles-not-tried = Not tried yet
puzzles-solved = { $solved } of { $all } solved
puzzles-all-themes = All themes
puzzles-rated = Rated puzzles
puzzles-rated-about = Puzzles at your level. Only your first try changes your rating.
puzzles-daily-solved = You solved it. A new one comes tomorrow.
puzzles-daily-about = Today's theme: { $theme }.
puzzles-daily-streak =
    { $count ->
        [one] Your streak is { $count } day.
       *[other] Your streak is { $count } days.
    }
puzzles-daily-easy = Easy
puzzles-daily-hard = Hard
puzzles-change-daily = Easy or hard
puzzles-difficulty = Difficulty
puzzles-change-difficulty = Change the difficulty
puzzles-easier = Easier
puzzles-normal = Normal
puzzles-harder = Harder
puzzles-rush = Rush
puzzles-rush-about = Solve as many as you can in three minutes. Three mistakes end the run.
puzzles-rating-rough = Play more to make it exact
puzzles-rating-after =
    { $count ->
        [one] After { $count } puzzle
       *[other] After { $count } puzzles
    }
puzzles-rating = Your rating
puzzles-chart = Over time
puzzles-chart-empty = Play a rated puzzle to start this chart.
rush-time-up = Time is up
rush-three-mistakes = Three mistakes
rush-left = You ended the run
rush-solved = { $count } solved
rush-new-best = Your best run so far
rush-best = Your best is { $count }

## Drills

drills-defence = Defence
drills-defence-about = A lot of garbage is coming, and your stack is high. Make it safe with a few pieces.
drills-any-opener = Any opener
drills-any-opener-about = You get any first bag. Choose an opener that it can build, and play it to its end.
drills-second = Second clear
drills-second-about = A first perfect clear leaves four pieces of a bag. Make the second perfect clear from there.
drills-run = Endless clears
drills-run-about = Make one perfect clear after another. How many can you make with no mistake?

## Practice's pieces

queue-hold-nothing = Hold: none
queue-hold-piece = Hold: { $piece }
queue-change-hold = Held piece
queue-pattern = Pattern
queue-pattern-help = A pattern stands for many queues. Each restart deals one of them, and the solver tries them all.
queue-pattern-count =
    { $count ->
        [one] This is { $count } queue.
       *[other] These are { $count } queues.
    }
queue-example-any = Any four different pieces
queue-example-all = S, Z and O, in any order
queue-example-but = Two different pieces, but no T
queue-example-then = A T, and then any three different pieces
practice-read-picture = The board was read from the picture. Paint over any wrong cell

## The solver. A queue is one order in which the pieces may come.

solver-title = Perfect clear
solver-searching = Searching
solver-out-of-reach = No perfect clear was looked for. It must fit in { $lines } rows, and fill them with at most { $pieces } whole pieces.
solver-lines-chance =
    { $count ->
        [one] Chance in { $count } line
       *[other] Chance in { $count } lines
    }
solver-chance = { $percent }%
solver-queues =
    { $count ->
        [one] { $solvable } of { $count } queue can clear every block.
       *[other] { $solvable } of { $count } queues can clear every block.
    }
solver-of-game = The queues are all the orders that the unseen pieces may have.
solver-of-pattern = The queues are those of { $pattern }.
solver-solution = Solution
solver-piece = Piece
solver-all-pieces = All
solver-failing-queue = Queue that fails
solver-lines = Lines
solver-works-with = It works with these pieces
solver-fails-with = These pieces have no solution
solver-change = Change
solver-play = Play these pieces
