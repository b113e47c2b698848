### Games from TETR.IO.

## The command line

import-line-added = { $file }: added
import-line-added-differing =
    { $count ->
        [one] { $file }: added, but one side does not match the totals in the file
       *[other] { $file }: added, but { $count } sides do not match the totals in the file
    }
import-line-known = { $file }: already in Your games
import-no-such-round =
    { $count ->
        [one] This game has only one round.
       *[other] This match has only { $count } rounds.
    }

## Also in the window

import-none-found = No .ttr or .ttrm files were found.
import-side-differs = Minofall played this side again and got other totals than the file has. So it is not graded.

## Why a file is not imported

# $detail is a parser's own words, in English.
import-no-json = This is not a TETR.IO replay, or it is damaged.
import-malformed = This is not a TETR.IO replay, or it is damaged: { $detail }
import-cut-short = The file ends too soon. Save it from TETR.IO again.
# $part and $option are names from the file, such as "seed" or "kickset".
import-missing = The part "{ $part }" of this replay is missing or damaged.
import-unsupported = This game uses the option "{ $option }". Minofall can't play it.
import-out-of-range = The option "{ $option }" has a value that is not possible.
import-too-many-players = This game has more than two players.
import-too-many-rounds = The match has more than { $most } rounds.
import-too-long = The game is too long. The limit is { $round } hours for a round, and { $file } hours for a file.
import-too-many-events = The game has too many key presses or attacks.

## Choosing and importing files

import-title = Import from TETR.IO
import-independent = Minofall only reads replays that you have saved. It downloads nothing, and it is independent of TETR.IO.
import-whole-folder =
    { $count ->
        [0] No replays in this folder
        [one] Import the replay in this folder
       *[other] Import the { $count } replays in this folder
    }
import-folder-up = Go up one folder
import-drop = You can also drop files on this window.
import-working = Importing { $done } of { $total }…
import-looking = Looking for replays…
import-added = Added
import-known = Already there
import-failed = Not imported
import-show-games = Show the games
drop-import-in-game = The files are being imported. You can find them in Your games.
drop-replay-in-game = Leave this game first. Then drop the replay again.

## Which name is the player's

own-name-title = Your name
own-name-question = Which name is yours?
own-name-why = Games with your name count for Your mistakes and your charts. They never change your records.
own-name-none = My name is not here
own-name-later = Later
# On a button that leads to that question.
own-name-is = You are { $name }
own-name-unknown = Choose your name

## An imported game

imported-match = TETR.IO match
# The viewer's heading. $round is the number of a round in a match.
imported-match-round = TETR.IO round { $round }
imported-forty-lines = TETR.IO 40 Lines
imported-blitz = TETR.IO Blitz
imported-custom = TETR.IO game
imported-no-name = No name
imported-opening = Opening the game…
imported-round = Round
imported-winner = Winner
imported-player = Player
# In place of a round's winner.
imported-differs = Totals differ
imported-differs-why = "Totals differ": Minofall played a side again and got other totals than the file has. You can watch that side, but it may be wrong, and it is not graded.

## In Settings

import-handling = Use my TETR.IO handling
import-handling-taken = This is your TETR.IO handling
import-handling-help = Takes the handling from your latest imported game.
