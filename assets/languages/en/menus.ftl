### The title, and the small screens.

## The title

title-continue = Continue
title-play = Play
title-modes = Modes
title-learn = Learn
title-your-games = Your games
title-settings = Settings
title-quit = Quit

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
