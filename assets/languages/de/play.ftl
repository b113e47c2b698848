### Model-translated from English. The terms are in glossary.md.

box-hold = HOLD
box-next = NEXT
callout-back-to-back =
    { $count ->
        [0] Back-to-Back
        [1] Back-to-Back
       *[other] Back-to-Back ×{ $count }
    }
callout-surge = Surge +{ $rows }
callout-combo = Combo { $count }
hold-to-restart = Für Neustart weiter halten
box-so-far = BISHER
box-hint = TIPP
box-keys = TASTEN
main-menu = Hauptmenü
hint-leave = Verlassen
place-of = { $place } von { $count }
unranked-second-try = Zweiter Versuch, ungewertet
unranked-chosen-pieces = Gewählte Steine, ungewertet
record-beaten-by = Rekord +{ $lead }
copied-position = Stellung als Fumen kopiert
copied-line = Züge als Fumen kopiert
copied-game = Spiel als Fumen kopiert
cannot-paste = Einfügen geht nicht: { $cause }
cannot-copy = Kopieren geht nicht: { $cause }
pause-title = Pause
pause-resume = Weiter
pause-settings = Einstellungen
pause-finish = Spiel beenden
stat-score = Punkte
stat-level = Level
stat-lines = Reihen
stat-time = Zeit
stat-time-left = Restzeit
stat-rows-left = Restreihen
stat-lines-left = Restreihen
stat-pieces = Steine
stat-pace = Steine/s
stat-keys-per-piece = Tasten/Stein
stat-wasted-keys = Extratasten
stat-finesse = Finesse
stat-attack = Angriff
stat-attack-rate = Angriff/min
stat-attack-per-piece = Angriff/Stein
stat-versus-score = VS-Wert
stat-received = Erhalten
stat-cancelled = Abgewehrt
stat-dug = Müll gelöscht
stat-back-to-back = B2B
stat-surge = Surge-Vorrat
stat-best-back-to-back = Längstes B2B
stat-fours = Vierer
stat-since-i = Seit letztem I
stat-longest-without-i = Max. ohne I
stat-burns = Burns
stat-tap-rate = Taps/s
stat-projection = Prognose
stat-at-level = Bei Level { $level }
stat-grade = Rang
stat-par = Extrarang-Zeit
stat-rise-gap = Mülltakt
stat-best-combo = Beste Combo
prompt-fill-row = Fülle eine Reihe, um sie zu löschen
prompt-rotate = Drehe den Stein, bis er passt
prompt-drop = Lass den Stein sofort fallen
prompt-hold = Heb einen Stein für später auf
race-title = DEIN REKORD
race-no-split = Keine Reihen
race-ahead = vorn
race-even = gleich
race-behind = hinten
step-to-the-floor = Zum Boden
step-to-the-wall = Zur Wand
step-times = { $action } × { $times }
step-long-press = Lang drücken
step-long-beside-key = (lang)
practice-start-empty = Leer starten
practice-pages = { $count ->
    [one] { $count } Seite
   *[other] { $count } Seiten
    }
practice-paint-with = Malen mit
practice-back-to-game = Du bist zurück im vorigen Spiel
practice-no-room = Für mehr Müll ist kein Platz
analysis-thinking = Rechnet
analysis-perfect-clear = Perfect Clear!
analysis-no-perfect-clear = Kein Perfect Clear in Sicht
analysis-clear-in = PC mit { $count ->
    [one] { $count } Stein
   *[other] { $count } Steinen
    }
analysis-best = Optimal
analysis-next-best = Nächstbester
analysis-with-hold = { $worth } (Hold)
trainer-title = Finesse
trainer-streak = In Folge
trainer-clean = Richtig
trainer-missed = Falsch
trainer-task = Setze jeden Stein mit möglichst wenigen Tasten auf den Umriss.
trainer-wrong-place = Falscher Platz
trainer-too-many-keys = { $count ->
    [one] { $count } Taste
   *[other] { $count } Tasten
    } zu viel
trainer-shortest-way = Der kürzeste Weg:
player-you-second-try = Du, 2. Versuch
player-with-handicap = { $name } · Müll { $percent }%
ready = Bereit
ready-title = Tasten testen
ready-no-key = Unbelegt
ready-press-drop = Drücke deine Hard-Drop-Taste, wenn du bereit bist
ready-start-now = Jetzt los
remote-left = { $name } ist gegangen
remote-disconnected = { $name } ist nicht verbunden
remote-ready = { $name } will weiterspielen
remote-games-differ = Spiele nicht synchron
remote-in-doubt = Das Ergebnis kann falsch sein
remote-reconnecting = Verbinde neu, noch { $seconds } s
remote-behind = Das andere Spiel hängt hinterher
remote-way-back = Wurde sein Spiel geschlossen, kann er mit diesem Code beitreten.
remote-copy-invitation = Einladung kopieren
remote-go-back-to-copy = Geh zum Kopieren zurück.
remote-unfinished-round = Die unbeendete Runde liegt in „Deine Spiele“
exercise-your-move = Dein Zug
exercise-try-again = Noch mal
exercise-hint = Tipp
exercise-hint-place = Setze diesen Stein auf den Umriss. Die Tasten dafür stehen rechts.
exercise-hint-hold = Leg diesen Stein erst in den Hold. Setze den anderen auf den Umriss. Die Tasten dafür stehen rechts.
exercise-watch = Zusehen
exercise-watch-then-try = Zusehen, dann probieren
exercise-then-your-turn = Dann bist du dran.
exercise-solved = Gelöst
exercise-goal = Ziel: { $goal }
exercise-help-costs = Tipp oder Rücknahme zählt als Fehler.
exercise-leaving-costs = Rücknahme, Neustart oder Verlassen zählt jetzt als Fehler.
exercise-show-me = Zeigen
exercise-skip = Auslassen
exercise-next = Weiter
exercise-later = Später
exercise-give-up = Aufgeben
exercise-next-lesson = Nächste Lektion
exercise-lesson-done = Lektion fertig
exercise-lessons-done = Lektionen fertig
exercise-step-of = Schritt { $place }/{ $count }
card-comes-back = Kommt wieder
card-comes-back-in =
    { $days ->
        [1] Morgen
       *[other] In { $days } Tagen
    }
card-learned = Nie: gelernt
drill-new-pieces = Neue Steine
drill-built = Opener gebaut
drill-part = Teil { $part }
drill-part-mirrored = Teil { $part }, gespiegelt
drill-clean-builds = Fehlerfrei gebaut
drill-success-rate = Erfolgsquote
drill-latest-tries = Letzte Versuche
puzzle-your-rating = Deine Wertung
puzzle-rating-change = Änderung
puzzle-seen-before = Schon gesehen
puzzle-its-rating = Rätselwertung
puzzle-days-in-a-row = Tage in Folge
puzzle-rush-note = Rush
puzzle-rush-solved = Gelöst
puzzle-rush-mistakes = Fehler
mouse-invitation = Klicke aufs Feld, um mit der Maus zu spielen.
mouse-drop = Klick: Drop
mouse-rotate = Rad: drehen
mouse-soft-drop = Langer Klick: absenken
mouse-hold = Mittelklick: Hold
mouse-plays = Maus spielt
