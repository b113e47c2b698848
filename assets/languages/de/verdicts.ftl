### Model-translated from English. The terms are in glossary.md.

verdict-columns = Spalte { $columns }
verdict-t-spin = { $lines ->
    [1] T-Spin-Single
    [2] T-Spin-Double
   *[3] T-Spin-Triple
    }
verdict-count-lines = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
    }
verdict-later = { $later ->
    [1] Danach
   *[other] { $later } Steine später
    }
verdict-range = { $first }-{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first } und { $last }
grade-best = Optimal
grade-good = Gut
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer
worth-best = Auch optimal
worth-good = Fast so gut
worth-inaccuracy = Etwas schwächer
worth-mistake = Schwächer
worth-blunder = Viel schwächer
fault-misses-finish = Das Ziel war nur einen Zug entfernt, in { verdict-columns }.
fault-misses-kill = Die Gegenseite hatte nur noch Platz für { $room ->
    [one] { $room } Reihe
   *[other] { $room } Reihen
    }, und ein Angriff mit { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
    } war bereit.
fault-takes-garbage = Dieses { $piece } löscht nichts, also { $rows ->
    [one] steigt { $rows } Müllreihe
   *[other] steigen { $rows } Müllreihen
    }, und der Stapel ist { $height } Reihen hoch. Ein Clear war bereit.
fault-skips-digging = Bei { $height } Reihen Höhe war es Zeit zu graben. Die nächsten Steine hätten { $rows ->
    [one] { $rows } Müllreihe
   *[other] { $rows } Müllreihen
    } löschen können.
fault-attacks-too-soon = Dieses { $piece } spielt auf Angriff, aber bei { $height } Reihen Höhe war es Zeit zu graben.
fault-slows-digging = Nach diesem { $piece } sind mehr Steine nötig, um an den Müll zu kommen.
fault-costly-set-up = Dieses { $piece } hilft dem folgenden T-Spin, hinterlässt aber { $cells ->
    [one] eine verdeckte Zelle
   *[other] { $cells } verdeckte Zellen
    } in { verdict-columns }.
fault-roof-for-single = Dieses { $piece } verdeckt { verdict-columns } für einen T-Spin, der nur 1 Reihe löscht. Das lohnt den Aufwand nicht.
fault-wastes-surge = Dieses { $piece } beendet die Back-to-Back-Kette. Ihr Surge von { $rows } Reihen wehrt nichts ab und reicht nicht zum Sieg.
fault-buries-garbage = Dieses { $piece } legt { $cells ->
    [one] einen Block
   *[other] { $cells } Blöcke
    } über das Loch im Müll in Spalte { $column }. Jetzt dauert das Graben länger.
fault-garbage-tops-out = Dieses { $piece } löscht keine Reihe, also { $rows ->
    [one] steigt { $rows } Müllreihe
   *[other] steigen { $rows } Müllreihen
    }, und der Stapel stößt oben an.
fault-over-the-top = Dieses { $piece } ragt oben aus dem Feld. Das beendet das Spiel.
fault-blocks-entry = Dieses { $piece } verbaut die Stelle, an der neue Steine erscheinen. Das beendet das Spiel.
fault-room-runs-out = Nach diesem { $piece } { $pieces ->
    [one] passt nur noch { $pieces } Stein
   *[other] passen nur noch { $pieces } Steine
    }, bis der Stapel oben anstößt.
fault-blocks-well = Dieses { $piece } verbaut Spalte { $column }. Nur sie fehlte noch, um { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
    } zu löschen.
fault-covers-hole = { $cells ->
    [one] Dieses { $piece } verdeckt eine leere Zelle in { verdict-columns }. So entsteht ein Loch.
   *[other] Dieses { $piece } verdeckt { $cells } leere Zellen in { verdict-columns }. So entstehen Löcher.
    }
fault-buries-hole = Dieses { $piece } legt { $cells ->
    [one] einen Block
   *[other] { $cells } Blöcke
    } über das Loch in Spalte { $column }. Jetzt ist es schwerer zu öffnen.
