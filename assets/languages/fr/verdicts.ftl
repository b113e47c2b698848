### Model-translated from English. The terms are in glossary.md.

verdict-columns = { $width ->
    [one] colonne
   *[other] colonnes
    } { $columns }
verdict-t-spin = T-spin { $lines ->
    [1] simple
    [2] double
   *[3] triple
    }
verdict-count-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    }
verdict-later = { $later ->
    [1] Ensuite
   *[other] Puis, { $later } pièces plus tard
    }
verdict-range = { $first }-{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first } et { $last }
grade-best = Meilleur
grade-good = Bon
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
worth-best = Aussi bien
worth-good = Très proche
worth-inaccuracy = Un peu moins bien
worth-mistake = Moins bien
worth-blunder = Bien pire
fault-misses-finish = L’objectif était à un coup, en { verdict-columns }.
fault-misses-kill = L’adversaire n’avait plus de place que pour { $room ->
    [one] { $room } ligne
   *[other] { $room } lignes
    }, et une attaque de { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
    } était prête.
fault-takes-garbage = Ce { $piece } n’efface rien : { $rows ->
    [one] { $rows } ligne de déchets monte
   *[other] { $rows } lignes de déchets montent
    }, et la pile fait { $height } lignes. Il y avait de quoi effacer.
fault-skips-digging = À { $height } lignes de haut, il fallait creuser. Les pièces suivantes pouvaient effacer { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
    } de déchets.
fault-attacks-too-soon = Ce { $piece } prépare une attaque, mais à { $height } lignes de haut il fallait creuser.
fault-slows-digging = Après ce { $piece }, il faut plus de pièces pour atteindre les déchets.
fault-costly-set-up = Ce { $piece } aide le T-spin qui suit, mais laisse { $cells ->
    [one] une case couverte
   *[other] { $cells } cases couvertes
    } en { verdict-columns }.
fault-roof-for-single = Ce { $piece } pose un toit en { verdict-columns } pour un T-spin qui n’efface qu’une ligne. Cela n’en vaut pas la peine.
fault-wastes-surge = Ce { $piece } casse le back-to-back. Son surge de { $rows } lignes n’annule rien et ne suffit pas à gagner.
fault-buries-garbage = Ce { $piece } ajoute { $cells ->
    [one] un bloc
   *[other] { $cells } blocs
    } au-dessus du trou des déchets en colonne { $column }. Creuser sera plus long.
fault-garbage-tops-out = Ce { $piece } n’efface aucune ligne : { $rows ->
    [one] { $rows } ligne de déchets monte
   *[other] { $rows } lignes de déchets montent
    }, et la pile atteint le haut.
fault-over-the-top = Ce { $piece } dépasse du haut de la grille. La partie s’arrête.
fault-blocks-entry = Ce { $piece } bloque l’entrée des nouvelles pièces. La partie s’arrête.
fault-room-runs-out = Après ce { $piece }, il ne reste de place que pour { $pieces ->
    [one] { $pieces } pièce
   *[other] { $pieces } pièces
    } avant d’atteindre le haut.
fault-blocks-well = Ce { $piece } bouche la colonne { $column }. Il ne manquait qu’elle pour effacer { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
    }.
fault-covers-hole = Ce { $piece } couvre { $cells ->
    [one] une case vide
   *[other] { $cells } cases vides
    } en { verdict-columns } et crée { $cells ->
    [one] un trou
   *[other] des trous
    }.
fault-buries-hole = Ce { $piece } ajoute { $cells ->
    [one] un bloc
   *[other] { $cells } blocs
    } au-dessus du trou en colonne { $column }. Il sera plus dur à ouvrir.
fault-deep-gap = Ce { $piece } laisse un creux de { $depth } lignes en colonne { $column }. Seul un I peut le remplir.
fault-deeper-gap = Ce { $piece } approfondit le creux en colonne { $column }. Seul un I peut le remplir.
fault-another-gap = La colonne { $column } attend aussi un I.
fault-stacks-high = Ce { $piece } monte la pile à { $height } lignes. Il y a de la place plus bas.
fault-no-place-for = Après ce { $piece }, le { $coming } qui arrive fait un trou où qu’il tombe.
fault-narrow-gap = Ce { $piece } laisse un creux étroit en colonne { $column }. Peu de pièces y vont : seulement { $pieces }.
fault-narrow-gap-for-i = Ce { $piece } laisse un creux étroit en colonne { $column }. Seul un I y va.
fault-cliff = Ce { $piece } fait une tour. La colonne { $high } dépasse la colonne { $low } de { $rows } lignes, et peu de pièces vont à côté.
fault-forces-hole = Après ce { $piece }, le { $coming } qui arrive n’a pas de bonne place. Il fera sans doute un trou en { verdict-columns }.
fault-suits-queue-less = Après ce { $piece }, les pièces suivantes ({ $pieces }) ont moins de bonnes places.
fault-suits-unseen-less = Ce { $piece } laisse moins de bonnes places à la pièce suivante.
fault-misses-perfect-clear = { $pieces ->
    [one] Cette pièce pouvait
   *[other] { $pieces } pièces pouvaient
    } vider toute la grille.
