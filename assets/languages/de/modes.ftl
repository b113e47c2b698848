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
modes-race-about = Du und ein Freund gebt dieselbe Zahl ein, den Seed. Dann bekommt ihr dieselben Steine. Diese Spiele zählen nicht als Rekord.
modes-cpu-speed = Sie setzt { $speed } Steine pro Sekunde.
modes-practice-note = Zug zurück, Tipps
modes-zen-note = Kein Verlieren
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
cpu-skill =
    { $level ->
        [1] Sie plant nicht und macht oft Fehler.
        [2] Sie plant einen Stein voraus.
        [3] Sie nutzt Hold.
        [4] Sie baut auf vier Reihen auf einmal hin.
        [5] Sie schiebt Steine unter Überhänge.
        [6] Sie versucht T-Spins.
        [7] Sie reiht große Clears aneinander.
        [8] Sie macht selten Fehler.
        [9] Sie plant fünf Steine voraus.
        [10] Sie setzt nie einen Stein daneben.
        [11] Sie beurteilt das Feld besser als Level 10.
        [12] Sie denkt gründlicher als Level 11.
       *[13] Sie spielt, so gut sie kann.
    }
versus-same-keyboard = Eine Tastatur
versus-same-keyboard-about = Spielt hier zusammen, mit Tasten oder Gamepads.
versus-host = Hosten
versus-host-about = Hol dir einen Code für einen Freund an einem anderen Computer.
versus-join = Beitreten
versus-join-about = Gib den Code deines Freundes ein oder füge ihn ein.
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
