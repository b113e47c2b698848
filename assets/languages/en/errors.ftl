### What went wrong with a file, a paste or a setting.

## Files. A sentence of the last group here gives the cause. $detail is a parser's own words, in English.

store-disk-full = There is no room on the disk, so Minofall can't save. Free some space before you close the game.
store-disk-read-only = The disk is read-only, so Minofall can't save.
store-cannot-read = Can't read { $file }.
store-cannot-save = Can't save { $file }.
store-cannot-save-progress = Can't save your progress in { $folder }.
store-settings-not-saved = Your latest settings are not saved.
store-set-aside = { $file } is damaged, so it was renamed to { $aside }.
store-mistake = { $file } has a mistake. The rest of the file is used.
store-check-set = Check the set "{ $set }".
store-check-rule = Check "{ $rule }" in the set "{ $set }".
store-newer = { $file } is from a newer Minofall (format { $format }), so it is not used or changed.
store-newer-lines = { $file } has lines from a newer Minofall, so it is not changed.
store-damaged = { $file } is damaged ({ $detail }). Only the damaged part is left out.
store-damaged-line = { $file } is damaged. Only the damaged lines are left out.
store-mistake-at = { $file } has a mistake ({ $detail }). The rest of the file is used.
store-cut-short = { $file } is damaged. The game continues from before the damage, and { $aside } is a copy of the file.

## settings.toml

settings-file-slip = settings.toml has a mistake in line { $line } ({ $written }): { $detail }.
settings-file-not-text = settings.toml is not plain text. Save it as UTF-8.
settings-file-in-the-way = Line { $line } of settings.toml ({ $written }) leaves no place for { $setting }.
settings-file-stopped = Nothing after line { $line } was read.
settings-file-fix-first = Changes are not saved until you fix it.
settings-file-change-not-saved = Your change works now, but it is not saved.
settings-file-outside-section = In settings.toml, { $name } is not under any [section], so it is ignored.
settings-file-repeated = In settings.toml, these are repeated, so they are ignored: { $names }.
settings-file-name-and-line = { $name } (line { $line })
settings-file-more = { $count } more
settings-file-out-of-range = { $number } is not a whole number from { $min } to { $max }
settings-file-no-such-setting = In settings.toml, there is no setting called { $setting }.
settings-file-not-single = In settings.toml, { $setting } takes a single value.
settings-file-refused = In settings.toml, the value of { $setting } is ignored: { $detail }.
settings-file-too-many-names = In settings.toml, { $setting } takes at most { $most } names.
settings-file-not-names = In settings.toml, { $setting } takes a list of names.
settings-file-no-such-key = In settings.toml, { $setting } has "{ $name }", which is not a key.
settings-file-no-such-button = In settings.toml, { $setting } has "{ $name }", which is not a button.

## Causes

cause-not-found = There is no such file.
cause-no-permission = The system does not allow it.
cause-disk-full = The disk is full.
cause-other = The system says: { $detail }.
cause-too-large = The file is larger than { $size } MiB.
cause-not-plain = It is not a plain file.
cause-read-only = The file is read-only.
cause-empty = The file is empty.
cause-not-text = The file is not plain text. Save it as UTF-8.
cause-bad-name = Minofall never uses this name.

## Replays, and games that can't be set up. $mode is its name in a file or a command.

