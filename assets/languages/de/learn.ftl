### Model-translated from English. The terms are in glossary.md.

learn-lessons = Lektionen
learn-lessons-about = Von der ersten Reihe zum T-Spin
learn-openers = Opener
learn-openers-about = Stark ins Spiel starten
learn-puzzles = Rätsel
learn-puzzles-about = Nach Stärke oder auf Zeit
learn-daily = Rätsel des Tages
learn-daily-about = Ein leichtes und ein schweres
learn-mistakes = Deine Fehler
learn-mistakes-about = Eigene Züge neu versuchen
learn-drills = Übungen
learn-drills-about = Perfect Clears und Abwehr
learn-drill-count = { $count ->
    [one] { $count } Übung
   *[other] { $count } Übungen
    }
learn-lessons-done = { $done } von { $all } fertig
learn-opener-count = { $count } Opener
learn-rating = Deine Wertung: { $rating }
learn-daily-solved = Gelöst
learn-streak = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
    } in Folge
learn-daily-new = Heute neu
learn-mistakes-due = { $count } jetzt fällig
learn-mistakes-none = Noch keine
learn-mistakes-tomorrow = Morgen mehr
learn-mistakes-later = Mehr in { $count ->
    [one] { $count } Tag
   *[other] { $count } Tagen
    }
next-for-habit = WEITER · Eine Lektion für deine größte Schwäche
next-in-course = WEITER · Deine nächste Lektion
next-basics = WEITER · Die Grundlagen
next-halfway = Du hast { $solved } von { $all } Schritten geschafft.
learn-continue = Weiter
learn-start = Start
next-from-games = WEITER · Aus deinen Spielen
next-mistakes = { $count } Fehler beheben
next-daily = WEITER · Jeden Tag ein neues Rätsel
next-daily-title = Heutiges Rätsel
next-all-done = WEITER · Für heute hast du alles geschafft
next-rated = Rätsel für dein Niveau
next-rated-about = Sie werden schwerer, wenn deine Wertung steigt. Sie liegt bei { $rating }.
learn-take-lesson = Zur Lektion
learn-solve-puzzles = Rätsel lösen
learn-weakness = Deine größte Schwäche
learn-no-weakness = Spiele ein, zwei Partien. Minofall prüft deine Züge und sagt dir dann hier, was du üben kannst.
learn-no-mistakes = Gerade sind keine Fehler fällig. Spiele mehr, dann kommen neue
lessons-change-chapter = Kapitel wechseln
lessons-start-over = Von vorn
lessons-done = Fertig
lessons-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
    }
lessons-steps-done = { $solved } von { $all } Schritten
lessons-first-step = Der erste Schritt
lessons-start = Lektion starten
lessons-next-step = Nächster Schritt
lessons-continue = Lektion fortsetzen
openers-bag = { $number }. { $stage }
openers-ends-with-t-spin = Die Übung geht bis zu einem zweiten T-Spin.
openers-ends-with-perfect-clear = Die Übung geht bis zu einem Perfect Clear.
openers-practise = Üben
openers-side = Seite
openers-outlines = Umrisse
openers-as-drawn = Normal
openers-mirrored = Gespiegelt
openers-outlines-at-first = Anfangs
openers-outlines-never = Nie
openers-outlines-always = Immer
openers-started = Begonnen
openers-about = Ein Opener ist ein Plan für die ersten Steine eines Spiels. Hier bekommst du nur Steine, mit denen er gelingt.
openers-with-outlines = Mit Umrissen
openers-from-memory = Auswendig
openers-successes = { $built } von { $tries }
openers-success-rate = Erfolgsquote
puzzles-change-theme = Thema wechseln
rush-again = Noch mal
puzzles-not-tried = Noch offen
puzzles-solved = { $solved } von { $all } gelöst
puzzles-all-themes = Alle Themen
puzzles-rated = Gewertete Rätsel
puzzles-rated-about = Rätsel für dein Niveau. Nur der erste Versuch ändert deine Wertung.
puzzles-daily-solved = Gelöst. Morgen kommt ein neues.
puzzles-daily-about = Thema heute: { $theme }.
puzzles-daily-streak = Deine Serie: { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
    }.
puzzles-daily-easy = Leicht
puzzles-daily-hard = Schwer
puzzles-change-daily = Leicht/schwer
puzzles-difficulty = Schwierigkeit
puzzles-change-difficulty = Schwierigkeit ändern
puzzles-easier = Leichter
puzzles-normal = Normal
puzzles-harder = Schwerer
puzzles-rush = Rush
puzzles-rush-about = Löse in drei Minuten so viele wie möglich. Nach drei Fehlern ist Schluss.
puzzles-rating-rough = Wird mit mehr Rätseln genauer
puzzles-rating-after = Nach { $count ->
    [one] { $count } Rätsel
   *[other] { $count } Rätseln
    }
puzzles-rating = Deine Wertung
puzzles-chart = Verlauf
puzzles-chart-empty = Der Verlauf beginnt mit dem ersten gewerteten Rätsel.
rush-time-up = Zeit vorbei
rush-three-mistakes = Drei Fehler
rush-left = Lauf abgebrochen
rush-solved = { $count } gelöst
rush-new-best = Dein bisher bester Lauf
rush-best = Dein Rekord: { $count }
drills-defence = Abwehr
drills-defence-about = Viel Müll kommt, und dein Stapel ist hoch. Bring dich mit wenigen Steinen in Sicherheit.
drills-any-opener = Freie Wahl
drills-any-opener-about = Der erste Bag ist zufällig. Wähle einen Opener, der damit geht, und spiele ihn zu Ende.
drills-second = Zweiter PC
drills-second-about = Nach dem ersten Perfect Clear bleiben vier Steine im Bag. Schaffe von dort den zweiten.
drills-run = Endlos-PCs
drills-run-about = Ein Perfect Clear nach dem anderen. Wie viele schaffst du ohne Fehler?
queue-hold-nothing = Hold: leer
queue-hold-piece = Hold: { $piece }
queue-change-hold = Hold-Stein
queue-pattern = Muster
queue-pattern-help = Ein Muster steht für viele Folgen. Bei jedem Neustart kommt eine davon, und der Löser prüft alle.
queue-pattern-count = { $count ->
    [one] Das ist { $count } Folge.
   *[other] Das sind { $count } Folgen.
    }
queue-example-any = Vier verschiedene Steine
queue-example-all = S, Z und O, beliebig geordnet
queue-example-but = Zwei verschiedene Steine, kein T
queue-example-then = Ein T, dann drei verschiedene Steine
practice-read-picture = Das Feld wurde aus dem Bild gelesen. Übermale falsche Zellen
solver-title = Perfect Clear
solver-searching = Suche läuft
solver-out-of-reach = Es wurde kein Perfect Clear gesucht. Er muss in { $lines } Reihen passen und sie mit höchstens { $pieces } ganzen Steinen füllen.
solver-lines-chance = Chance in { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    }
solver-chance = { $percent }%
solver-queues = Mit { $solvable } von { $count ->
    [one] { $count } Folge
   *[other] { $count } Folgen
    } lassen sich alle Blöcke löschen.
solver-of-game = Die Folgen sind alle möglichen Reihenfolgen der noch verborgenen Steine.
solver-of-pattern = Die Folgen stammen aus { $pattern }.
solver-solution = Lösung
solver-piece = Stein
solver-all-pieces = Alle
solver-failing-queue = Unlösbare Folge
solver-lines = Reihen
solver-works-with = Mit diesen Steinen geht es
solver-fails-with = Für diese Steine gibt es keine Lösung
solver-change = Ändern
solver-play = Diese Steine spielen