fault-misses-t-spin = Un { verdict-t-spin } était prêt en { verdict-columns }, mais le T est allé ailleurs.
fault-turns-t-wrong = Un { verdict-t-spin } était prêt en { verdict-columns }, mais le T est entré dans le mauvais sens.
fault-delays-t-spin = Un { verdict-t-spin } était prêt en { verdict-columns }. Rien ne justifiait d’attendre.
fault-blocks-slot = Ce { $piece } bloque le { verdict-t-spin } qui était prêt en { verdict-columns }.
fault-misses-clear = Une pièce en { verdict-columns } aurait effacé { verdict-count-lines }.
fault-clears-fewer = Une pièce en { verdict-columns } aurait effacé { verdict-count-lines }. Ce coup n’en efface { $cleared ->
    [1] qu’une
   *[other] que { $cleared }
    }.
fault-misses-mend = Il y a un trou en { verdict-columns }, et c’était le moment de le réparer.
fault-breaks-back-to-back = Ce { $piece } n’efface { $count ->
    [1] qu’une ligne
   *[other] que { $count } lignes
    }, sans T-spin. Le bonus back-to-back est perdu.
fault-small-clear = Ce { $piece } n’efface { $count ->
    [1] qu’une ligne
   *[other] que { $count } lignes
    }. Quatre d’un coup valent bien plus.
fault-small-clear-or-spin = Ce { $piece } n’efface { $count ->
    [1] qu’une ligne
   *[other] que { $count } lignes
    }. Quatre d’un coup ou un T-spin valent bien plus.
fault-spends-t-of-slot = Le T pouvait attendre un { verdict-t-spin } en { verdict-columns }.
fault-misses-slot = On pouvait préparer un { verdict-t-spin } en { verdict-columns }.
fault-wastes-t = Ce T ne fait pas de T-spin. Il pouvait en attendre un en réserve.
fault-wastes-i = Ce I est joué trop tôt. La colonne { $column } en a besoin pour quatre lignes.
slip-left = Peut-être une erreur de touche : c’est une colonne trop à gauche.
slip-right = Peut-être une erreur de touche : c’est une colonne trop à droite.
slip-rotation = Peut-être une erreur de touche : la rotation est dans le mauvais sens.
advice-no-hold = N’utilisez pas la réserve ici.
advice-drop = { $hold ->
    [yes] Utilisez la réserve, et posez
   *[no] Posez plutôt
    } le { $piece } en { verdict-columns }.
advice-stand = { $hold ->
    [yes] Utilisez la réserve, et posez
   *[no] Posez plutôt
    } le { $piece } debout en { verdict-columns }.
advice-slide = { $hold ->
    [yes] Utilisez la réserve. Descendez
   *[no] Descendez plutôt
    } le { $piece }, et glissez-le en { verdict-columns }.
advice-spin = { $hold ->
    [yes] Utilisez la réserve. Descendez
   *[no] Descendez plutôt
    } le { $piece }, et tournez-le pour le loger en { verdict-columns }.
advice-rotate = Posez aussi le { $piece } en { verdict-columns }, mais tourné autrement.
gain-finishes = Cela termine la partie.
gain-kills = Cela peut finir la manche.
gain-cancels = Cela annule { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
    }, et aucun déchet ne monte.
gain-digs = Cela atteint les déchets plus tôt.
gain-lines = Cela efface { verdict-count-lines }.
gain-t-spin = Cela fait un { verdict-t-spin }.
gain-perfect-clear = Cela vide toute la grille.
gain-opens-hole = Cela efface { verdict-count-lines } et ouvre ce qui est couvert en { verdict-columns }.
gain-fills-hole = Cela remplit { $cells ->
    [one] une case couverte
   *[other] { $cells } cases couvertes
    }.
