### Model-translated from English. The terms are in glossary.md.

learn-lessons = Leçons
learn-lessons-about = De la première ligne aux T-spins
learn-openers = Ouvertures
learn-openers-about = Bien commencer une partie
learn-puzzles = Puzzles
learn-puzzles-about = À votre niveau, ou chronométrés
learn-daily = Puzzle du jour
learn-daily-about = Un facile et un difficile
learn-mistakes = Vos erreurs
learn-mistakes-about = Rejouez vos propres coups
learn-drills = Exercices
learn-drills-about = Perfect clears et défense
learn-drill-count = { $count ->
    [one] { $count } exercice
   *[other] { $count } exercices
    }
learn-lessons-done = { $done } sur { $all }
learn-opener-count = { $count ->
    [one] { $count } ouverture
   *[other] { $count } ouvertures
    }
learn-rating = Votre cote : { $rating }
learn-daily-solved = Réussi
learn-streak = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
    } de suite
learn-daily-new = Nouveau
learn-mistakes-due = { $count } à rejouer
learn-mistakes-none = Pas encore
learn-mistakes-tomorrow = La suite demain
learn-mistakes-later = Dans { $count ->
    [one] { $count } jour
   *[other] { $count } jours
    }
next-for-habit = À SUIVRE · Une leçon pour votre point faible
next-in-course = À SUIVRE · Votre prochaine leçon
next-basics = À SUIVRE · Les bases
next-halfway = Étapes faites : { $solved } sur { $all }.
learn-continue = Continuer
learn-start = Commencer
next-from-games = À SUIVRE · Tiré de vos parties
next-mistakes = Corriger { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
    }
next-daily = À SUIVRE · Un puzzle chaque jour
next-daily-title = Le puzzle du jour
next-all-done = À SUIVRE · Tout est fait pour aujourd’hui
next-rated = Puzzles à votre niveau
next-rated-about = Ils se corsent quand votre cote monte. Elle est de { $rating }.
learn-take-lesson = Suivre la leçon
learn-solve-puzzles = Faire des puzzles
learn-weakness = Votre point faible
learn-no-weakness = Jouez une ou deux parties. Minofall examine vos coups, puis vous dit ici quoi travailler.
learn-no-mistakes = Aucune erreur à rejouer pour l’instant. Jouez encore
lessons-change-chapter = Changer de chapitre
lessons-start-over = Recommencer
lessons-done = Faite
lessons-steps = { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
    }
lessons-steps-done = Étapes : { $solved } sur { $all }
lessons-first-step = La première étape
lessons-start = Commencer la leçon
lessons-next-step = Votre prochaine étape
lessons-continue = Continuer la leçon
openers-bag = { $number }. { $stage }
openers-ends-with-t-spin = L’exercice va jusqu’au second T-spin.
openers-ends-with-perfect-clear = L’exercice va jusqu’à un perfect clear.
openers-practise = S’entraîner
openers-side = Sens
openers-outlines = Contours
openers-as-drawn = Normal
openers-mirrored = Miroir
openers-outlines-at-first = Au début
openers-outlines-never = Jamais
openers-outlines-always = Toujours
openers-started = Entamée
openers-about = Une ouverture est un plan pour les premières pièces. Ici, vos pièces permettent toujours de la construire.
openers-with-outlines = Avec contours
openers-from-memory = De mémoire
openers-successes = { $built } sur { $tries }
openers-success-rate = Réussite
puzzles-change-theme = Changer de thème
rush-again = Rejouer
puzzles-not-tried = Pas essayé
puzzles-solved = Réussis : { $solved }/{ $all }
puzzles-all-themes = Tous les thèmes
puzzles-rated = Puzzles classés
puzzles-rated-about = Des puzzles à votre niveau. Seul le premier essai change votre cote.
puzzles-daily-solved = Vous l’avez réussi. Un autre arrive demain.
puzzles-daily-about = Thème du jour : { $theme }.
puzzles-daily-streak = Votre série est de { $count ->
    [one] { $count } jour
   *[other] { $count } jours
    }.
puzzles-daily-easy = Facile
puzzles-daily-hard = Difficile
puzzles-change-daily = Facile ou difficile
puzzles-difficulty = Difficulté
puzzles-change-difficulty = Changer la difficulté
puzzles-easier = Plus facile
puzzles-normal = Normal
puzzles-harder = Plus dur
puzzles-rush = Rush
puzzles-rush-about = Réussissez-en le plus possible en trois minutes. Trois erreurs, et c’est fini.
puzzles-rating-rough = Jouez plus pour l’affiner
puzzles-rating-after = Après { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
    }
puzzles-rating = Votre cote
puzzles-chart = Évolution
puzzles-chart-empty = Faites un puzzle classé pour lancer cette courbe.
rush-time-up = Temps écoulé
rush-three-mistakes = Trois erreurs
rush-left = Vous avez arrêté
rush-solved = { $count ->
    [one] { $count } réussi
   *[other] { $count } réussis
    }
rush-new-best = Votre meilleur score
rush-best = Votre record : { $count }
drills-defence = Défense
drills-defence-about = Beaucoup de déchets arrivent, et votre pile est haute. Sauvez-la en quelques pièces.
drills-any-opener = Ouverture libre
drills-any-opener-about = Vous recevez un premier sac au hasard. Choisissez une ouverture possible et jouez-la jusqu’au bout.
drills-second = Deuxième PC
drills-second-about = Un premier perfect clear laisse quatre pièces d’un sac. Faites le deuxième à partir de là.
drills-run = PC sans fin
drills-run-about = Enchaînez les perfect clears. Combien en ferez-vous sans erreur ?
queue-hold-nothing = Réserve : vide
queue-hold-piece = Réserve : { $piece }
queue-change-hold = Pièce en réserve
queue-pattern = Motif
queue-pattern-help = Un motif représente de nombreuses suites. Chaque relance en donne une, et le solveur les essaie toutes.
queue-pattern-count = Cela fait { $count ->
    [one] { $count } suite
   *[other] { $count } suites
    }.
queue-example-any = Quatre pièces différentes
queue-example-all = S, Z et O, dans n’importe quel ordre
queue-example-but = Deux pièces différentes, sans T
queue-example-then = Un T, puis trois pièces différentes
practice-read-picture = La grille a été lue dans l’image. Repeignez les cases fausses
solver-title = Perfect clear
solver-searching = Recherche
solver-out-of-reach = Aucun perfect clear n’a été cherché. Il doit tenir en { $lines } lignes et les remplir avec { $pieces } pièces entières au plus.
solver-lines-chance = Chances en { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    }
solver-chance = { $percent } %
solver-queues = Suites qui effacent tout : { $solvable } sur { $count }.
solver-of-game = Les suites sont tous les ordres possibles des pièces cachées.
solver-of-pattern = Les suites sont celles de { $pattern }.
solver-solution = Solution
solver-piece = Pièce
solver-all-pieces = Toutes
solver-failing-queue = Suite perdante
solver-lines = Lignes
solver-works-with = Cela marche avec ces pièces
solver-fails-with = Ces pièces n’ont pas de solution
solver-change = Changer
solver-play = Jouer ces pièces
