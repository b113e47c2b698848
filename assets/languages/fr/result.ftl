### Model-translated from English. The terms are in glossary.md.

result-game-over = Game over
result-time-is-up = Temps écoulé
result-finished = Terminé
result-points = { $count ->
    [one] point
   *[other] points
    }
result-lines-left = Reste { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    }
result-rows-left = Reste { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    }
result-topped-out = Les blocs ont atteint le haut.
accuracy = Précision
result-about-accuracy = La précision compare vos coups aux meilleurs coups.
result-seed = Seed { $seed }. La même seed donne les mêmes pièces.
result-rank = Nº { $rank } de vos parties
result-new-record = Nouveau record
result-first-record = Essayez de faire mieux
result-fewest-pieces = Votre minimum de pièces
result-fewer-pieces = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
    } de moins
result-more-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
    } de plus
result-more-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    } de plus
result-faster = { $seconds } s de moins
result-longer = { $seconds } s de plus
result-up-from-grade = Avant : grade { $grade }
result-play-again = Rejouer
result-try-again = Réessayer
result-rematch = Revanche
result-next-rival = Prochain rival : { $name }
result-next-round = Manche suivante
result-last-round = Dernière manche
result-more = Autres choix
result-fewer = Moins de choix
result-watch = Voir le replay
result-same-pieces = Les mêmes pièces
result-from-first-piece = Depuis la première pièce
result-new-pieces = Nouvelles pièces
result-go-back = Reculer de { $count } pièces
result-any-key = Autre touche : rejouer
result-tip = ASTUCE
result-take-lesson = Suivre la leçon
