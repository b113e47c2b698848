### Model-translated from English. The terms are in glossary.md.

insight-games = { $count ->
    [one] Das zeigt dein letztes Spiel.
   *[other] Das zeigen deine letzten { $count } Spiele.
    }
insight-rounds = { $count ->
    [one] Das zeigt deine letzte Versus-Runde.
   *[other] Das zeigen deine letzten { $count } Versus-Runden.
    }
insight-sprints = { $count ->
    [one] Das zeigt dein letzter Sprint.
   *[other] Das zeigen deine letzten { $count } Sprints.
    }
insight-retro-games = { $count ->
    [one] Das zeigt dein letztes Retro-Spiel.
   *[other] Das zeigen deine letzten { $count } Retro-Spiele.
    }
habit-covering = Dein größtes Problem: Du baust Löcher.
habit-burying = Dein größtes Problem: Du flickst Löcher nicht.
habit-roughness = Dein größtes Problem ist ein unebener Stapel.
habit-height = Dein größtes Problem ist ein hoher Stapel.
habit-defence = Dein größtes Problem: Du lässt den Müll anwachsen.
habit-blocking-the-well = Dein größtes Problem: Du verbaust die Spalte, die du für ein I frei hältst.
habit-small-clears = Dein größtes Problem: Du löschst zu wenige Reihen auf einmal.
habit-breaking-chains = Dein größtes Problem: Du verlierst den Back-to-Back-Bonus.
habit-missing-spins = Dein größtes Problem: Du verpasst T-Spins.
habit-missing-perfect-clears = Dein größtes Problem: Du verpasst Perfect Clears.
tendency-improving = Es wird schon besser.
tendency-steady = Es wird noch nicht besser.
tendency-worsening = Es wird schlechter.
tip-fill-rows = Nutze die ganze Breite des Felds. Eine volle Reihe verschwindet und schafft Platz.
tip-keep-combo = Lösche zwischen den Wänden mit jedem Stein eine Reihe. Geht das mit einem Stein nicht, nutze Hold.
tip-covering = Verdecke keine leeren Zellen. Drehe jeden Stein, bis er ohne Lücke darunter passt.
tip-burying = Hast du eine leere Zelle verdeckt, leg nichts mehr darüber. Lösche die Reihen darüber und fülle sie dann.
tip-roughness = Zu Türmen und tiefen Lücken passen nur wenige Steine. Fülle tiefe Stellen zuerst und staple flach.
tip-height = Ein hoher Stapel lässt dir wenig Zeit. Ist er halb so hoch wie das Feld, lösche jede Reihe, die du kannst.
tip-defence = Müll steigt nur, wenn dein Stein nichts löscht. Steht der rote Balken hoch, lösche eine Reihe.
tip-blocking-the-well = Halte eine Spalte frei und fülle die anderen neun. Dann kann ein I dort vier Reihen löschen.
tip-small-clears = Vier Reihen auf einmal bringen viel mehr als vier einzelne. Lass ein I im Hold, bis vier Reihen bereit sind.
tip-breaking-chains = Vier Reihen oder ein T-Spin bringen 50% mehr, wenn dein letzter Clear auch so einer war.
tip-missing-spins = Drehe ein T in eine Lücke unter einem Dach. Zwei Reihen bringen so mehr als vier mit einem I.
tip-missing-perfect-clears = Ist der Stapel niedrig, sieh dir die nächsten Steine an. Vielleicht können sie alle Blöcke löschen.
