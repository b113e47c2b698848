### Model-translated from English. The terms are in glossary.md.

exercise-build = Construire
exercise-build-mirrored = Construire en miroir
exercise-follow-outlines = Posez chaque pièce sur son contour.
exercise-retry = Pièce { $number }, à refaire
exercise-card = Du { $date }
exercise-your-placement = Le cadre rouge montre où vous aviez posé la pièce.
exercise-find-better = Trouvez une meilleure place.
exercise-find-good = Trouvez une bonne place pour cette pièce.
exercise-garbage-coming = { $rows ->
    [one] { $rows } ligne de déchets arrive
   *[other] { $rows } lignes de déchets arrivent
    }.
exercise-back-to-back = Vous avez le bonus back-to-back.
exercise-mirrored = Cette fois, la grille est en miroir.
puzzle-theme-t-spin = T-spin
puzzle-theme-t-spin-triple = T-spin triple
puzzle-theme-spin-chain = Deux T-spins
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-four-lines = Quatre lignes
puzzle-theme-combo = Combo
puzzle-theme-dig = Creuser
puzzle-theme-mend = Réparer les trous
exercise-how-to-mend = Remplissez chaque case couverte, ou effacez les lignes au-dessus.
exercise-what-is-a-hole = Un trou est une case vide avec un bloc au-dessus.
exercise-how-to-t-spin = Logez le T dans un creux en finissant par une rotation.
exercise-lesson-helps = La leçon « { $lesson } » l’explique.
exercise-open-lesson = Leçon
defence-coming-rows-count = Les lignes encore en route comptent aussi.
defence-advice = Une attaque annule des déchets, et faire une ligne les retarde.
goal-pieces = Posez { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
    }.
goal-lines = Effacez { verdict-count-lines }.
goal-lines-in-all = Effacez { verdict-count-lines } en tout.
goal-spin-lines = Effacez { verdict-count-lines } avec { $count ->
    [1] un T-spin
    [2] un T-spin
    [3] un T-spin
   *[other] des T-spins
    }.
goal-garbage-lines = Effacez { $count ->
    [one] { $count } ligne grise
   *[other] { $count } lignes grises
    }.
goal-attack = Envoyez { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    } de déchets.
goal-back-to-backs = Faites { $count ->
    [one] un
   *[other] { $count }
    } back-to-back.
goal-streak = { $count ->
    [one] Effacez une ligne.
   *[other] Effacez des lignes avec { $count } pièces de suite.
    }
goal-four-lines = Effacez 4 lignes d’un coup{ $count ->
    [1] { "" }
    [2] , deux fois
   *[other] , { $count } fois
    }.
goal-perfect-clear = Effacez tous les blocs de la grille.
goal-height = Finissez avec une pile de { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    } au plus.
goal-holes = { $count ->
    [0] Ne laissez aucun trou.
    [one] Laissez { $count } trou au plus.
   *[other] Laissez { $count } trous au plus.
    }
reached-pieces = Vous avez posé { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
    }.
reached-lines = { $count ->
    [0] Vous n’avez effacé aucune ligne.
   *[other] Vous avez effacé { verdict-count-lines }.
    }
reached-spin-lines = { $count ->
    [0] Vous n’avez effacé aucune ligne par T-spin.
   *[other] Vous avez effacé { verdict-count-lines } par T-spin.
    }
reached-garbage-lines = { $count ->
    [0] Vous n’avez effacé aucune ligne grise.
    [one] Vous avez effacé { $count } ligne grise.
   *[other] Vous avez effacé { $count } lignes grises.
    }
reached-attack = { $count ->
    [0] Vous n’avez pas envoyé de déchets.
    [one] Vous avez envoyé { $count } ligne de déchets.
   *[other] Vous avez envoyé { $count } lignes de déchets.
    }
reached-back-to-backs = { $count ->
    [0] Vous n’avez fait aucun
    [one] Vous avez fait un
   *[other] Vous avez fait { $count }
    } back-to-back.
reached-streak = { $count ->
    [0] Vous n’avez effacé aucune ligne.
    [one] Vous n’avez pas fait de combo.
   *[other] Vous avez effacé des lignes avec { $count } pièces de suite.
    }
reached-four-lines = { $count ->
    [0] Vous n’avez pas effacé 4 lignes d’un coup.
    [1] Vous avez effacé 4 lignes d’un coup.
   *[other] Vous avez effacé 4 lignes d’un coup, { $count } fois.
    }
reached-perfect-clear = Vous avez effacé tous les blocs.
reached-no-perfect-clear = Il reste des blocs sur la grille.
reached-height = La pile fait { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    } de haut.
reached-holes = { $count ->
    [0] Vous n’avez laissé aucun trou.
    [one] Vous avez laissé { $count } trou.
   *[other] Vous avez laissé { $count } trous.
    }
solved-built = Chaque pièce est à sa place.
solved-best = C’est la meilleure place.
solved-good = C’est une bonne place.
wrong-off-outline = Cette pièce n’est pas sur son contour.
wrong-place = Cette pièce ne va pas là.
wrong-no-spin = La place est bonne, mais ce n’était pas un T-spin. Le dernier mouvement du T doit être une rotation.
wrong-too-soon = La place est bonne, mais une autre pièce doit passer avant.
wrong-presses = La place est bonne, mais avec { $count ->
    [one] { $count } appui
   *[other] { $count } appuis
    } de trop.
wrong-garbage-rose = Aucune ligne effacée : les déchets sont montés.
wrong-covers = { $count ->
    [one] Cela couvre la case marquée. Une case vide couverte est un trou.
   *[other] Cela couvre les cases marquées. Des cases vides couvertes sont des trous.
    }
wrong-topped-out = La pile a atteint le haut.
wrong-out-of-pieces = Il n’y a plus de pièces.
wrong-holes-stay = Les pièces restantes ne peuvent pas boucher tous les trous.
wrong-dead-end = Les pièces restantes ne permettent pas d’atteindre l’objectif.
wrong-maybe-earlier = L’erreur vient peut-être d’une pièce précédente.
wrong-not-best = Il y a une meilleure place.