fault-deep-gap = Dieses { $piece } lässt in Spalte { $column } eine { $depth } Reihen tiefe Lücke. Nur ein I kann sie füllen.
fault-deeper-gap = Dieses { $piece } vertieft die Lücke in Spalte { $column }. Nur ein I kann sie füllen.
fault-another-gap = Auch Spalte { $column } braucht ein I.
fault-stacks-high = Dieses { $piece } macht den Stapel { $height } Reihen hoch. Weiter unten ist Platz.
fault-no-place-for = Nach diesem { $piece } lässt sich das kommende { $coming } nirgends ohne Loch setzen.
fault-narrow-gap = Dieses { $piece } lässt eine enge Lücke in Spalte { $column }. Dort passen wenige Steine: nur { $pieces }.
fault-narrow-gap-for-i = Dieses { $piece } lässt eine enge Lücke in Spalte { $column }. Nur ein I passt hinein.
fault-cliff = Dieses { $piece } baut einen Turm. Spalte { $high } ist jetzt { $rows } Reihen höher als Spalte { $low }, und daneben passen nur wenige Steine.
fault-forces-hole = Nach diesem { $piece } hat das kommende { $coming } keinen guten Platz. Es macht wohl ein Loch in { verdict-columns }.
fault-suits-queue-less = Nach diesem { $piece } haben die nächsten Steine ({ $pieces }) weniger gute Plätze.
fault-suits-unseen-less = Dieses { $piece } lässt dem nächsten Stein weniger gute Plätze.
fault-misses-perfect-clear = { $pieces ->
    [one] Dieser Stein hätte
   *[other] { $pieces } Steine hätten
    } das ganze Feld leeren können.
fault-misses-t-spin = In { verdict-columns } war ein { verdict-t-spin } bereit, aber das T landete woanders.
fault-turns-t-wrong = In { verdict-columns } war ein { verdict-t-spin } bereit, aber das T war falsch gedreht.
fault-delays-t-spin = In { verdict-columns } war ein { verdict-t-spin } bereit. Es gab keinen Grund zu warten.
fault-blocks-slot = Dieses { $piece } verbaut den { verdict-t-spin }, der in { verdict-columns } bereit war.
fault-misses-clear = Ein Stein in { verdict-columns } hätte { verdict-count-lines } gelöscht.
fault-clears-fewer = Ein Stein in { verdict-columns } hätte { verdict-count-lines } gelöscht. Dieser Zug löscht nur { $cleared }.
fault-misses-mend = In { verdict-columns } ist ein Loch. Jetzt war der Moment, es zu flicken.
fault-breaks-back-to-back = Dieses { $piece } löscht nur { verdict-count-lines }, ohne T-Spin. Das beendet den Back-to-Back-Bonus.
fault-small-clear = Dieses { $piece } löscht nur { verdict-count-lines }. Vier auf einmal sind viel mehr wert.
fault-small-clear-or-spin = Dieses { $piece } löscht nur { verdict-count-lines }. Vier auf einmal oder ein T-Spin sind viel mehr wert.
fault-spends-t-of-slot = Das T hätte auf einen { verdict-t-spin } in { verdict-columns } warten können.
fault-misses-slot = In { verdict-columns } ließ sich ein { verdict-t-spin } bauen.
fault-wastes-t = Dieses T macht keinen T-Spin. Es hätte im Hold auf einen warten können.
fault-wastes-i = Dieses I wird zu früh gesetzt. Spalte { $column } braucht es, um vier Reihen zu löschen.
slip-left = Vielleicht vertippt: Der Stein liegt eine Spalte zu weit links.
slip-right = Vielleicht vertippt: Der Stein liegt eine Spalte zu weit rechts.
slip-rotation = Vielleicht vertippt: Der Stein ist falsch herum gedreht.
advice-no-hold = Nutze hier kein Hold.
advice-drop = { $hold ->
    [yes] Nutze Hold und setze das { $piece } in { verdict-columns }.
   *[no] Setze das { $piece } lieber in { verdict-columns }.
    }
advice-stand = { $hold ->
    [yes] Nutze Hold und stelle das { $piece } aufrecht in { verdict-columns }.
   *[no] Stelle das { $piece } lieber aufrecht in { verdict-columns }.
    }
advice-slide = { $hold ->
    [yes] Nutze Hold. Senke das { $piece } ab und schiebe es in { verdict-columns }.
   *[no] Senke das { $piece } lieber ab und schiebe es in { verdict-columns }.
    }
