### Model-translated from English. The terms are in glossary.md.

title-continue = Fortsetzen
title-play = Spielen
title-modes = Modi
title-learn = Lernen
title-your-games = Deine Spiele
title-settings = Einstellungen
title-quit = Beenden
title-waits-game = Spiel des Tages
title-waits-game-streak = Spiel des Tages: { $count }-Tage-Serie halten
title-waits-puzzle = Ein neues Rätsel
title-waits-puzzle-streak = Rätsel: { $count }-Tage-Serie halten
title-waits-mistakes = { $count } Fehler zum Üben
title-waits-nothing = Alles erledigt. Morgen kommt ein neues Spiel.
today-title = Heute
today-puzzle = Rätsel des Tages
today-puzzle-open = Noch nicht gelöst
today-puzzle-solved = Gelöst
today-mistakes = Deine Fehler
today-mistakes-due = Heute { $count } zum Üben
daily-title = Spiel des Tages
daily-rule = Heute bekommen alle dieselben Steine. Dein bester Versuch zählt.
daily-first-pieces = Die ersten Steine heute
daily-start-streak = Spiel es zu Ende und starte eine Serie.
daily-keep-streak = Spiel es zu Ende und halte deine { $count }-Tage-Serie.
daily-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily-tries =
    { $count ->
        [1] Erster Versuch
       *[other] Bester von { $count } Versuchen
    }
daily-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
daily-chart-about = Die Höhe deines Stapels. Die Farben zeigen deine größten Clears.
daily-weekday =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
daily-best-try = Dein bester Versuch
daily-not-best = Nicht dein bester Versuch
daily-not-finished = Nicht beendet
daily-try-again = Versuch es noch mal
daily-copy = Ergebnis kopieren
daily-copied = Ergebnis kopiert. Füge es in einen Chat ein.
daily-message-title = Minofall, Spiel des Tages, { $date }
hint-change = Ändern
hint-play = Spielen
no-record-yet = Kein Rekord
no-gravity = Schwerelos
fumen-title = Fumen
fumen-about = Ein Fumen ist ein Feld, das Spieler als Code teilen. Es kann mehrere Seiten haben.
fumen-turn-page = Blättern
fumen-build = Nachbauen
fumen-build-mirrored = Gespiegelt bauen
fumen-play = Ab dieser Seite spielen
fumen-page-number = { $number } von { $count }
fumen-page = Seite
fumen-no-comment = Diese Seite hat keinen Kommentar.
fumen-hold = Hold
fumen-next = Nächste Steine
queue-not-a-piece = Die Steine sind I, O, T, S, Z, J und L
queue-full = Mehr Steine passen nicht
queue-bag = Bag { $number }
queue-title = Steine wählen
queue-help = Wähle die Steine per Taste oder Klick, zuerst den aktuellen. Danach folgen zufällige.
invaders-ships = { $count ->
    [one] { $count } Schiff
   *[other] { $count } Schiffe
    }
invaders-designs = { $count ->
    [one] { $count } geteiltes Design
   *[other] { $count } geteilte Designs
    }
invaders-hit = { $count } Treffer
invaders-flyweights-about = Ein Flyweight ist ein Design, das viele Schiffe teilen. Selbst die größte Flotte braucht nur zehn.
invaders-flyweights = Flyweights
invaders-rows = Reihen
invaders-columns = Spalten
invaders-start = Start
invaders-stop = Stopp
invaders-restart = Neustart
invaders-exit = Ende
invaders-won = Alle Schiffe getroffen
invaders-won-time = Die Stadt ist nach { $time } sicher
invaders-lost = Die Invasoren sind gelandet
invaders-lost-ships = { $count ->
    [one] { $count } Schiff kam
   *[other] { $count } Schiffe kamen
    } durch
invaders-how-to-start = Mit „Start“ beginnt die Show
invaders-stopped = Gestoppt
