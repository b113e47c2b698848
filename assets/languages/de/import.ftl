### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file }: hinzugefügt
import-line-added-differing = { $file }: hinzugefügt, aber { $count ->
    [one] eine Seite passt
   *[other] { $count } Seiten passen
    } nicht zu den Werten in der Datei
import-line-known = { $file }: schon in „Deine Spiele“
import-no-such-round = { $count ->
    [one] Dieses Spiel hat nur eine Runde.
   *[other] Dieses Match hat nur { $count } Runden.
    }
import-none-found = Keine .ttr- oder .ttrm-Dateien gefunden.
import-side-differs = Minofall hat diese Seite nachgespielt und kam auf andere Werte als die Datei. Sie wird daher nicht bewertet.
import-no-json = Das ist kein TETR.IO-Replay, oder es ist beschädigt.
import-malformed = Das ist kein TETR.IO-Replay, oder es ist beschädigt: { $detail }
import-cut-short = Die Datei endet zu früh. Speichere sie erneut in TETR.IO.
import-missing = Der Teil „{ $part }“ dieses Replays fehlt oder ist beschädigt.
import-unsupported = Dieses Spiel nutzt die Option „{ $option }“. Minofall kann es nicht abspielen.
import-out-of-range = Die Option „{ $option }“ hat einen unmöglichen Wert.
import-too-many-players = Dieses Spiel hat mehr als zwei Spieler.
import-too-many-rounds = Das Match hat mehr als { $most } Runden.
import-too-long = Das Spiel ist zu lang. Die Grenze ist { $round } Stunden pro Runde und { $file } Stunden pro Datei.
import-too-many-events = Das Spiel hat zu viele Tastendrücke oder Angriffe.
import-title = Import aus TETR.IO
import-independent = Minofall liest nur Replays, die du gespeichert hast. Es lädt nichts herunter und ist unabhängig von TETR.IO.
import-whole-folder =
    { $count ->
        [0] Keine Replays in diesem Ordner
        [one] Das Replay in diesem Ordner importieren
       *[other] Die { $count } Replays in diesem Ordner importieren
    }
import-folder-up = Einen Ordner höher
import-drop = Du kannst Dateien auch auf dieses Fenster ziehen.
import-working = Importiere { $done } von { $total }…
import-looking = Suche Replays…
import-added = Neu
import-known = Schon vorhanden
import-failed = Nicht importiert
import-show-games = Spiele zeigen
drop-import-in-game = Die Dateien werden importiert. Du findest sie in „Deine Spiele“.
drop-replay-in-game = Verlasse erst dieses Spiel. Zieh das Replay dann erneut hierher.
own-name-title = Dein Name
own-name-question = Welcher Name ist deiner?
own-name-why = Spiele unter deinem Namen fließen in „Deine Fehler“ und „Verlauf“ ein, nie in deine Rekorde.
own-name-none = Mein Name fehlt
own-name-later = Später
own-name-is = Du bist { $name }
own-name-unknown = Namen wählen
imported-match = TETR.IO-Match
imported-match-round = TETR.IO-Runde { $round }
imported-forty-lines = TETR.IO 40 Lines
imported-blitz = TETR.IO Blitz
imported-custom = TETR.IO-Spiel
imported-no-name = Namenlos
imported-opening = Öffne das Spiel…
imported-round = Runde
imported-winner = Sieger
imported-player = Spieler
imported-differs = Abweichung
imported-differs-why = „Abweichung“: Minofall hat eine Seite nachgespielt und kam auf andere Werte als die Datei. Du kannst die Seite ansehen, sie stimmt aber evtl. nicht und wird nicht bewertet.
import-handling = TETR.IO-Handling nutzen
import-handling-taken = Das ist dein TETR.IO-Handling
import-handling-help = Übernimmt das Handling aus deinem neuesten importierten Spiel.
