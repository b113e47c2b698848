### Settings and keys.

## The rows, each with a line that says what it does

setting-handling-preset = Handling preset
setting-handling-preset-help = You have set the speeds yourself, in the Handling tab.
setting-das = Repeat delay (DAS)
setting-das-help = How long you hold left or right before the piece keeps moving.
setting-arr = Repeat rate (ARR)
setting-arr-help = The time for each step after that. At 0 the piece jumps to the wall.
setting-soft-drop = Soft drop speed
setting-soft-drop-help = How many times faster the piece falls while you hold soft drop.
setting-hard-drop = Hard drop
setting-hard-drop-help = Instant locks the piece at once. With Glide you can steer as it falls.
setting-misdrop-guard = Misdrop guard
setting-misdrop-guard-help = After a piece locks by itself, hard drop does nothing for this long.
setting-das-cut = New piece delay (DAS cut)
setting-das-cut-help = A key that you still hold doesn't move a new piece for this long.
setting-das-cancel = Delay on reversing (DAS cancel)
setting-das-cancel-help = When you change direction, the repeat delay starts again.
setting-rotation-cut = Rotation delay (DCD)
setting-rotation-cut-help = After you rotate at a wall, a key that you still hold waits this long.
setting-initial-rotation = Rotate new pieces (IRS)
setting-initial-rotation-help = While you hold a rotate key, each new piece appears rotated.
setting-initial-hold = Hold new pieces (IHS)
setting-initial-hold-help = While the Hold key is down, each new piece is swapped at once.
setting-start-level = Start level
setting-start-level-help = The level that Classic and Marathon start at. Higher is faster.
setting-ghost = Ghost piece
setting-ghost-help = Shows an outline where the piece will land.
setting-grid = Grid
setting-grid-help = Shows faint lines between the cells.
setting-next-pieces = Next pieces
setting-next-pieces-help = How many of the next pieces you can see.
setting-race = Race your best game
setting-race-help = In Sprint, Dig and Ultra, your best game plays beside you.
setting-controller = On-screen buttons
setting-controller-help = Shows buttons that let you play with the mouse.
setting-strip = Show your moves
setting-strip-help = Shows your latest moves as a row of icons.
setting-retro-taps = Tap rate in Retro
setting-retro-taps-help = How fast you can press left or right. The review of Retro advises only moves that you can reach at this rate.
setting-retro-taps-auto = As you played
setting-retro-taps-rate = { $taps } a second
setting-language = Language
# Say that this language is model-translated, and give the command with its own tag.
setting-language-help = All but English are model-translated. To correct one, run "minofall language" with its tag, such as de.
# The language follows that of the computer.
setting-language-system = Automatic
setting-theme = Theme
setting-theme-help = Changes the colours. Shortris keeps its own.
setting-text-size = Text size
setting-text-size-help = Makes the text and the menus larger.
setting-joined-tiles = Joined tiles
setting-joined-tiles-help = Draws each piece as one shape, not as four squares.
setting-backdrop = Background picture
setting-backdrop-help = Shows a landscape behind the game. It changes with the level.
setting-patterns = Patterns
setting-patterns-help = Gives each piece its own mark, if colours are hard to tell apart.
setting-reduced-motion = Reduced motion
setting-reduced-motion-help = Turns off flashes, trails and other moving effects.
setting-full-screen = Full screen
setting-full-screen-help = The game fills the whole screen.
setting-vsync = Vsync
setting-vsync-help = Stops the picture from tearing, but adds a little delay.
setting-frame-cap = Frame rate limit
setting-frame-cap-help = The most frames drawn in a second. The game's speed stays the same.
setting-music = Music
setting-music-help = How loud the music is.
setting-effects = Sound effects
setting-effects-help = How loud moves, line clears and menus are.
setting-mute = Mute
setting-mute-help = Turns off all sound.

## Their values

preset-own = Your own
setting-drop-glide = Glide
setting-drop-instant = Instant
setting-soft-drop-instant = Instant
setting-controller-auto = If you click to start
setting-controller-always = Always
setting-controller-never = Never
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
setting-frame-cap-monitor = Same as the screen
setting-frame-cap-none = No limit
# A frame is a sixtieth of a second.
setting-time = { $millis } ms · { $frames } frames
setting-times = { $factor }×
setting-frame-rate = { $count } a second

## Ready-made handling

