### Model-translated from English. The terms are in glossary.md.

result-game-over = Game Over
result-time-is-up = Zeit vorbei
result-finished = Geschafft
result-points = { $count ->
    [one] Punkt
   *[other] Punkte
    }
result-lines-left = Noch { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    }
result-rows-left = Noch { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    }
result-topped-out = Der Stapel ist oben angestoßen.
accuracy = Genauigkeit
result-about-accuracy = Die Genauigkeit zeigt, wie nah deine Züge an den besten waren.
result-seed = Seed { $seed }. Derselbe Seed ergibt dieselben Steine.
result-rank = Platz { $rank } deiner Spiele
result-new-record = Neuer Rekord
result-first-record = Jetzt knack ihn
result-fewest-pieces = Wenigste Steine bisher
result-fewer-pieces = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
    } weniger
result-more-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
    } mehr
result-more-lines = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    } mehr
result-faster = { $seconds } s schneller
result-longer = { $seconds } s länger
result-up-from-grade = Vorher Rang { $grade }
result-play-again = Noch mal
result-try-again = Noch mal
result-rematch = Revanche
result-next-rival = Nächster Rivale: { $name }
result-next-round = Nächste Runde
result-last-round = Letzte Runde
result-more = Mehr zeigen
result-fewer = Weniger zeigen
result-watch = Replay ansehen
result-same-pieces = Dieselben Steine
result-from-first-piece = Ab dem ersten Stein
result-new-pieces = Neue Steine
result-go-back = { $count } Steine zurück
result-any-key = Jede andere Taste startet neu
result-tip = TIPP
result-take-lesson = Zur Lektion