advice-spin = { $hold ->
    [yes] Nutze Hold. Senke das { $piece } ab und drehe es in { verdict-columns } hinein.
   *[no] Senke das { $piece } lieber ab und drehe es in { verdict-columns } hinein.
    }
advice-rotate = Setze das { $piece } auch in { verdict-columns }, aber anders gedreht.
gain-finishes = Damit ist das Spiel geschafft.
gain-kills = Das könnte die Runde beenden.
gain-cancels = Das wehrt { $rows ->
    [one] { $rows } Reihe
   *[other] { $rows } Reihen
    } ab, und kein Müll steigt.
gain-digs = So geht es schneller zum Müll.
gain-lines = Das löscht { verdict-count-lines }.
gain-t-spin = Das ergibt einen { verdict-t-spin }.
gain-perfect-clear = Das leert das ganze Feld.
gain-opens-hole = Das löscht { verdict-count-lines } und legt { verdict-columns } wieder frei.
gain-fills-hole = Das füllt { $cells ->
    [one] eine verdeckte Zelle
   *[other] { $cells } verdeckte Zellen
    }.
gain-starts-perfect-clear = Das leitet den Perfect Clear ein.
gain-builds-slot = So entsteht ein Slot für einen T-Spin.
gain-room = Das lässt Platz zum Weiterspielen.
gain-no-hole = So entsteht kein Loch.
gain-less-harm = Das ist leichter zu flicken.
gain-spares-hole = So kommt nichts über das Loch.
gain-keeps-well = Das hält die Spalte frei.
gain-keeps-slot = So bleibt der T-Spin möglich.
gain-lower = Das hält den Stapel niedriger.
gain-keeps-rows = Das spart die Reihen für einen größeren Clear.
gain-keeps-back-to-back = So bleibt der Bonus.
gain-saves-piece = Das spart das { $piece } für später.
gain-flatter = Das hält den Stapel flacher.
gain-suits-queue = Die nächsten Steine passen dann besser.
sequel-lines = { verdict-later } kann das { $piece } { verdict-count-lines } löschen.
sequel-t-spin = { verdict-later } kann das { $piece } einen { verdict-t-spin } machen.
sequel-perfect-clear = { verdict-later } kann das { $piece } das ganze Feld leeren.
sequel-spins-under = Das macht ein Loch in { verdict-columns }, aber das kommende { $piece } lässt sich hineindrehen.
sequel-slides-under = Das macht ein Loch in { verdict-columns }, aber das kommende { $piece } lässt sich hineinschieben.
sequel-uncovers = Das macht ein Loch in { verdict-columns }, aber das kommende { $piece } kann es wieder öffnen.
praise-perfect-clear = Ein Perfect Clear! Dieses { $piece } leert das Feld.
praise-t-spin = Dieses T macht einen { verdict-t-spin } in { verdict-columns }.
praise-four-lines = Dieses I löscht vier Reihen auf einmal.
praise-back-to-back = Das bringt den Back-to-Back-Bonus.
praise-set-up = Dieses { $piece } baut einen Slot für einen { verdict-t-spin } in { verdict-columns }.
praise-fills-hole = Dieses { $piece } füllt die verdeckte Lücke in { verdict-columns }.
praise-opens-hole = Dieses { $piece } löscht { verdict-count-lines } und legt { verdict-columns } wieder frei.
praise-only-move = Das ist der einzige gute Platz für dieses { $piece }.
reason-misses-finish = { $own ->
   *[yes] Du hättest früher fertig sein können.
    [no] Ein früheres Ende war möglich.
    }
reason-misses-kill = { $own ->
   *[yes] Du hättest den Gegner besiegen können.
    [no] Ein Angriff zum Sieg wurde verpasst.
    }
reason-takes-garbage = { $own ->
   *[yes] Du hast Müll kassiert, obwohl ein Clear bereit war.
    [no] Müll stieg, obwohl ein Clear bereit war.
    }
reason-skips-digging = { $own ->
   *[yes] Du hast bei hohem Stapel nicht gegraben.
    [no] Trotz hohem Stapel wurde nicht gegraben.
    }
reason-costly-set-up = { $own ->
   *[yes] Du hast einen T-Spin zu teuer bezahlt.
    [no] Ein T-Spin wurde zu teuer bezahlt.
    }
