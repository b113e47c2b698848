### Model-translated from English. The terms are in glossary.md.

command-cannot-write = Die Ausgabe lässt sich nicht schreiben: { $cause }
command-progress = { $done } ({ $percent }%), noch etwa { $seconds } s
command-placements-done = { $done } von { $total } Zügen
command-queues-done = { $done } von { $total } Folgen
command-sequences-done = Bisher { $count } Sequenzen
listing-no-opponent = Dieses Spiel hatte keinen Gegner.
listing-placement = { $piece } { listing-facing }, { verdict-columns }{ $spin ->
    [mini] , Mini-Spin
    [full] , Spin
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] nach rechts
    [south] nach unten
    [west] nach links
   *[north] nach oben
    }
listing-fault = { $grade }. { $reason } Besser: { $best }
listing-book = { $grade }. Opener: { $opener }
listing-fine-move = Stein { $number }: ein starker Zug
listing-moment = Stein { $number }: { $grade }
listing-turning-point = Stein { $number }: { $grade }. Hier begann das Spiel zu kippen.
listing-spike = Stein { $number }: { $grade }. Hier kam der Spike.
listing-played = Gespielt
listing-better = Besser
listing-contest = Siegchance: { $chance }. Wartender Müll: { $pending }. Höhe der Gegenseite: { $height }, ihr wartender Müll: { $theirs }.
listing-keys = Tasten: { $keys }
listing-then = Dann: { $placements }
listing-alternative = Oder: { $placement } ({ $worth })
listing-opener = Opener: { $opener }.
listing-accuracy = Genauigkeit { $percent }% ({ $grades })
listing-grade-count = { $grade } { $count }
listing-key-left = links
listing-key-right = rechts
listing-key-down = eine Reihe tiefer
listing-key-to-left = ganz nach links
listing-key-to-right = ganz nach rechts
listing-key-soft-drop = Soft Drop
listing-key-hard-drop = Hard Drop
listing-key-rotate-right = rechts drehen
listing-key-rotate-left = links drehen
listing-key-rotate-180 = 180° drehen
listing-key-hold = Hold
listing-time = Zeit: { $seconds } s für { $pieces ->
    [one] { $pieces } Stein
   *[other] { $pieces } Steine
    }
listing-split-lines = Reihen { $from }–{ $to }
listing-split-garbage = Müllreihen { $from }–{ $to }
listing-split-pieces = { $pieces ->
    [one] { $pieces } Stein
   *[other] { $pieces } Steine
    }{ $whole ->
    [no] { " " }(unfertig)
   *[yes] { "" }
    }
listing-hesitations = Längste Pausen
listing-hesitation = { $first } s bis zur ersten Taste, { $total } s insgesamt
listing-wasted-keys = Unnötige Tasten: { $count }
listing-shorter = Gedrückt: { $pressed }. Kürzer: { $shorter }.
listing-no-keys-needed = Gedrückt: { $pressed }. Fallenlassen hätte gereicht.
listing-costs = Zeitverlust: { $costs }
listing-cost = { $cause } { $seconds } s
autoplay-taps = Es muss eine ganze Zahl von { $least } bis { $most } sein.
solve-no-queue = Es gibt keine Folge. Gib eine mit --queue an, etwa --queue '*p7'.
solve-no-effect = { $option } im Kommentar der Seite ändert hier nichts.
solve-queue-in-comment = Die Folge im Kommentar der Seite ist nicht nutzbar.
perft-bad-letter = Die Folge enthält „{ $character }“. Erlaubt sind nur I O T S Z J L.
perft-length = Die Folge muss 1 bis { $most } Steine haben.
solve-no-such-page = Es gibt keine Seite { $page }. Die letzte ist Seite { $last }.
solve-too-many-lines = Die erste Zeile des Felds, „{ $line }“, ist als Reihenzahl zu groß.
solve-unknown-option = Der Kommentar der Seite enthält die Option { $option }, die solve nicht kennt.
solve-option-without-value = Der Kommentar der Seite enthält die Option { $option } ohne Wert.
solve-option-value = Der Kommentar der Seite enthält { $option } { $value }, aber solve erlaubt dort nur: { $values }
solve-option-twice = Der Kommentar der Seite nennt { $option } ein zweites Mal.
solve-stray-word = Im Kommentar der Seite steht „{ $word }“ zwischen den Optionen.
solve-not-locked = Die Seite lässt ihren Stein nicht einrasten, also liegt er nicht im Feld.
solve-not-in-quiz = Das Quiz bietet den Stein der Seite nicht an, also behält es alle seine Steine.
solve-stack-too-high = Der Stapel ist { $rows } Reihen hoch, also höher als die zu löschenden Reihen.
solve-uneven-cells = Die Zahl der leeren Zellen in den Reihen ist { $cells }, also kein Vielfaches von vier.
solve-too-few-pieces = Die Reihen brauchen { $needed } Steine, und die Folge hat { $given }.
solve-lines-limit = Ein Perfect Clear kann 1 bis { $most } Reihen haben, nicht { $lines }.
solve-pieces-limit = Die Reihen brauchen { $needed } Steine, und der Löser setzt höchstens { $most }.
solve-queues-limit = Es sind { $queues } Folgen zu prüfen, und bei { $lines } Reihen ist die Grenze { $most }.
pattern-empty = Das Muster ist leer.
pattern-length = Das Muster „{ $pattern }“ hat die Länge { $length } und das erste { $first }, aber alle müssen gleich lang sein.
pattern-too-many-queues = Es gibt mehr als 10^{ $power } Folgen.
pattern-too-intricate = Die Muster sind zu viele oder überschneiden sich zu oft, um sie zu zählen.
pattern-part = Im Muster „{ $pattern }“ steht „{ $character }“, wo I O T S Z J L, * oder [ stehen müsste.
pattern-letter = Im Muster „{ $pattern }“ steht „{ $character }“ in Klammern. Erlaubt sind nur I O T S Z J L.
pattern-twice = Im Muster „{ $pattern }“ steht { $piece } zweimal in einem Klammerpaar.
pattern-unclosed = Das Muster „{ $pattern }“ hat ein [ ohne ].
pattern-no-piece = Das Muster „{ $pattern }“ hat Klammern, die keinen Stein zulassen.
pattern-number = Im Muster „{ $pattern }“ muss auf p eine Zahl von 1 bis { $most } folgen.
pattern-too-long = Das Muster „{ $pattern }“ ist länger als { $most } Steine.
language-started = Die Dateien liegen jetzt in { $folder }. Bearbeite sie dort und wähle die Sprache in den Einstellungen.
language-model-translated = { $name } (von einem Modell übersetzt)
language-translated = { $folder } enthält { $count } der { $all } Texte.
export-bad-name = Der Name muss auf .png oder .gif enden.
export-bad-time = Gib eine Zahl von Sekunden an, etwa 12 oder 7.5.
export-times-for-clip = --from und --to gelten für ein .gif. Ein .png zeigt das Ergebnis.
export-backwards = --to muss nach dem Anfang des Clips liegen.
export-after-end = --from liegt nicht vor dem Ende des Spiels, das { $length } dauert.
export-too-long = Der Clip würde { $length } dauern, erlaubt sind höchstens { $most }. Wähle mit --from und --to einen Teil.
export-over-input = --out nennt das Replay selbst. Wähle einen anderen Namen.
