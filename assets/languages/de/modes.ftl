### Model-translated from English. The terms are in glossary.md.

modes-for-points = Auf Punkte
modes-against-the-clock = Gegen die Uhr
modes-free-play = Freies Spiel
modes-against-a-rival = Gegen Rivalen
modes-finesse = Finesse
modes-invaders = Invasoren
modes-race = Wettrennen
modes-two-players-about = Spiele ein Match gegen einen Freund, an diesem Computer oder an zweien.
modes-finesse-about = Lerne, jeden Stein mit den wenigsten Tastendrücken zu setzen. Das nennt man Finesse.
modes-invaders-about = Eine kurze Show über Invasoren aus dem All. Sie läuft von selbst.
modes-race-about = Gib mit einem Freund dieselbe Zahl ein, den Seed. Dann bekommt ihr dieselben Steine. Rekorde zählen dabei nicht.
modes-practice-note = Zug zurück, Tipps
modes-zen-note = Nie Game Over
modes-two-players-note = Du und ein Freund
modes-finesse-note = Weniger Tasten
modes-invaders-note = Zum Zuschauen
modes-race-note = Dieselben Steine
modes-own-rules = Deine Regeln
modes-fewest-pieces = Rekord { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
    }
modes-set-rules = Regeln wählen
modes-watch = Ansehen
modes-change-length = Länge ändern
modes-change-level = Level ändern
modes-change-speed = Tempo ändern
modes-speed = Tempo { $speed }
modes-other-speed-about = Siege bei diesem Tempo zählen getrennt.
modes-options = Optionen
modes-next-option = Nächste Option
seed-title = Seed eingeben
seed-placeholder = Kein Seed: jedes Mal neue Steine
seed-about = Ein Seed ist eine beliebige Zahl. Gleicher Seed und gleicher Modus ergeben die gleichen Steine.
seed-only-digits = Ein Seed hat nur Ziffern.
seed-chosen = Seed { $seed }
seed-not-ranked = Ohne Rekord
seed-erase = Seed entfernen
seed-stray-digit = Einen Seed gibst du unter „Wettrennen“ ein
rival-name =
    { $level ->
        [1] Pomi
        [2] Bobu
        [3] Kibi
        [4] Dulo
        [5] Nilo
        [6] Tavi
        [7] Rako
        [8] Lumi
        [9] Senu
        [10] Vexa
        [11] Orin
        [12] Zaru
       *[13] Omra
    }
rival-style =
    { $level ->
        [1] { $name } plant nie und setzt oft Steine daneben.
        [2] { $name } hält den Stapel mit kleinen Clears niedrig.
        [3] { $name } nutzt Hold und spielt auf Vierer.
        [4] { $name } plant für Vierer zwei Steine voraus.
        [5] { $name } schiebt Steine unter Überhänge.
        [6] { $name } baut als erster Rivale T-Spins.
        [7] { $name } reiht große Clears aneinander.
        [8] { $name } setzt nicht mal einen von 100 Steinen daneben.
        [9] { $name } plant mit allen fünf Steinen der Vorschau.
        [10] { $name } setzt nie einen Stein daneben.
        [11] { $name } weiß, welche Stellungen gewinnen.
        [12] { $name } ist noch schneller und denkt gründlicher.
       *[13] { $name } spielt so gut, wie die CPU kann.
    }
rivals-choose = Rivalen wählen
rivals-beaten = Du hast diesen Rivalen besiegt
rivals-next = Dein nächster Rivale
rivals-not-beaten = Noch nicht besiegt
rivals-speed = { $speed } Steine pro Sekunde
rivals-matches = { $won } gewonnen, { $lost } verloren
rivals-other-speed = Das ist nicht das übliche Tempo, ein Sieg bringt also keine Medaille.
medal-won =
    { $medal ->
        [bronze] Bronzemedaille
        [silver] Silbermedaille
       *[gold] Goldmedaille
    }
medal-all-won = Du hast die Goldmedaille
medal-for-points =
    { $medal ->
        [bronze] Bronze: { $count } Punkte
        [silver] Silber: { $count } Punkte
       *[gold] Gold: { $count } Punkte
    }
medal-for-time =
    { $medal ->
        [bronze] Bronze: unter { $time }
        [silver] Silber: unter { $time }
       *[gold] Gold: unter { $time }
    }
medal-for-lasting =
    { $medal ->
        [bronze] Bronze: { $time } überleben
        [silver] Silber: { $time } überleben
       *[gold] Gold: { $time } überleben
    }
medal-for-grade =
    { $medal ->
        [bronze] Bronze: Rang { $grade }
        [silver] Silber: Rang { $grade }
       *[gold] Gold: Rang { $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] Bronze: { $name } besiegen
        [silver] Silber: { $name } besiegen
       *[gold] Gold: { $name } besiegen
    }
versus-same-keyboard = Eine Tastatur
versus-same-keyboard-about = Spielt hier zusammen, mit Tasten oder Gamepads.
versus-host = Hosten
versus-host-about = Hol dir einen Code für einen Freund an einem anderen Computer.
versus-join = Beitreten
versus-join-about = Tippe den Code deines Freundes ab oder füge ihn ein.
versus-rounds = Gewinnrunden
versus-handicap = Handicap
versus-name = Name
versus-handling = Handling
versus-no-handicap = Keins
versus-handicap-steps = +{ $steps } für Spieler { $player }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = Wie eingestellt
versus-rounds-help = Wer zuerst so viele Runden gewinnt, gewinnt das Match. Das gilt auch gegen die CPU.
versus-handicap-help = Hilft dem schwächeren Spieler: Er schickt mehr Müll, der andere weniger.
versus-first-name-help = Der Name des linken Spielers. So heißt du auch, wenn du hostest oder beitrittst.
versus-second-name-help = Der Name des rechten Spielers, wenn ihr eine Tastatur teilt.
versus-handling-help = Wie schnell der Stein dieses Spielers bei gehaltener Taste läuft, wenn ihr eine Tastatur teilt.
versus-match = Das Match
versus-garbage = Lösche Reihen, um dem Gegner graue Müllreihen zu schicken. Stößt sein Stapel oben an, gewinnst du.
versus-where = Wo ihr spielt