reason-wastes-surge = { $own ->
   *[yes] Du hast einen Surge vergeudet.
    [no] Ein Surge wurde vergeudet.
    }
reason-tops-out = Der Stapel ist oben angestoßen.
reason-covers-hole = { $own ->
   *[yes] Du hast ein Loch gebaut.
    [no] Ein Loch ist entstanden.
    }
reason-buries-hole = { $own ->
   *[yes] Du hast ein Loch weiter zugebaut.
    [no] Ein Loch wurde weiter zugebaut.
    }
reason-misses-mend = { $own ->
   *[yes] Du hättest ein Loch flicken können.
    [no] Ein Loch hätte sich flicken lassen.
    }
reason-blocks-column =
    { $own ->
       *[yes] Du hast eine Spalte verbaut, die zum Löschen nötig war.
        [no] Eine Spalte wurde verbaut, die zum Löschen nötig war.
    }
reason-rough-surface = { $own ->
   *[yes] Du hast uneben gestapelt.
    [no] Der Stapel wurde uneben.
    }
reason-second-well = { $own ->
   *[yes] Du hast eine Lücke gelassen, die nur ein I füllt.
    [no] Es blieb eine Lücke, die nur ein I füllt.
    }
reason-stacks-high = { $own ->
   *[yes] Du hast zu hoch gestapelt.
    [no] Der Stapel wurde zu hoch.
    }
reason-misses-clear = { $own ->
   *[yes] Du hättest mehr Reihen löschen können.
    [no] Ein größerer Clear war möglich.
    }
reason-misses-perfect-clear = { $own ->
   *[yes] Du hast einen Perfect Clear verpasst.
    [no] Ein Perfect Clear wurde verpasst.
    }
reason-small-clear = { $own ->
   *[yes] Du hast zu wenige Reihen auf einmal gelöscht.
    [no] Es wurden zu wenige Reihen auf einmal gelöscht.
    }
reason-breaks-back-to-back = { $own ->
   *[yes] Du hast den Back-to-Back-Bonus verloren.
    [no] Der Back-to-Back-Bonus ging verloren.
    }
reason-misses-t-spin = { $own ->
   *[yes] Du hast einen fertigen T-Spin verpasst.
    [no] Ein fertiger T-Spin wurde verpasst.
    }
reason-blocks-slot = { $own ->
   *[yes] Du hast einen T-Spin verbaut.
    [no] Ein T-Spin wurde verbaut.
    }
reason-misses-slot = { $own ->
   *[yes] Du hättest einen T-Spin bauen können.
    [no] Ein T-Spin hätte sich bauen lassen.
    }
reason-wastes-t = { $own ->
   *[yes] Du hast ein T ohne T-Spin gesetzt.
    [no] Ein T wurde ohne T-Spin gesetzt.
    }
reason-wastes-i = { $own ->
   *[yes] Du hast ein I zu früh gesetzt.
    [no] Ein I wurde zu früh gesetzt.
    }
reason-suits-queue-less = { $own ->
   *[yes] Du hast den nächsten Steinen keinen guten Platz gelassen.
    [no] Für die nächsten Steine blieb kein guter Platz.
    }
summary-no-pieces = Kein Stein wurde gesetzt.
summary-no-faults = Es gab keine Fehler.
summary-too-fast = Mit { $taps } Taps pro Sekunde hilft bei diesem Tempo kein Zug. Nötig sind etwa 20.
summary-once = Das war das größte Problem, bei Stein { $first }.
summary-few = Das war das größte Problem, bei den Steinen { $pieces }.
summary-often = Das war das größte Problem: in { $times } Zügen, zuerst bei Stein { $first }.
fault-ends-combo = Dieses { $piece } löscht keine Reihe, also endet die Combo.
fault-ends-combo-next = Nach diesem { $piece } kann der nächste Stein keine Reihe löschen. Das beendet die Combo.
fault-ends-combo-soon = Nach diesem { $piece } kann ein kommender Stein keine Reihe löschen. Das beendet die Combo.
gain-keeps-combo = Das löscht eine Reihe, und die Combo kann weitergehen.
console-points-lost = Über das ganze Spiel würde dein Zug einen starken Spieler etwa { $points } Punkte kosten.
console-four-lines-at = Bei { $taps } Taps pro Sekunde erreicht das I den Schacht nicht. Bei { $needed } würde es vier Reihen löschen.
console-graded-at = Bewertet bei { $taps } Taps/s
console-retry = Es gelten Level { $level } und { $taps } Taps pro Sekunde.
console-out-of-reach = Beim Tempo dieses Levels kommt der Stein nicht rechtzeitig dorthin.
story-the-player = Der Spieler
story-spike = { $view ->
    [won] Du hast mit einem Spike gewonnen: { $rows } Reihen in { $seconds } s.
    [lost] Du hast durch einen Spike verloren: { $rows } Reihen in { $seconds } s.
   *[other] { $winner } hat mit einem Spike gewonnen: { $rows } Reihen in { $seconds } s.
    }
