### Your games, and the replay viewer.

## Tabs and choices

library-title = Your games
library-records = Records
library-replays = Replays
library-progress = Progress
# The tab of games from TETR.IO.
library-imported = Imported
library-mode = Mode
library-all-modes = All modes
library-order = Order
library-by-date = By date
library-by-mode = By mode
library-by-result = By result
library-length = Length
library-rules = Rules
library-unnamed-rules = No name
library-ranked-by = By
library-fewest-pieces = Fewest pieces
library-least-time = Least time
# Which games are in the charts.
library-games-from = From
library-from-anywhere = All games
library-from-here = Minofall
library-from-imports = TETR.IO
library-page = Page
library-import = Import replays
library-not-imported = { $count } not imported
library-change = Change
library-watch = Watch
library-open = Open
library-delete = Delete
library-next-tab = Next tab

## Lists. The names of columns should be short.

library-date = Date
library-game = Game
library-result = Result
library-lines = Lines
library-time = Time
library-pieces-a-second = Pieces/s
library-attack-a-minute = Attack/min
library-versus-score = VS score
library-accuracy = Accuracy
library-opponent = Opponent
library-matches-won = Matches won
library-matches-lost = Lost
library-retro-level = Retro, level { $level }
library-count-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
library-count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-last-board = How it ended
library-no-replays = Every game that you finish, or leave after ten seconds, is kept here.
library-no-records = Your ten best games of { $mode } will appear here.
library-unranked = { $mode } has no records. Its games are in Replays.
library-no-imports = Do you play on TETR.IO? Save a replay there, and drop the file on this window. Then you can watch and review it here.
library-unopened = { $file }: { $cause }

## Deleting

library-delete-question = Delete this game?
library-delete-game = Its replay and its record are deleted. You can't undo this.
library-delete-import = Only Minofall's copy is deleted. You can import the file again.
library-keep-it = Keep it
library-delete-it = Delete it

## Charts

chart-score = Score
chart-time = Time
chart-lasted = Time lasted
chart-grade = Grade
chart-accuracy = Accuracy
chart-pace = Pieces per second
chart-pieces = Pieces
chart-lines = Lines
chart-faults = Wasted keys/piece
chart-attack-a-minute = Attack per minute
chart-attack-a-piece = Attack per piece
chart-versus-score = VS (attack+dig)
# These two count rows of garbage.
chart-received = Rows received/min
chart-cancelled = Rows cancelled/min
chart-dug = Garbage cleared/min
chart-back-to-back = Longest back-to-back
chart-no-games = Each game of { $mode } that you finish adds a point here.
chart-no-accuracy = This shows how close your moves are to the best moves. Each reviewed game adds a point.
# Imported games are not in these totals.
total-heading = In all modes
total-games = Games
total-time = Time played
total-pieces = Pieces
total-lines = Lines
total-attack = Attack
total-keys = Key presses

## The viewer

viewer-play = Play
viewer-pause = Pause
# To the piece before, or the next.
viewer-step = Step
viewer-speed = Speed
viewer-copy-position = Copy position
viewer-copy-game = Copy game
# It puts the other player on the left, to be copied or played from.
viewer-swap-sides = Swap sides
viewer-what-a-fumen-is = A copy is a fumen: a line of text that you can share, or paste into Practice.
viewer-copy-differs = This side has other totals than its file, so it is not copied.

## Showing a friend

shortcut-share = Share
purpose-share = In a result, a replay or a review, makes a picture, a GIF or a link for a friend.
share-title = Show a friend
share-copy-picture = Copy a picture
share-copy-picture-about = Then you can paste it into a chat.
share-save-picture = Save a picture
share-save-picture-about = It is saved with your pictures, as a PNG file.
share-make-gif = Make a GIF
share-make-gif-about = A GIF is a short film for a chat. You choose its start and its end.
share-save-gif = Save a GIF
share-save-gif-about = A GIF is a short film for a chat. This one shows both boards, piece by piece.
share-copy-link = Copy a link
share-copy-link-about = It shows each move in a web browser. Your friend doesn't need Minofall.
share-saving = Saving. This can take a few seconds.
share-saved = Saved as { $path }
share-copied-picture = Copied the picture
share-copied-link = Copied a link that opens in a browser
share-not-copied = Minofall can't copy a picture on this desktop. You can save the picture instead.
share-not-made = The picture could not be made.
# These two mark the moment on view as the start or the end of the GIF.
clip-start = Start here
clip-end = End here
clip-save = Save GIF
# Each is a time, such as 1:05.
clip-stretch = GIF: { $from } to { $to }
clip-about = The marked part of the bar will be in the GIF. Go to any moment, and make it the start or the end.
setting-fumen-links = Copy as a link
setting-fumen-links-help = A copied board becomes a link that opens in a web browser.
