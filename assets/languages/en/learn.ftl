### The screens that list lessons, openers and puzzles.

## Learn's home

learn-lessons = Lessons
learn-lessons-about = From your first line to T-spins
learn-openers = Openers
learn-openers-about = Strong ways to start a game
learn-puzzles = Puzzles
learn-puzzles-about = At your level, or timed
learn-daily = Puzzle of the day
learn-daily-about = Everyone gets the same one
learn-mistakes = Your mistakes
learn-mistakes-about = Retry moves from your games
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
puzzles-daily-about = Everyone gets the same puzzle. Today's theme: { $theme }.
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
