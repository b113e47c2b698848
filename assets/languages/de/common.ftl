### Model-translated from English. The terms are in glossary.md.

language-name = Deutsch
thousands-separator = .
decimal-separator = ,
number = { $number }
percent = { $number }%
seconds = { $number } s
date-and-time = { $day }.{ $month }.{ $year } { $hour }:{ $minute }
no-date = Kein Datum
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
milliseconds = { $number } ms
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
count-lines = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    }
count-rows = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    }
count-wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
    }
level-number = Level { $level }
back = Zurück
cancel = Abbruch
close = Schließen
done = Fertig
on = An
off = Aus
hint-choose = Wählen
hint-select = OK
hint-more = Mehr
hint-move = Bewegen
hint-rotate = Drehen
hint-half-turn = 180°
hint-type = Tippen
hint-erase = Löschen
hint-type-number = Zahl eingeben
hint-type-time = 100 für ms oder 6f für Frames eingeben
typing-needs-number = Gib eine Zahl ein
typing-needs-time = Gib eine Zahl ein, etwa 100 oder 6.5f
typing-most = Höchstens { $most }
typing-most-millis = Höchstens { $most } ms
typing-rounded = Auf ganze Zahl gerundet
typing-too-long = Höchstens { $most } Zeichen
action-left = Links
action-right = Rechts
action-soft-drop = Soft Drop
action-hard-drop = Hard Drop
action-rotate-right = Rechts drehen
action-rotate-left = Links drehen
action-rotate-180 = 180° drehen
action-hold = Hold
action-of-player = { $action } (Spieler { $player })
shortcut-pause = Pause
shortcut-restart = Neustart
shortcut-mute = Stumm
shortcut-full-screen = Vollbild
shortcut-undo = Zug zurück
shortcut-redo = Zug vor
shortcut-hint = Tipp
shortcut-analysis = Analyse
shortcut-set-queue = Nächste Steine
shortcut-add-garbage = Müll dazu
shortcut-solve = Löser
shortcut-mirror = Spiegeln
shortcut-copy = Kopieren
shortcut-paste = Einfügen
shortcut-review = Rückblick
shortcut-take-over = Ab hier spielen
shortcut-play-this-game = Diese Steine spielen
shortcut-keep-the-rules = Regeln speichern
key-space = Leertaste
key-enter = Enter
key-escape = Esc
key-backspace = Rücktaste
key-delete = Entf
key-insert = Einfg
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-left = Links
key-right = Rechts
key-up = Hoch
key-down = Runter
key-left-shift = Shift links
key-right-shift = Shift rechts
key-left-ctrl = Strg links
key-right-ctrl = Strg rechts
key-left-alt = Alt links
key-right-alt = Alt Gr
key-with-ctrl = Strg+{ $key }
key-stick = Stick
sound-on = Ton an
sound-off = Ton aus
pad-unplugged = Gamepad getrennt
mode-classic = Klassik
mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Graben
mode-shortris = Shortris
mode-practice = Training
mode-zen = Zen
mode-versus = Versus
mode-retro = Retro
mode-master = Meister
mode-survival = Überleben
mode-custom = Eigenes
mode-with-length = { $mode } { $length }
mode-endless = { $mode } endlos
length-endless = Endlos
two-players = Zwei Spieler
about-classic = Spiele, bis du verlierst. Alle zehn Reihen wird es schneller. Nur Reihen geben Punkte.
about-marathon = Lösche { $count } Reihen bei steigendem Tempo. T-Spins und Combos geben Extrapunkte.
about-marathon-endless = Spiele bei steigendem Tempo, bis du verlierst. T-Spins und Combos geben Extrapunkte.
about-sprint = Lösche { $count } Reihen, so schnell du kannst.
about-ultra = Hol in zwei Minuten so viele Punkte wie möglich.
about-dig = Lösche { $count } graue Müllreihen, so schnell du kannst. Jede hat ein Loch.
about-shortris = Ein ganz einfaches Spiel: vier Farben, kein Hold und keine Vorschau.
about-practice = Spiele mit Tipps, nimm Züge zurück oder baue eine eigene Stellung auf.
about-zen = Spiele, solange du magst, in deinem Tempo. Du kannst nicht verlieren.
about-versus = Lösche Reihen, um der CPU graue Müllreihen zu schicken. Stößt ihr Stapel oben an, gewinnst du.
about-retro = Die genauen Regeln des Konsolenspiels von 1989: kein Hold, kein Schatten, kein Hard Drop.
about-master = Lösche 200 Reihen bei Höchsttempo. Alle 20 Reihen steigst du einen Rang auf, bei schnellem Spiel zwei.
about-survival = Graue Müllreihen steigen immer schneller. Halte durch, solange du kannst.
about-custom = Bestimme jede Regel selbst oder wähle eine Vorlage, etwa den unsichtbaren Stapel.
ranked-by-score = Gewertet nach Punkten
ranked-by-time = Gewertet nach Zeit
ranked-by-endurance = Gewertet nach Ausdauer
ranked-by-grade = Gewertet nach Rang
ranked-by-wins = Gewertet nach Siegen
ranked-by-nothing = Ungewertet
not-ranked = ungewertet
best-result = Rekord { $result }
result-won = Sieg
result-lost = Verloren
result-draw = Remis
result-unfinished = Unbeendet
grade = Rang { $grade }
you-win-match = Match gewonnen
you-win-round = Runde gewonnen
you-lose-match = Match verloren
you-lose-round = Runde verloren
wins-match = { $name } gewinnt das Match
wins-round = { $name } gewinnt die Runde
unfinished-game-filed = Dein unbeendetes Spiel ({ $mode }) liegt in „Deine Spiele“
clear-plain =
    { $lines ->
        [1] Single
        [2] Double
        [3] Triple
       *[4] Vier Reihen
    }
