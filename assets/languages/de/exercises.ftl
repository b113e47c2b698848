### Model-translated from English. The terms are in glossary.md.

exercise-build = Bau es nach
exercise-build-mirrored = Bau es gespiegelt
exercise-follow-outlines = Setze jeden Stein auf seinen Umriss.
exercise-retry = Noch mal Stein { $number }
exercise-card = Vom { $date }
exercise-your-placement = Der rote Rahmen zeigt, wohin du den Stein im Spiel gesetzt hast.
exercise-find-better = Finde einen besseren Platz.
exercise-find-good = Finde einen guten Platz für diesen Stein.
exercise-garbage-coming = { $rows ->
    [one] { $rows } Müllreihe kommt.
   *[other] { $rows } Müllreihen kommen.
    }
exercise-back-to-back = Du hast den Back-to-Back-Bonus.
exercise-mirrored = Diesmal ist das Feld gespiegelt.
puzzle-theme-t-spin = T-Spin
puzzle-theme-t-spin-triple = T-Spin-Triple
puzzle-theme-spin-chain = Zwei T-Spins
puzzle-theme-perfect-clear = Perfect Clear
puzzle-theme-four-lines = Vier Reihen
puzzle-theme-combo = Combo
puzzle-theme-dig = Graben
puzzle-theme-mend = Löcher flicken
exercise-how-to-mend = Fülle jede verdeckte Zelle oder lösche die Reihen darüber.
exercise-what-is-a-hole = Ein Loch ist eine leere Zelle mit einem Block darüber.
exercise-how-to-t-spin = Drehe das T ganz zum Schluss in eine Lücke.
exercise-lesson-helps = Das lernst du in der Lektion „{ $lesson }“.
exercise-open-lesson = Lektion
defence-coming-rows-count = Reihen, die noch kommen, zählen mit.
defence-advice = Angriffe wehren Müll ab, und jeder Clear hält ihn auf.
goal-pieces = Setze { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
    }.
goal-lines = Lösche { verdict-count-lines }.
goal-lines-in-all = Lösche insgesamt { verdict-count-lines }.
goal-spin-lines = { $count ->
    [1] Lösche 1 Reihe mit einem T-Spin.
    [2] Lösche 2 Reihen mit einem T-Spin.
    [3] Lösche 3 Reihen mit einem T-Spin.
   *[other] Lösche { $count } Reihen mit T-Spins.
    }
goal-garbage-lines = Lösche { $count ->
    [one] { $count } graue Reihe
   *[other] { $count } graue Reihen
    }.
goal-attack = Schicke { $count ->
    [one] { $count } Müllreihe
   *[other] { $count } Müllreihen
    }.
goal-back-to-backs = Schaffe { $count ->
    [one] einen Back-to-Back-Clear
   *[other] { $count } Back-to-Back-Clears
    }.
goal-streak = { $count ->
    [one] Lösche eine Reihe.
   *[other] Lösche mit { $count } Steinen nacheinander Reihen.
    }
goal-four-lines = { $count ->
    [1] Lösche 4 Reihen auf einmal.
    [2] Lösche zweimal 4 Reihen auf einmal.
   *[other] Lösche { $count }-mal 4 Reihen auf einmal.
    }
goal-perfect-clear = Lösche alle Blöcke im Feld.
goal-height = Am Ende darf der Stapel höchstens { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    } hoch sein.
goal-holes = { $count ->
    [0] Hinterlasse keine Löcher.
    [one] Hinterlasse höchstens { $count } Loch.
   *[other] Hinterlasse höchstens { $count } Löcher.
    }
reached-pieces = Du hast { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
    } gesetzt.
reached-lines = { $count ->
    [0] Du hast keine Reihe gelöscht.
   *[other] Du hast { verdict-count-lines } gelöscht.
    }
reached-spin-lines = { $count ->
    [0] Du hast keine Reihe mit einem T-Spin gelöscht.
    [1] Du hast 1 Reihe mit einem T-Spin gelöscht.
    [2] Du hast 2 Reihen mit einem T-Spin gelöscht.
    [3] Du hast 3 Reihen mit einem T-Spin gelöscht.
   *[other] Du hast { $count } Reihen mit T-Spins gelöscht.
    }
reached-garbage-lines = Du hast { $count ->
    [0] keine graue Reihe
    [one] { $count } graue Reihe
   *[other] { $count } graue Reihen
    } gelöscht.
reached-attack = Du hast { $count ->
    [0] keinen Müll
    [one] { $count } Müllreihe
   *[other] { $count } Müllreihen
    } geschickt.
reached-back-to-backs = Du hast { $count ->
    [0] keinen Back-to-Back-Clear
    [one] einen Back-to-Back-Clear
   *[other] { $count } Back-to-Back-Clears
    } geschafft.
reached-streak = { $count ->
    [0] Du hast keine Reihe gelöscht.
    [one] Du hast keine Combo geschafft.
   *[other] Du hast mit { $count } Steinen nacheinander Reihen gelöscht.
    }
reached-four-lines = { $count ->
    [0] Du hast keine 4 Reihen auf einmal gelöscht.
    [1] Du hast 4 Reihen auf einmal gelöscht.
    [2] Du hast zweimal 4 Reihen auf einmal gelöscht.
   *[other] Du hast { $count }-mal 4 Reihen auf einmal gelöscht.
    }
reached-perfect-clear = Du hast alle Blöcke gelöscht.
reached-no-perfect-clear = Es liegen noch Blöcke im Feld.
reached-height = Der Stapel ist { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    } hoch.
reached-holes = Du hast { $count ->
    [0] kein Loch
    [one] { $count } Loch
   *[other] { $count } Löcher
    } hinterlassen.
solved-built = Jeder Stein ist an seinem Platz.
solved-best = Das ist der beste Platz.
solved-good = Das ist ein guter Platz.
wrong-off-outline = Der Stein liegt nicht auf seinem Umriss.
wrong-place = Der Stein gehört nicht dorthin.
wrong-no-spin = Der Platz stimmt, aber das war kein T-Spin. Die Drehung muss zuletzt kommen.
wrong-too-soon = Der Platz stimmt, aber erst muss ein anderer Stein hinein.
wrong-presses = Der Platz stimmt, aber du hast { $count ->
    [one] einmal
   *[other] { $count }-mal
    } zu oft gedrückt.
wrong-garbage-rose = Das hat keine Reihe gelöscht, also stieg der Müll.
wrong-covers = { $count ->
    [one] Das verdeckt die markierte Zelle. Eine verdeckte leere Zelle ist ein Loch.
   *[other] Das verdeckt die markierten Zellen. Verdeckte leere Zellen sind Löcher.
    }
wrong-topped-out = Der Stapel ist oben angestoßen.
wrong-out-of-pieces = Es gibt keine Steine mehr.
wrong-holes-stay = Die übrigen Steine können nicht alle Löcher füllen.
wrong-dead-end = Mit den übrigen Steinen geht es nicht mehr.
wrong-maybe-earlier = Vielleicht war ein früherer Stein falsch.
wrong-not-best = Es gibt einen besseren Platz.