gain-starts-perfect-clear = Cela lance le perfect clear.
gain-builds-slot = Cela prépare une encoche pour un T-spin.
gain-room = Cela laisse de la place pour continuer.
gain-no-hole = Ainsi, pas de trou.
gain-less-harm = C’est plus facile à réparer.
gain-spares-hole = Cela n’ajoute rien au-dessus du trou.
gain-keeps-well = La colonne reste ouverte.
gain-keeps-slot = Le T-spin reste possible.
gain-lower = La pile reste plus basse.
gain-keeps-rows = Cela garde les lignes pour un plus gros effacement.
gain-keeps-back-to-back = Cela garde le bonus.
gain-saves-piece = Cela garde le { $piece } pour plus tard.
gain-flatter = La pile reste plus plate.
gain-suits-queue = Les pièces suivantes se placent alors mieux.
sequel-lines = { verdict-later }, le { $piece } peut effacer { verdict-count-lines }.
sequel-t-spin = { verdict-later }, le { $piece } peut faire un { verdict-t-spin }.
sequel-perfect-clear = { verdict-later }, le { $piece } peut vider toute la grille.
sequel-spins-under = Cela fait un trou en { verdict-columns }, mais le { $piece } qui arrive peut y entrer en tournant.
sequel-slides-under = Cela fait un trou en { verdict-columns }, mais le { $piece } qui arrive peut s’y glisser.
sequel-uncovers = Cela fait un trou en { verdict-columns }, mais le { $piece } qui arrive peut le rouvrir.
praise-perfect-clear = Perfect clear ! Ce { $piece } vide la grille.
praise-t-spin = Ce T fait un { verdict-t-spin } en { verdict-columns }.
praise-four-lines = Ce I efface quatre lignes d’un coup.
praise-back-to-back = Il gagne le bonus back-to-back.
praise-set-up = Ce { $piece } prépare une encoche pour un { verdict-t-spin } en { verdict-columns }.
praise-fills-hole = Ce { $piece } remplit le creux couvert en { verdict-columns }.
praise-opens-hole = Ce { $piece } efface { verdict-count-lines } et ouvre ce qui était couvert en { verdict-columns }.
praise-only-move = C’est la seule bonne place pour ce { $piece }.
reason-misses-finish = { $own ->
   *[yes] Vous pouviez
    [no] Ce joueur pouvait
    } finir plus tôt.
reason-misses-kill = { $own ->
   *[yes] Vous pouviez
    [no] Ce joueur pouvait
    } achever l’adversaire.
reason-takes-garbage = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } pris des déchets au lieu d’effacer.
reason-skips-digging = { $own ->
   *[yes] Vous n’avez
    [no] Ce joueur n’a
    } pas creusé malgré une pile haute.
reason-costly-set-up = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } payé un T-spin trop cher.
reason-wastes-surge = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } gaspillé un surge.
reason-tops-out = La pile a atteint le haut.
reason-covers-hole = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } fait un trou.
reason-buries-hole = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } ajouté des blocs au-dessus d’un trou.
reason-misses-mend = { $own ->
   *[yes] Vous pouviez
    [no] Ce joueur pouvait
    } réparer un trou.
reason-blocks-column =
    { $own ->
       *[yes] Vous avez bouché une colonne nécessaire pour effacer des lignes.
        [no] Ce joueur a bouché une colonne nécessaire pour effacer des lignes.
    }
reason-rough-surface = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } rendu la pile irrégulière.
reason-second-well = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } laissé un creux que seul un I remplit.
reason-stacks-high = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } empilé trop haut.
reason-misses-clear = { $own ->
   *[yes] Vous pouviez
    [no] Ce joueur pouvait
    } effacer plus de lignes.
reason-misses-perfect-clear = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } manqué un perfect clear.
reason-small-clear = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } effacé trop peu de lignes à la fois.
reason-breaks-back-to-back = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } perdu le bonus back-to-back.
reason-misses-t-spin = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } manqué un T-spin qui était prêt.
reason-blocks-slot = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } bloqué un T-spin.
reason-misses-slot = { $own ->
   *[yes] Vous pouviez
    [no] Ce joueur pouvait
    } préparer un T-spin.
reason-wastes-t = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } joué un T sans T-spin.
reason-wastes-i = { $own ->
   *[yes] Vous avez
    [no] Ce joueur a
    } joué un I trop tôt.
reason-suits-queue-less = { $own ->
   *[yes] Vous n’avez
    [no] Ce joueur n’a
    } pas laissé de bonne place aux pièces suivantes.