story-garbage = { $view ->
    [won] Du hast gewonnen: Dein Gegner kassierte { $risen } Müllreihen und löschte { $dug }.
    [lost] Du hast durch Müll verloren: { $risen } Reihen kassiert, { $dug } gelöscht.
   *[other] { $winner } hat gewonnen: Die Gegenseite kassierte { $risen } Müllreihen und löschte { $dug }.
    }
story-own-stack = { $view ->
    [won] Du hast gewonnen: Dein Gegner stieß mit wenig Müll oben an.
    [lost] Du hast verloren, weil deine eigenen Steine oben anstießen.
   *[other] { $winner } hat gewonnen: Die Gegenseite stieß mit wenig Müll oben an.
    }
story-left = { $view ->
    [won] Du hast gewonnen, weil dein Gegner die Runde verließ.
    [lost] Du hast die Runde vor dem Ende verlassen.
   *[other] { $winner } hat gewonnen, weil die Gegenseite die Runde verließ.
    }
story-pace = { $view ->
    [won] Du warst schneller: { $more } zu { $less } Steine pro Sekunde.
    [lost] Du warst langsamer: { $less } zu { $more } Steine pro Sekunde.
   *[other] Der Sieger war schneller: { $more } zu { $less } Steine pro Sekunde.
    }
story-attack = { $view ->
    [won] Du hast besser angegriffen: { $more } zu { $less } Reihen pro Stein.
    [lost] Du hast weniger angegriffen: { $less } zu { $more } Reihen pro Stein.
   *[other] Der Sieger hat besser angegriffen: { $more } zu { $less } Reihen pro Stein.
    }
story-turned = { $fault ->
    [garbage] Das Spiel kippte bei Stein { $piece }: Müll stieg, obwohl ein Clear bereit war.
    [kill] Das Spiel kippte bei Stein { $piece }: Ein Angriff zum Sieg wurde verpasst.
    [dig] Das Spiel kippte bei Stein { $piece }: Es war Zeit zu graben.
    [hole] Das Spiel kippte bei Stein { $piece }, der ein Loch machte.
    [buried] Das Spiel kippte bei Stein { $piece }, der den Weg nach unten verbaute.
    [attack] Das Spiel kippte bei Stein { $piece }: Ein Angriff wurde vergeudet.
   *[other] Das Spiel kippte mit einem Fehler bei Stein { $piece }.
    }
cost-hesitating = Denken
cost-wasted-keys = Extratasten
cost-slow-dropping = Späte Drops
cost-surplus-pieces = Extrasteine
pace-no-loss = Du hast kaum Zeit verloren.
pace-hesitating = Denken kostete die meiste Zeit: etwa { $seconds } s.
pace-wasted-keys = Unnötige Tasten kosteten die meiste Zeit: etwa { $seconds } s.
pace-slow-dropping = Späte Drops kosteten die meiste Zeit: etwa { $seconds } s.
pace-surplus-pieces = Unnötige Steine kosteten die meiste Zeit: etwa { $seconds } s.
remedy-faster-hands = Jetzt hilft nur noch, schneller zu drücken.
remedy-hesitating = Sieh dir den nächsten Stein an und wähle seinen Platz, bevor er erscheint.
remedy-wasted-keys = Lerne, Steine mit weniger Tasten zu setzen. Beginne mit dem { $piece }.
remedy-slow-dropping = Drücke Hard Drop, sobald der Stein über seinem Platz ist.
remedy-surplus-for-lines = Halte den Stapel niedrig, damit am Ende wenige Blöcke übrig sind.
remedy-surplus-for-garbage = Verdecke die nächste Lücke im Müll nicht.
