### Model-translated from English. The terms are in glossary.md.

title-continue = Continuer
title-play = Jouer
title-modes = Modes
title-learn = Apprendre
title-your-games = Vos parties
title-settings = Réglages
title-quit = Quitter
hint-change = Changer
hint-play = Jouer
no-record-yet = Pas de record
no-gravity = Sans gravité
fumen-title = Fumen
fumen-about = Un fumen est une grille partagée sous forme de code. Il peut avoir plusieurs pages.
fumen-turn-page = Changer de page
fumen-build = Construire
fumen-build-mirrored = Construire en miroir
fumen-play = Jouer depuis cette page
fumen-page-number = { $number } sur { $count }
fumen-page = Page
fumen-no-comment = Cette page n’a pas de commentaire.
fumen-hold = Réserve
fumen-next = Pièces suivantes
queue-not-a-piece = Les pièces sont I, O, T, S, Z, J et L
queue-full = Impossible d’ajouter des pièces
queue-bag = Sac { $number }
queue-title = Choisir les pièces
queue-help = Tapez ou cliquez les pièces voulues, à partir de la pièce actuelle. La suite est tirée au hasard.
invaders-ships = { $count ->
    [one] { $count } vaisseau
   *[other] { $count } vaisseaux
    }
invaders-designs = { $count ->
    [one] { $count } modèle partagé
   *[other] { $count } modèles partagés
    }
invaders-hit = Touchés : { $count }
invaders-flyweights-about = Un flyweight est un modèle partagé par de nombreux vaisseaux. Dix suffisent à la plus grande flotte.
invaders-flyweights = Flyweights
invaders-rows = Lignes
invaders-columns = Colonnes
invaders-start = Lancer
invaders-stop = Arrêter
invaders-restart = Relancer
invaders-exit = Quitter
invaders-won = Tous les vaisseaux sont touchés
invaders-won-time = La ville est sauvée en { $time }
invaders-lost = Les envahisseurs ont atterri
invaders-lost-ships = { $count ->
    [one] { $count } vaisseau est passé
   *[other] { $count } vaisseaux sont passés
    }
invaders-how-to-start = Choisissez Lancer pour voir le spectacle
invaders-stopped = Arrêté