replay-unreadable = The file can't be read.
replay-malformed = This is not a replay: { $detail }
replay-newer = This replay is from a newer Minofall. Its format is { $format }, and this version reads up to format { $newest }.
replay-backwards = In this replay, time runs backwards, from { $from } ms to { $to } ms.
replay-out-of-time = The time { $time } ms is outside the 24 hours that a game may last.
replay-paint-outside = The paint at ({ $x }, { $y }) is outside the board.
replay-too-large = The replay would be larger than { $size } MiB.
replay-garbage-rows = Added garbage must be from 1 to { $most } rows, not { $rows }.
replay-unsaveable = A replay can't start with incoming garbage or a ruleset of its own.
setup-level = The mode { $mode } starts at a level from { $min } to { $max }, not { $level }.
setup-piece-does-not-fit = The first piece does not fit on the board.
setup-solo = The mode { $mode } has no opponent.
setup-unplayable = These rules can't be played: { $detail }.
setup-no-lengths = The mode { $mode } has only one length.
setup-length = The mode { $mode } has the lengths { $lengths }, not { $length }.
board-too-many-rows = The board has more than { $most } rows.
board-row-width = Row { $row } of the board is not { $width } cells wide.
board-row-letter = Row { $row } of the board has '{ $character }', which is not one of . X I O T S Z J L.
# "endless" is typed as it is.
setup-bad-length = A length is a number of lines, or endless.
setup-bad-rules = These rules can't be played.
name-too-long = A name has at most { $most } characters, on one line.

## Fumens, the text in which players share boards

fumen-error-no-header = This is not a fumen. A fumen has v115@ or v110@ in it.
fumen-error-version = This fumen has version { $version }. Minofall reads only 115 and 110.
fumen-error-character = A fumen can't have the character '{ $character }'.
fumen-error-too-long = The text is too long. A fumen may have at most { $size } MiB.
fumen-error-too-many-pages = The fumen has more than { $most } pages.
fumen-error-too-high = The stack is { $rows } rows high, and a fumen can have only { $most }.
fumen-error-queue-too-long = The queue is too long for a fumen's comment.
fumen-error-cut-short = Page { $page } of the fumen is cut short. Copy all of it.
fumen-error-colour = Page { $page } of the fumen has a cell of an unknown colour.
fumen-error-piece-outside = Page { $page } of the fumen has a piece outside the board.
fumen-error-comment = Page { $page } of the fumen has a damaged comment.
fumen-error-long-comment = Page { $page } of the fumen has a comment that is too long.

## A player's own language files. language-slip is followed by one of the causes.

language-missing = There is no language "{ $tag }".
# Only ever shown in English.
language-needs-font =
    { $language ->
        [ja] No font on this computer has Japanese. { -language-install-cjk }
        [ko] No font on this computer has Korean. { -language-install-cjk }
        [zh] No font on this computer has Chinese. { -language-install-cjk }
       *[other] No font on this computer has the letters of "{ $tag }". Install one, and start Minofall again.
    }
-language-install-cjk = Install Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu), and start Minofall again.
language-too-large = The files of a language may have at most { $size } MiB together.
language-slip = The message in line { $line } of { $file } is not used.
language-slip-syntax = It has a mistake. Check the = and each { "{" } and { "}" }.
language-slip-encoding = Save the file as UTF-8.
language-slip-too-long = It is too long.
language-slip-unsupported = Minofall's messages have no functions, attributes or plain numbers in braces.
language-slip-circular = It refers to itself.
language-slip-unknown-id = There is no message called { $id }.
language-slip-unknown-argument = It can't use ${ $name }.
language-slip-repeated = { $id } is already defined.
language-more-slips = { $count ->
    [one] { $count } more message is not used.
   *[other] { $count } more messages are not used.
    } To list them, run: minofall language { $tag }

## The window

failure-no-display = There is no display to open a window on.
failure-no-opengl = Can't open a window, because the display can't be reached or has no OpenGL.
failure-windows-on-arm = This build for ARM64 Windows can't read the keyboard. Please use the x86_64 build.
failure-crash = The game stopped because of a bug. If you were playing alone, you can continue that game.
failure-thread-crash = A part of Minofall has stopped because of a bug. Please restart it.
failure-details = The details are in { $path }
failure-play-lost = Your latest play is lost.
failure-box = Minofall: { $message }

## A pasted picture of a board

screenshot-damaged = The picture is damaged.
screenshot-too-large = The picture is too large. It may have at most { $most } pixels on a side.
screenshot-no-grid = No board was found in the picture. Cut the picture so that it shows only the board.
screenshot-no-blocks = No blocks were found in the picture. Cut the picture so that it shows only the board.