summary-no-pieces = Aucune pièce n’a été posée.
summary-no-faults = Il n’y a pas eu d’erreur.
summary-too-fast = À cette vitesse, rien ne tient à { $taps } appuis par seconde. Il en faut environ 20.
summary-once = C’était le principal problème, à la pièce { $first }.
summary-few = C’était le principal problème, aux pièces { $pieces }.
summary-often = C’était le principal problème : { $times } fois, à partir de la pièce { $first }.
fault-ends-combo = Ce { $piece } n’efface aucune ligne : le combo s’arrête.
fault-ends-combo-next = Après ce { $piece }, la pièce suivante ne peut pas faire de ligne. Le combo s’arrête.
fault-ends-combo-soon = Après ce { $piece }, une pièce à venir ne peut pas faire de ligne. Le combo s’arrête.
gain-keeps-combo = Cela efface une ligne, et le combo peut continuer.
console-points-lost = Sur toute la partie, votre coup coûterait environ { $points } points à un bon joueur.
console-four-lines-at = À { $taps } appuis par seconde, le I n’atteint pas le puits. À { $needed }, il effacerait quatre lignes.
console-graded-at = Noté à { $taps } appuis par seconde
console-retry = Niveau { $level }, à { $taps } appuis par seconde.
console-out-of-reach = À la vitesse de ce niveau, la pièce n’y arrive pas à temps.
story-the-player = Le joueur
story-spike = { $view ->
    [won] Vous avez gagné
    [lost] Vous avez perdu
   *[other] { $winner } a gagné
    } sur un spike : { $rows } lignes en { $seconds } s.
story-garbage = { $view ->
    [won] Vous avez gagné : l’adversaire a pris { $risen } lignes de déchets et en a creusé { $dug }.
    [lost] Vous avez perdu : vous avez pris { $risen } lignes de déchets et en avez creusé { $dug }.
   *[other] { $winner } a gagné : l’adversaire a pris { $risen } lignes de déchets et en a creusé { $dug }.
    }
story-own-stack = { $view ->
    [won] Vous avez gagné : l’adversaire a atteint le haut avec peu de déchets.
    [lost] Vous avez perdu parce que vos propres pièces ont atteint le haut.
   *[other] { $winner } a gagné : l’adversaire a atteint le haut avec peu de déchets.
    }
story-left = { $view ->
    [won] Vous avez gagné parce que l’adversaire a quitté la manche.
    [lost] Vous avez quitté la manche avant la fin.
   *[other] { $winner } a gagné parce que l’adversaire a quitté la manche.
    }
story-pace = { $view ->
    [won] Vous alliez plus vite : { $more } pièces/s contre { $less }.
    [lost] Vous alliez moins vite : { $less } pièces/s contre { $more }.
   *[other] Le gagnant allait plus vite : { $more } pièces/s contre { $less }.
    }
story-attack = { $view ->
    [won] Vous avez mieux attaqué : { $more } ligne par pièce contre { $less }.
    [lost] Vous avez moins attaqué : { $less } ligne par pièce contre { $more }.
   *[other] Le gagnant a mieux attaqué : { $more } ligne par pièce contre { $less }.
    }
story-turned = Les ennuis ont commencé à la pièce { $piece }, { $fault ->
    [garbage] où des déchets sont montés faute d’effacer une ligne
    [kill] où une attaque gagnante a été manquée
    [dig] où il fallait creuser
    [hole] qui a fait un trou
    [buried] qui a bouché l’accès vers le bas
    [attack] où une attaque a été gaspillée
   *[other] par une erreur
    }.
cost-hesitating = Réflexion
cost-wasted-keys = Appuis en trop
cost-slow-dropping = Chutes lentes
cost-surplus-pieces = Pièces en trop
pace-no-loss = Vous n’avez presque pas perdu de temps.
pace-hesitating = La réflexion a pris le plus de temps : environ { $seconds } s.
pace-wasted-keys = Les appuis en trop ont pris le plus de temps : environ { $seconds } s.
pace-slow-dropping = Les chutes lentes ont pris le plus de temps : environ { $seconds } s.
pace-surplus-pieces = Les pièces en trop ont pris le plus de temps : environ { $seconds } s.
remedy-faster-hands = Pour gagner du temps, il ne reste qu’à appuyer plus vite.
remedy-hesitating = Regardez la pièce suivante, et choisissez sa place avant qu’elle n’arrive.
remedy-wasted-keys = Apprenez à poser les pièces en moins d’appuis. Commencez par le { $piece }.
remedy-slow-dropping = Faites un hard drop dès que la pièce est au-dessus de sa place.
remedy-surplus-for-lines = Gardez la pile basse, pour qu’il reste peu de blocs à la fin.
remedy-surplus-for-garbage = Ne couvrez pas le prochain trou des déchets.
