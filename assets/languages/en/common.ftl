### Numbers, dates, and the words that many screens share.

## How the language writes things

# As its speakers write it. Settings lists it under this name.
language-name = English
thousands-separator = ,
decimal-separator = .
number = { $number }
percent = { $number }%
seconds = { $number } s
# Each part is digits, and the hour is from 00 to 23.
date-and-time = { $year }-{ $month }-{ $day } { $hour }:{ $minute }
no-date = No date
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
milliseconds = { $number } ms
# A day, on a chart. The month is from 1 to 12.
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Counts

count-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
count-rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
count-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
level-number = Level { $level }

## Buttons, and the hints at the foot of a screen

back = Back
cancel = Cancel
close = Close
done = Done
on = On
off = Off
hint-choose = Choose
hint-select = Select
hint-more = More
hint-move = Move
hint-rotate = Rotate
hint-half-turn = 180°
hint-type = Type
hint-erase = Erase
hint-type-number = Type a number
hint-type-time = Type 100 for ms, or 6f for frames

## Typing

typing-needs-number = Type a number
typing-needs-time = Type a number, such as 100 or 6.5f
typing-most = The most is { $most }
typing-most-millis = The most is { $most } ms
typing-rounded = Rounded to a whole number
typing-too-long = The most is { $most } characters

## Moves, shortcuts and keys

action-left = Left
action-right = Right
action-soft-drop = Soft drop
action-hard-drop = Hard drop
action-rotate-right = Rotate right
action-rotate-left = Rotate left
action-rotate-180 = Rotate 180°
action-hold = Hold
action-of-player = { $action } (player { $player })
shortcut-pause = Pause
shortcut-restart = Restart
shortcut-mute = Mute
shortcut-full-screen = Full screen
shortcut-undo = Undo
shortcut-redo = Redo
shortcut-hint = Hint
shortcut-analysis = Analysis
shortcut-set-queue = Next pieces
shortcut-add-garbage = Add garbage
# Opens the search for perfect clears.
shortcut-solve = Solver
# A verb: swap left and right.
shortcut-mirror = Mirror
shortcut-copy = Copy
shortcut-paste = Paste
shortcut-review = Review
shortcut-take-over = Play from here
shortcut-play-this-game = Play these pieces
shortcut-keep-the-rules = Save the rules
# Keys, as short as they are printed on the keyboard.
key-space = Space
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-with-ctrl = Ctrl+{ $key }
# On a gamepad, before an arrow.
key-stick = Stick
sound-on = Sound on
sound-off = Sound off
pad-unplugged = Gamepad unplugged

## Modes

mode-classic = Classic
mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-shortris = Shortris
mode-practice = Practice
mode-zen = Zen
mode-versus = Versus
mode-retro = Retro
mode-master = Master
mode-survival = Survival
mode-custom = Custom
# $mode is the name of a mode, and $length a number of lines or rows.
mode-with-length = { $mode } { $length }
mode-endless = Endless { $mode }
length-endless = Endless
two-players = Two players
about-classic = Play until you lose. It gets faster every ten lines. Only lines give points.
about-marathon = Clear { $count } lines as it gets faster. T-spins and combos give extra points.
about-marathon-endless = Play until you lose, as it gets faster. T-spins and combos give extra points.
about-sprint = Clear { $count } lines as fast as you can.
about-ultra = Score as many points as you can in two minutes.
about-dig = Clear { $count } grey garbage rows as fast as you can. Each row has one hole.
about-shortris = A very simple game: four colours, no hold, and you can't see the next piece.
about-practice = Play with undo and hints, or set up a position of your own.
about-zen = Play for as long as you like, at your own speed. You can't lose.
about-versus = Clear lines to send grey garbage rows to the CPU. Push its stack to the top to win.
about-retro = The exact rules of the 1989 console game: no hold, no ghost and no hard drop.
about-master = Clear 200 lines at top speed. Every 20 lines earn a grade, or two if you are fast.
about-survival = Grey garbage rows rise faster and faster. Last as long as you can.
about-custom = Choose every rule yourself, or pick a ready-made game such as an invisible stack.
ranked-by-score = Ranked by score
ranked-by-time = Ranked by time
ranked-by-endurance = Ranked by how long you last
ranked-by-grade = Ranked by grade
ranked-by-wins = Ranked by wins
ranked-by-nothing = Not ranked
# After a game's name.
not-ranked = not ranked

## Results

best-result = Best { $result }
result-won = Won
result-lost = Lost
result-draw = Draw
result-unfinished = Unfinished
# In Master.
grade = Grade { $grade }
you-win-match = You win the match
you-win-round = You win the round
you-lose-match = You lose the match
you-lose-round = You lose the round
# In these two, $name is a person's name, or such as "Player 2" or "Your friend".
wins-match = { $name } wins the match
wins-round = { $name } wins the round
# $mode is the name of a mode or of a set of rules, which can't be inflected.
unfinished-game-filed = Your unfinished { $mode } game is in Your games

## Clears

clear-plain =
    { $lines ->
        [1] Single
        [2] Double
        [3] Triple
       *[4] Four lines
    }
# $piece is a letter, such as T.
clear-spin =
    { $lines ->
        [0] { $piece }-spin
        [1] { $piece }-spin single
        [2] { $piece }-spin double
        [3] { $piece }-spin triple
       *[4] { $piece }-spin quad
    }
clear-mini-spin = Mini { $piece }-spin
clear-perfect = Perfect clear

## Players

player-number = Player { $number }
player-you = You
player-friend = Your friend
player-cpu = CPU { $level }
# The CPU at a speed that the player chose. $speed is its pieces a second, such as 1.5.
player-rival-at-speed = { $name } ({ $speed }/s)
waiting-for = Waiting for { $name }
waiting-for-friend = Waiting for your friend
ping = Ping { $millis } ms
handicap = { $first } sends { $first_sends }% of the usual garbage, and { $second } sends { $second_sends }%
leave-match-again = Press again to leave the match
left-match = You left the match
# These two are sent to a friend, who pastes them into Join.
invitation =
    Play Minofall with me! Choose Two players, then Join, and paste this whole message. If Minofall refuses the message, update it.
    The code is { $code }
invitation-nearby =
    Play Minofall with me! Choose Two players, then Join, and paste this whole message. It works only on my Wi-Fi or network. If Minofall refuses the message, update it.
    The code is { $code }
invitation-copied = Invitation copied

## Charts

chart-latest-and-best = Latest { $latest } · best { $best }
chart-average = Average { $average }

## A set of rules, as a list of what is special about it

rules-no-goal = No goal
rules-every = Every { $time }
rules-faster-by-lines =
    { $count ->
        [one] Faster every line
       *[other] Faster every { $count } lines
    }
rules-faster-by-seconds = Faster every { $count } s
rules-four-wide = Four wide
rules-invisible = Invisible
rules-starting-garbage =
    { $count ->
        [one] { $count } row of garbage
       *[other] { $count } rows of garbage
    }
rules-rising = A row every { $time }
rules-rising-faster = A row every { $time }, then faster
rules-messiness = { $percent }% messy
rules-no-hold = No hold
rules-previews =
    { $count ->
        [one] { $count } next piece
       *[other] { $count } next pieces
    }
rules-no-ghost = No ghost
rules-lock-delay = { $millis } ms to lock
rules-clear-pause = A pause after each clear
rules-random-pieces = Random pieces
rules-retro-pieces = Retro's pieces
rules-no-kicks = No kicks
rules-retro-rotation = Retro's rotation
rules-classic-scoring = Classic's scoring
rules-retro-scoring = Retro's scoring