preset-relaxed = Relaxed
preset-standard = Standard
preset-quick = Quick
preset-competitive = Competitive
preset-relaxed-help = When you hold a key, the piece moves slowly and is easy to stop.
preset-standard-help = When you hold a key, the piece moves as in most modern games.
preset-quick-help = When you hold a key, the piece moves sooner and twice as fast.
preset-competitive-help = When you hold a key, the piece jumps to the wall or the floor.

## The tabs

tab-general = General
tab-handling = Handling
tab-game = Game
tab-display = Display
tab-keys = Keys
tab-shortcuts = Shortcuts
tab-pad = Pad
tab-pad-shortcuts = Pad tools
tab-general-help = Every change works at once and is saved.
tab-handling-help = How fast the piece moves when you hold a key. Choose a preset, or type your own numbers.
tab-game-help = What you see while you play.
tab-display-help = How the game looks.
tab-keys-help = The keys that move the piece. Each move can have up to six keys.
tab-player-help = This player's keys, when two people share one keyboard.
tab-shortcuts-help = The keys for pause, restart, undo and other tools.
tab-pad-help = The buttons of every gamepad. A is at the bottom, B on the right, X on the left and Y at the top.

## Around the rows

settings-try = Try it
settings-reset-player = Use the handling from Settings
settings-reset = Reset this tab
settings-tab-number = Tab { $number } of { $count }
settings-player-title = Handling for { $name }
settings-trying-help = Play with your keys to test the settings.
settings-try-help = Test these settings in a small game.
settings-reset-player-help = Removes this player's own numbers.
settings-reset-help = Puts everything on this tab back to its default.
settings-change-tab = Change the tab
keys-remove-all = Remove all
settings-next-tab = Next tab
settings-click-to-try = Click to try your settings

## Keys and buttons. $pad is "yes" for a gamepad's button.

keys-add-or-remove =
    { $pad ->
        [yes] Add or remove a button
       *[no] Add or remove a key
    }
keys-press =
    { $pad ->
        [yes] Press a button…
       *[no] Press a key…
    }
keys-none =
    { $pad ->
        [yes] No button
       *[no] No key
    }
keys-press-help =
    { $pad ->
        [yes] Press a new button to add it. Press one that is listed here to remove it.
       *[no] Press a new key to add it. Press one that is listed here to remove it.
    }
# $other is the name of a move or a shortcut.
keys-conflict = Also used for { $other }
keys-conflict-help = { $key } is also used for { $other }. It can only do one of the two.
keys-needs-button = Press a button on a gamepad, not a key.
keys-needs-key = Press a key on the keyboard. Gamepad buttons are set in the Pad tab.
keys-unknown = Minofall can't use that key. Press another one.
keys-click-to-remove = Click a key to remove it.
purpose-move = Moves the piece one column. Hold it to keep moving.
purpose-soft-drop = Makes the piece fall faster. It doesn't lock the piece.
purpose-hard-drop = Drops the piece to the bottom and locks it.
purpose-rotate-right = Rotates the piece clockwise.
purpose-rotate-left = Rotates the piece anticlockwise.
purpose-rotate-180 = Turns the piece upside down.
purpose-hold = Keeps the piece for later, and gives you the piece that you kept before.
purpose-pause = Pauses a game or a replay.
purpose-restart = Starts the game again.
purpose-mute = Turns all sound off or on.
purpose-full-screen = Switches between a window and the whole screen.
purpose-undo = In Practice, takes back the last piece.
purpose-redo = In Practice, puts back the piece that you took back.
purpose-hint = In Practice and Learn, shows a good place for the piece.
purpose-analysis = In Practice, shows the three best places for each piece.
purpose-set-queue = In Practice, lets you choose the next pieces.
purpose-solve = In Practice, shows your chance of a perfect clear, and how to make it.
purpose-mirror = In Practice, swaps the left and the right of the board.
purpose-add-garbage = In Practice, adds a grey row with one hole at the bottom.
purpose-copy = Copies the board as a fumen, a code that players use to share boards.
purpose-paste = In Practice, opens a fumen, a code that players use to share boards.
purpose-review = Shows your good moves and your mistakes in a game.
purpose-take-over = In a replay or a review, lets you play on from that moment.
purpose-play-this-game = In a replay, starts a new game with the same pieces.
purpose-keep-the-rules = In the replay of a Custom game, opens its rules so that you can save them.
purpose-more = Opens a menu of everything else that you can do on a screen.
