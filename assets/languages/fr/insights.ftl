### Model-translated from English. The terms are in glossary.md.

insight-games = D’après { $count ->
    [one] votre dernière partie
   *[other] vos { $count } dernières parties
    }.
insight-rounds = D’après { $count ->
    [one] votre dernière manche
   *[other] vos { $count } dernières manches
    } de Versus.
insight-sprints = D’après { $count ->
    [one] votre dernier Sprint
   *[other] vos { $count } derniers Sprints
    }.
insight-retro-games = D’après { $count ->
    [one] votre dernière partie
   *[other] vos { $count } dernières parties
    } de Rétro.
habit-covering = Votre principal problème : faire des trous.
habit-burying = Votre principal problème : ne pas réparer les trous.
habit-roughness = Votre principal problème : une pile irrégulière.
habit-height = Votre principal problème : une pile trop haute.
habit-defence = Votre principal problème : laisser les déchets s’accumuler.
habit-blocking-the-well = Votre principal problème : boucher la colonne gardée pour un I.
habit-small-clears = Votre principal problème : effacer trop peu de lignes à la fois.
habit-breaking-chains = Votre principal problème : perdre le bonus back-to-back.
habit-missing-spins = Votre principal problème : manquer des T-spins.
habit-missing-perfect-clears = Votre principal problème : manquer des perfect clears.
tendency-improving = Vous progressez.
tendency-steady = Cela ne s’améliore pas encore.
tendency-worsening = Cela empire.
tip-fill-rows = Utilisez toute la largeur de la grille. Une ligne pleine s’efface et libère de la place.
tip-keep-combo = Entre les murs, effacez une ligne à chaque pièce. Si une pièce ne le peut pas, utilisez la réserve.
tip-covering = Ne couvrez pas de cases vides. Tournez chaque pièce pour ne laisser aucun vide dessous.
tip-burying = Si vous couvrez une case vide, n’ajoutez rien dessus. Effacez les lignes au-dessus, puis remplissez-la.
tip-roughness = Peu de pièces vont sur les tours et dans les creux profonds. Remplissez d’abord le bas, et restez plat.
tip-height = Une pile haute laisse peu de temps. À mi-hauteur de la grille, effacez toutes les lignes possibles.
tip-defence = Les déchets ne montent que si votre pièce n’efface rien. Quand la jauge rouge est haute, faites une ligne.
tip-blocking-the-well = Gardez une colonne vide et remplissez les neuf autres. Un I pourra y effacer quatre lignes.
tip-small-clears = Quatre lignes d’un coup valent bien plus que quatre simples. Gardez un I en réserve pour cela.
tip-breaking-chains = Quatre lignes ou un T-spin valent 50 % de plus si l’effacement précédent en était un aussi.
tip-missing-spins = Logez un T sous un toit par une rotation. Deux lignes valent alors plus que quatre avec un I.
tip-missing-perfect-clears = Quand la pile est basse, regardez les pièces suivantes. Elles peuvent parfois tout effacer.