clear-spin =
    { $lines ->
        [0] { $piece }-Spin
        [1] { $piece }-Spin-Single
        [2] { $piece }-Spin-Double
        [3] { $piece }-Spin-Triple
       *[4] { $piece }-Spin-Quad
    }
clear-mini-spin = Mini-{ $piece }-Spin
clear-perfect = Perfect Clear
player-number = Spieler { $number }
player-you = Du
player-friend = Dein Freund
player-cpu = CPU { $level }
player-rival-at-speed = { $name } ({ $speed }/s)
waiting-for = Warten auf { $name }
waiting-for-friend = Warten auf deinen Freund
ping = Ping { $millis } ms
handicap = Anteil am üblichen Müll: { $first } { $first_sends }%, { $second } { $second_sends }%
leave-match-again = Zum Verlassen noch einmal drücken
left-match = Du hast das Match verlassen
invitation =
    Spiel Minofall mit mir! Wähle „Zwei Spieler“, dann „Beitreten“, und füge diese ganze Nachricht ein. Lehnt Minofall sie ab, aktualisiere es.
    Der Code ist { $code }
invitation-nearby =
    Spiel Minofall mit mir! Wähle „Zwei Spieler“, dann „Beitreten“, und füge diese ganze Nachricht ein. Das geht nur in meinem WLAN oder Netzwerk. Lehnt Minofall sie ab, aktualisiere es.
    Der Code ist { $code }
invitation-copied = Einladung kopiert
chart-latest-and-best = Zuletzt { $latest } · Rekord { $best }
chart-average = Schnitt { $average }
rules-no-goal = Kein Ziel
rules-every = Alle { $time }
rules-faster-by-lines = { $count ->
    [one] Mit jeder Reihe schneller
   *[other] Alle { $count } Reihen schneller
    }
rules-faster-by-seconds = Alle { $count } s schneller
rules-four-wide = 4-Wide
rules-invisible = Unsichtbar
rules-starting-garbage = { $count ->
    [one] { $count } Müllreihe
   *[other] { $count } Müllreihen
    }
rules-rising = Alle { $time } eine Reihe
rules-rising-faster = Alle { $time } eine Reihe, dann öfter
rules-messiness = { $percent }% Streuung
rules-no-hold = Kein Hold
rules-previews = { $count ->
    [one] { $count } Stein Vorschau
   *[other] { $count } Steine Vorschau
    }
rules-no-ghost = Kein Schatten
rules-lock-delay = { $millis } ms Lock Delay
rules-clear-pause = Pause nach jedem Clear
rules-random-pieces = Zufällige Steine
rules-retro-pieces = Retro-Steine
rules-no-kicks = Keine Kicks
rules-retro-rotation = Retro-Drehung
rules-classic-scoring = Klassik-Punkte
rules-retro-scoring = Retro-Punkte
