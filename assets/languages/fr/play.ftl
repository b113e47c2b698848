### Model-translated from English. The terms are in glossary.md.

box-hold = RÉSERVE
box-next = SUITE
callout-back-to-back = Back to back{ $count ->
    [0] { "" }
    [1] { "" }
   *[other] { " " }×{ $count }
    }
callout-surge = Surge +{ $rows }
callout-combo = Combo { $count }
hold-to-restart = Maintenez pour relancer
box-so-far = JUSQU’ICI
box-hint = INDICE
box-keys = TOUCHES
main-menu = Menu principal
hint-leave = Quitter
place-of = { $place } sur { $count }
unranked-second-try = Second essai, non classé
unranked-chosen-pieces = Pièces choisies, non classé
record-beaten-by = Record +{ $lead }
copied-position = Position copiée en fumen
copied-line = Coups copiés en fumen
copied-game = Partie copiée en fumen
cannot-paste = Impossible de coller : { $cause }
cannot-copy = Impossible de copier : { $cause }
pause-title = Pause
pause-resume = Reprendre
pause-settings = Réglages
pause-finish = Finir la partie
stat-score = Score
stat-level = Niveau
stat-lines = Lignes
stat-time = Temps
stat-time-left = Reste
stat-rows-left = À effacer
stat-lines-left = À effacer
stat-pieces = Pièces
stat-pace = Pièces/s
stat-keys-per-piece = Appuis/pièce
stat-wasted-keys = Appuis en trop
stat-finesse = Finesse
stat-attack = Attaque
stat-attack-rate = Attaque/min
stat-attack-per-piece = Attaque/pièce
stat-versus-score = Score VS
stat-received = Reçues
stat-cancelled = Annulées
stat-dug = Déchets effacés
stat-back-to-back = Back to back
stat-surge = Surge
stat-best-back-to-back = Back to back max
stat-fours = Par quatre
stat-since-i = Pièces sans I
stat-longest-without-i = Maximum sans I
stat-burns = Lignes brûlées
stat-tap-rate = Appuis/s
stat-projection = Projection
stat-at-level = Au niveau { $level }
stat-grade = Grade
stat-par = Délai du bonus
stat-rise-gap = Intervalle
stat-best-combo = Combo max
prompt-fill-row = Remplissez une ligne pour l’effacer
prompt-rotate = Tournez la pièce pour la caser
prompt-drop = Lâchez la pièce d’un coup
prompt-hold = Gardez une pièce pour plus tard
race-title = RECORD
race-no-split = Aucune ligne
race-ahead = d’avance
race-even = à égalité
race-behind = de retard
step-to-the-floor = Jusqu’au sol
step-to-the-wall = Jusqu’au mur
step-times = { $action } × { $times }
step-long-press = Appui long
step-long-beside-key = (long)
practice-start-empty = Grille vide
practice-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
    }
practice-paint-with = Peindre en
practice-back-to-game = Vous voici dans la partie précédente
practice-no-room = Plus de place pour des déchets
analysis-thinking = Réflexion
analysis-perfect-clear = Perfect clear !
analysis-no-perfect-clear = Pas de perfect clear en vue
analysis-clear-in = PC en { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
    }
analysis-best = Meilleur
analysis-next-best = Sinon
analysis-with-hold = { $worth } (réserve)
trainer-title = Finesse
trainer-streak = Série
trainer-clean = Justes
trainer-missed = Ratées
trainer-task = Posez chaque pièce sur le contour avec le moins d’appuis possible.
trainer-wrong-place = Mauvaise place
trainer-too-many-keys = { $count ->
    [one] { $count } appui
   *[other] { $count } appuis
    } de trop
trainer-shortest-way = Le plus court :
player-you-second-try = Vous, second essai
player-with-handicap = { $name } · envoi { $percent } %
ready = Prêt
ready-title = Essayez vos touches
ready-no-key = Aucune
ready-press-drop = Appuyez sur votre touche de hard drop pour commencer
ready-start-now = Commencer
remote-left = { $name } a quitté le jeu
remote-disconnected = { $name } est hors ligne
remote-ready = { $name } veut continuer
remote-games-differ = Les deux jeux diffèrent
remote-in-doubt = Ce résultat est peut-être faux
remote-reconnecting = Reconnexion, encore { $seconds } s
remote-behind = Son jeu a pris du retard
remote-way-back = Si son jeu s’est fermé, ce code lui permet de revenir.
remote-copy-invitation = Copier l’invitation
remote-go-back-to-copy = Revenez en arrière pour le copier.
remote-unfinished-round = La manche inachevée est dans Vos parties
exercise-your-move = À vous
exercise-try-again = Réessayez
exercise-hint = Indice
exercise-hint-place = Posez cette pièce sur le contour. Les touches sont à droite.
exercise-hint-hold = Mettez cette pièce en réserve et posez l’autre sur le contour. Les touches sont à droite.
exercise-watch = Regardez
exercise-watch-then-try = Regardez, puis essayez
exercise-then-your-turn = Ce sera ensuite à vous.
exercise-solved = Réussi
exercise-goal = Objectif : { $goal }
exercise-help-costs = Un indice ou une annulation compte comme une erreur.
exercise-leaving-costs = Annuler, relancer ou quitter maintenant compte comme une erreur.
exercise-show-me = Montrer
exercise-skip = Passer
exercise-next = Suivant
exercise-later = Plus tard
exercise-give-up = Abandonner
exercise-next-lesson = Leçon suivante
exercise-lesson-done = Leçon terminée
exercise-lessons-done = Leçons faites
exercise-step-of = Étape { $place } sur { $count }
card-comes-back = Revient
card-comes-back-in = { $days ->
    [1] Demain
   *[other] Dans { $days } jours
    }
card-learned = Jamais : acquis
drill-new-pieces = Nouvelles pièces
drill-built = Ouverture réussie
drill-part = Phase { $part }
drill-part-mirrored = Phase { $part }, en miroir
drill-clean-builds = Sans erreur
drill-success-rate = Réussite
drill-latest-tries = Derniers essais
puzzle-your-rating = Votre cote
puzzle-rating-change = Écart
puzzle-seen-before = Déjà vu
puzzle-its-rating = Cote du puzzle
puzzle-days-in-a-row = Jours de suite
puzzle-rush-note = Rush
puzzle-rush-solved = Réussis
puzzle-rush-mistakes = Erreurs
mouse-invitation = Pour jouer à la souris, cliquez sur la grille.
mouse-drop = Clic : chute
mouse-rotate = Molette : tourner
mouse-soft-drop = Clic long : soft drop
mouse-hold = Clic milieu : réserve
mouse-plays = La souris joue
