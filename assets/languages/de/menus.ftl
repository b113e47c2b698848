### Model-translated from English. The terms are in glossary.md.

title-continue = Fortsetzen
title-play = Spielen
title-modes = Modi
title-learn = Lernen
title-your-games = Deine Spiele
title-settings = Einstellungen
title-quit = Beenden
hint-change = Ändern
hint-play = Spielen
no-record-yet = Noch kein Rekord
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
queue-bag = Beutel { $number }
queue-title = Steine wählen
queue-help = Tippe oder klicke die gewünschten Steine, zuerst den aktuellen. Danach folgen zufällige.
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
