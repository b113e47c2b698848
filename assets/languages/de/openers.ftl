### Model-translated from English. The terms are in glossary.md.

opener-tki = TKI
opener-tki-about = Mach mit den ersten sieben Steinen einen T-Spin-Double und halte den Stapel niedrig. Braucht ein frühes I.
opener-perfect-clear-opener = Perfect-Clear-Opener
opener-perfect-clear-opener-about = Baue zwei Klötze mit einer Lücke dazwischen. Die nächsten Steine füllen die Lücke meist und leeren das Feld.
opener-dt-cannon = DT Cannon
opener-dt-cannon-about = Baue mit zwei Bags. Mach dann einen T-Spin-Double und darunter einen T-Spin-Triple.
opener-mko = MKO
opener-mko-about = Lass das erste T im Hold. Mach im zweiten Bag zwei T-Spin-Doubles. Braucht ein frühes J und L.
opener-albatross = Albatross
opener-albatross-about = Mach im ersten Bag einen T-Spin-Double und im zweiten einen T-Spin-Triple. Braucht ein frühes O.
opener-hachispin = Hachispin
opener-hachispin-about = Mach im ersten Bag einen T-Spin-Single und im zweiten einen T-Spin-Triple. Braucht ein frühes O.
opener-pelican = Pelican
opener-pelican-about = Mach im ersten Bag einen T-Spin-Double und im zweiten noch einen.
opener-mr-t-spin-s-std = Single, Triple, Double
opener-mr-t-spin-s-std-about = Mach in drei Bags je einen T-Spin: Single, Triple und Double. Braucht ein frühes S, Z und O.
opener-bt-cannon = BT Cannon
opener-bt-cannon-about = Mach einen T-Spin-Double und dann eine Spalte daneben einen T-Spin-Triple.
opener-c-spin = C-Spin
opener-c-spin-about = Baue mit L und J die Form eines C. Mach darin einen T-Spin-Triple und einen T-Spin-Double.
opener-grace-system = Grace System
opener-grace-system-about = Baue aus sechs Steinen einen Kasten und lass das T im Hold. Fülle dann das Quadrat daneben zum Perfect Clear.
opener-single-double-pc = Single, Double, PC
opener-single-double-pc-about = Mach einen T-Spin-Single und einen T-Spin-Double. Der dritte Bag bringt dann meist einen Perfect Clear.
opener-stickspin = Stickspin
opener-stickspin-about = Mach im ersten Bag einen T-Spin-Single und in den nächsten beiden je einen T-Spin-Double.
opener-gamushiro = Gamushiro
opener-gamushiro-about = Lass das erste L im Hold und mach im zweiten Bag einen T-Spin-Triple. Geht mit jedem ersten Bag, normal oder gespiegelt.
opener-honey-cup = Honey Cup
opener-honey-cup-about = Lass das erste J im Hold und mach im zweiten Bag einen T-Spin-Triple. Der dritte bringt oft einen Perfect Clear.
opener-mountainous-stacking-2 = Mountainous Stacking 2
opener-mountainous-stacking-2-about = Lass das erste L im Hold und mach im zweiten Bag einen T-Spin-Triple. Geht mit jedem ersten Bag, normal oder gespiegelt.
opener-stray-cannon = Stray Cannon
opener-stray-cannon-about = Lass das erste S im Hold und mach im zweiten Bag einen T-Spin-Triple.
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = Lege I und J flach. Mach darauf noch im ersten Bag einen T-Spin-Double.
stage-build = Aufbau
stage-t-spin = { $lines ->
    [1] T-Spin-Single
    [2] T-Spin-Double
   *[3] T-Spin-Triple
    }
stage-perfect-clear = Perfect Clear
drill-follow-outlines = Setze jeden Stein auf seinen Umriss. Kommt einer zu früh, heb ihn mit { $hold } auf.
drill-from-memory = Baue diesen Teil des Openers auswendig.
drill-spare-piece = Ein { $piece } wird noch nicht gebraucht.
drill-ends-with-t-spin = Schließe mit einem { verdict-t-spin } ab.
drill-ends-with-perfect-clear = Schließe mit einem Perfect Clear ab.
drill-spin-now = Der Slot ist fertig. Drehe das T für einen { verdict-t-spin } hinein.
drill-find-perfect-clear = Finde einen Weg, mit diesen Steinen alle Blöcke zu löschen.
drill-follow-perfect-clear = Setze jeden Stein auf seinen Umriss, um alle Blöcke zu löschen. Manche Umrisse erscheinen erst nach einem Clear.
drill-try-a-hint = Ein Tipp zeigt, wohin der nächste Stein gehört.
drill-made-t-spin = Du hast den { verdict-t-spin } geschafft.
drill-made-perfect-clear = Du hast einen Perfect Clear geschafft.
drill-own-way = Mach auf deine Art weiter.
drill-one-way-on = Die Umrisse zeigen einen Weg, mit diesen Steinen weiterzumachen.
drill-choose-opener = Baue einen Opener, den du kennst. Mit diesem Bag { $count ->
    [one] geht { $count } davon
   *[other] gehen { $count } davon
    }.
drill-possible-openers = Mit diesem Bag könntest du { $openers } bauen.
drill-clear-with-ten = Lösche alle Blöcke mit höchstens zehn Steinen.
drill-new-bag = Jetzt beginnt ein neuer Bag.
drill-left-in-bag = Zu Beginn hat der Bag noch { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
    }.
drill-stay-in-four-rows = Bleib in den untersten vier Reihen und halte die leeren Zellen zusammen.
drill-new-run = Neuer Lauf
drill-perfect-clears = Perfect Clears
drill-in-a-row = In Folge
drill-best-run = Bester Lauf
