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
