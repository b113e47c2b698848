### Model-translated from English. The terms are in glossary.md.

title-continue = Continuer
title-play = Jouer
title-modes = Modes
title-learn = Apprendre
title-your-games = Vos parties
title-settings = Réglages
title-quit = Quitter
title-waits-game = Partie du jour
title-waits-game-streak =
    { $count ->
        [one] Partie du jour : série de { $count } jour à garder
       *[other] Partie du jour : série de { $count } jours à garder
    }
title-waits-puzzle = Un nouveau puzzle
title-waits-puzzle-streak =
    { $count ->
        [one] Puzzle : série de { $count } jour à garder
       *[other] Puzzle : série de { $count } jours à garder
    }
title-waits-mistakes =
    { $count ->
        [one] { $count } erreur à rejouer
       *[other] { $count } erreurs à rejouer
    }
title-waits-nothing = Tout est fait. Nouvelle partie demain.
today-title = Aujourd’hui
today-puzzle = Puzzle du jour
today-puzzle-open = Pas encore réussi
today-puzzle-solved = Réussi
today-mistakes = Vos erreurs
today-mistakes-due = { $count } à rejouer
daily-title = Partie du jour
daily-rule = Mêmes pièces pour tous aujourd’hui. Votre meilleur essai compte.
daily-first-pieces = Premières pièces du jour
daily-start-streak = Terminez-la pour lancer une série.
daily-keep-streak =
    { $count ->
        [one] Terminez-la pour garder votre série de { $count } jour.
       *[other] Terminez-la pour garder votre série de { $count } jours.
    }
daily-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
daily-tries =
    { $count ->
        [1] Premier essai
       *[other] Meilleur de { $count } essais
    }
daily-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
daily-chart-about = La hauteur de votre pile. Les couleurs montrent vos plus gros effacements.
daily-weekday =
    { $day ->
        [1] Lun
        [2] Mar
        [3] Mer
        [4] Jeu
        [5] Ven
        [6] Sam
       *[7] Dim
    }
daily-best-try = Votre meilleur essai
daily-not-best = Record non battu
daily-not-finished = Non terminée
daily-try-again = Vous pouvez réessayer
daily-copy = Copier le résultat
daily-copied = Résultat copié. Collez-le dans une discussion.
daily-message-title = Partie du jour de Minofall, { $date }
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
queue-help = Choisissez les pièces voulues, à partir de la pièce actuelle. La suite est tirée au hasard.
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
