### The title, and the small screens.

## The title

title-continue = Continue
title-play = Play
title-modes = Modes
title-learn = Learn
title-your-games = Your games
title-settings = Settings
title-quit = Quit

## The title's line on what waits today. It lists some of these after the word Today.

title-waits-game = Game of the day
title-waits-game-streak =
    { $count ->
        [one] Game of the day: keep your { $count }-day streak
       *[other] Game of the day: keep your { $count }-day streak
    }
title-waits-puzzle = A new puzzle
title-waits-puzzle-streak =
    { $count ->
        [one] Puzzle: keep your { $count }-day streak
       *[other] Puzzle: keep your { $count }-day streak
    }
title-waits-mistakes =
    { $count ->
        [one] { $count } mistake to retry
       *[other] { $count } mistakes to retry
    }
title-waits-nothing = All done. A new game comes tomorrow.

## Today, and the game of the day

today-title = Today
today-puzzle = Puzzle of the day
today-puzzle-open = Not solved yet
today-puzzle-solved = Solved
today-mistakes = Your mistakes
today-mistakes-due =
    { $count ->
        [one] { $count } to retry today
       *[other] { $count } to retry today
    }
daily-title = Game of the day
daily-rule = Everyone gets the same pieces today. Your best try counts.
daily-first-pieces = Today's first pieces
daily-start-streak = Finish it to start a streak.
daily-keep-streak =
    { $count ->
        [one] Finish it to keep your streak of { $count } day.
       *[other] Finish it to keep your streak of { $count } days.
    }
daily-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
daily-tries =
    { $count ->
        [1] First try
       *[other] Best of { $count } tries
    }
daily-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# Under a chart of ten bars, from the start of a game to its end.
daily-chart-about = The height of your stack. The colours show your biggest clears.
# Very short. Day 1 is Monday.
daily-weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
daily-best-try = Your best try
daily-not-best = Not your best try
daily-not-finished = Not finished
daily-try-again = You can try again
daily-copy = Copy the result
daily-copied = Copied your result. Paste it into a chat.
# The first line of what is copied.
daily-message-title = Minofall game of the day, { $date }

## Shared by the menus

hint-change = Change
hint-play = Play
no-record-yet = No record yet
no-gravity = No gravity

## A fumen, which is a board that players share as a code

fumen-title = Fumen
fumen-about = A fumen is a board that players share as a code. It can have several pages.
fumen-turn-page = Change the page
fumen-build = Build it
fumen-build-mirrored = Build it mirrored
fumen-play = Play from this page
fumen-page-number = { $number } of { $count }
fumen-page = Page
fumen-no-comment = This page has no comment.
fumen-hold = Hold
fumen-next = Next pieces

## Choosing the next pieces in Practice

queue-not-a-piece = The pieces are I, O, T, S, Z, J and L
queue-full = You can't add more pieces
queue-bag = Bag { $number }
queue-title = Choose the pieces
queue-help = Type or click the pieces that you want, starting with the current one. Random pieces follow them.

## Invaders

invaders-ships =
    { $count ->
        [one] { $count } ship
       *[other] { $count } ships
    }
invaders-designs =
    { $count ->
        [one] { $count } shared design
       *[other] { $count } shared designs
    }
invaders-hit = { $count } hit
invaders-flyweights-about = A flyweight is one design that many ships share. Even the largest fleet needs only ten.
invaders-flyweights = Flyweights
invaders-rows = Rows
invaders-columns = Columns
invaders-start = Start
invaders-stop = Stop
invaders-restart = Restart
invaders-exit = Exit
invaders-won = All ships are hit
invaders-won-time = The city is safe after { $time }
invaders-lost = The invaders have landed
invaders-lost-ships =
    { $count ->
        [one] { $count } ship got through
       *[other] { $count } ships got through
    }
invaders-how-to-start = Choose Start to begin the show
invaders-stopped = Stopped
