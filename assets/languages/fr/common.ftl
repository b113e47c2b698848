### Model-translated from English. The terms are in glossary.md.

language-name = Français
thousands-separator = { "\u00A0" }
decimal-separator = ,
number = { $number }
percent = { $number } %
seconds = { $number } s
date-and-time = { $day }/{ $month }/{ $year } { $hour }:{ $minute }
no-date = Sans date
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
milliseconds = { $number } ms
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
    } { $year }
count-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    }
count-rows = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    }
count-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
    }
level-number = Niveau { $level }
back = Retour
cancel = Annuler
close = Fermer
done = Terminé
on = Oui
off = Non
hint-choose = Choisir
hint-select = Valider
hint-more = Plus
hint-move = Déplacer
hint-rotate = Tourner
hint-half-turn = 180°
hint-type = Saisir
hint-erase = Effacer
hint-type-number = Tapez un nombre
hint-type-time = Tapez 100 (ms) ou 6f (frames)
typing-needs-number = Tapez un nombre
typing-needs-time = Tapez un nombre, comme 100 ou 6.5f
typing-most = Le maximum est { $most }
typing-most-millis = Le maximum est { $most } ms
typing-rounded = Arrondi à un nombre entier
typing-too-long = { $most } caractères au plus
action-left = Gauche
action-right = Droite
action-soft-drop = Soft drop
action-hard-drop = Hard drop
action-rotate-right = Rot. droite
action-rotate-left = Rot. gauche
action-rotate-180 = Demi-tour
action-hold = Réserve
action-of-player = { $action } (joueur { $player })
shortcut-pause = Pause
shortcut-restart = Relancer
shortcut-mute = Muet
shortcut-full-screen = Plein écran
shortcut-undo = Annuler
shortcut-redo = Rétablir
shortcut-hint = Indice
shortcut-analysis = Analyse
shortcut-set-queue = Pièces suivantes
shortcut-add-garbage = Ajouter déchets
shortcut-solve = Solveur
shortcut-mirror = Miroir
shortcut-copy = Copier
shortcut-paste = Coller
shortcut-review = Bilan
shortcut-take-over = Jouer d’ici
shortcut-play-this-game = Jouer ces pièces
shortcut-keep-the-rules = Garder les règles
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-backspace = Retour arr.
key-delete = Suppr
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-left = Gauche
key-right = Droite
key-up = Haut
key-down = Bas
key-left-shift = Maj gauche
key-right-shift = Maj droite
key-left-ctrl = Ctrl gauche
key-right-ctrl = Ctrl droit
key-left-alt = Alt gauche
key-right-alt = Alt droit
key-with-ctrl = Ctrl+{ $key }
key-stick = Stick
sound-on = Son activé
sound-off = Son coupé
pad-unplugged = Manette débranchée
mode-classic = Classique
mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Forage
mode-shortris = Shortris
mode-practice = Pratique
mode-zen = Zen
mode-versus = Versus
mode-retro = Rétro
mode-master = Maître
mode-survival = Survie
mode-custom = Sur mesure
mode-with-length = { $mode } { $length }
mode-endless = { $mode } sans fin
length-endless = Sans fin
two-players = Deux joueurs
about-classic = Jouez jusqu’à perdre. Le jeu accélère toutes les dix lignes. Seules les lignes comptent.
about-marathon = Faites { $count } lignes, de plus en plus vite. Les T-spins et les combos rapportent plus.
about-marathon-endless = Jouez jusqu’à perdre, de plus en plus vite. Les T-spins et les combos rapportent plus.
about-sprint = Faites { $count } lignes le plus vite possible.
about-ultra = Marquez le plus de points possible en deux minutes.
about-dig = Effacez { $count } lignes grises de déchets au plus vite. Chacune a un trou.
about-shortris = Un jeu très simple : quatre couleurs, sans réserve et sans voir la pièce suivante.
about-practice = Annulez vos coups, suivez les indices ou créez votre position.
about-zen = Jouez tant que vous voulez, à votre rythme. Impossible de perdre.
about-versus = Faites des lignes pour envoyer des déchets au CPU. Si sa pile déborde, vous gagnez.
about-retro = Les règles exactes du jeu console de 1989 : ni réserve, ni fantôme, ni hard drop.
about-master = Faites 200 lignes à pleine vitesse. Un grade toutes les 20 lignes, deux si vous allez vite.
about-survival = Des lignes grises de déchets montent de plus en plus vite. Tenez le plus longtemps possible.
about-custom = Choisissez chaque règle, ou prenez un jeu tout prêt, comme la pile invisible.
ranked-by-score = Classé au score
ranked-by-time = Classé au temps
ranked-by-endurance = Classé à la durée
ranked-by-grade = Classé au grade
ranked-by-wins = Classé aux victoires
ranked-by-nothing = Non classé
not-ranked = non classé
best-result = Record { $result }
result-won = Victoire
result-lost = Défaite
result-draw = Égalité
result-unfinished = Inachevée
grade = Grade { $grade }
you-win-match = Vous gagnez le match
you-win-round = Vous gagnez la manche
you-lose-match = Vous perdez le match
you-lose-round = Vous perdez la manche
wins-match = { $name } gagne le match
wins-round = { $name } gagne la manche
unfinished-game-filed = Votre partie inachevée ({ $mode }) est dans Vos parties
clear-plain = { $lines ->
    [1] Simple
    [2] Double
    [3] Triple
   *[4] Quatre lignes
    }
clear-spin = { $piece }-spin{ $lines ->
    [0] { "" }
    [1] { " " }simple
    [2] { " " }double
    [3] { " " }triple
   *[4] { " " }quadruple
    }
clear-mini-spin = Mini { $piece }-spin
clear-perfect = Perfect clear
player-number = Joueur { $number }
player-you = Vous
player-friend = Votre ami
player-cpu = CPU { $level }
player-rival-at-speed = { $name } ({ $speed }/s)
waiting-for = On attend { $name }
waiting-for-friend = En attente de votre ami
ping = Ping { $millis } ms
handicap = { $first } envoie { $first_sends } % des déchets habituels, et { $second } { $second_sends } %
leave-match-again = Appuyez encore pour quitter le match
left-match = Vous avez quitté le match
invitation = Joue à Minofall avec moi ! Choisis Deux joueurs, puis Rejoindre, et colle tout ce message. Si Minofall le refuse, mets le jeu à jour.
    Le code est { $code }
invitation-nearby = Joue à Minofall avec moi ! Choisis Deux joueurs, puis Rejoindre, et colle tout ce message. Il ne marche que sur mon Wi-Fi ou mon réseau. Si Minofall le refuse, mets le jeu à jour.
    Le code est { $code }
invitation-copied = Invitation copiée
chart-latest-and-best = Dernier { $latest } · record { $best }
chart-average = Moyenne { $average }
rules-no-goal = Sans objectif
rules-every = Toutes les { $time }
rules-faster-by-lines = Accélère { $count ->
    [one] à chaque ligne
   *[other] toutes les { $count } lignes
    }
rules-faster-by-seconds = Accélère toutes les { $count } s
rules-four-wide = 4-wide
rules-invisible = Invisible
rules-starting-garbage = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
    } de déchets
rules-rising = Une ligne toutes les { $time }
rules-rising-faster = Une ligne toutes les { $time }, puis plus vite
rules-messiness = { $percent } % de désordre
rules-no-hold = Sans réserve
rules-previews = { $count ->
    [one] { $count } pièce visible
   *[other] { $count } pièces visibles
    }
rules-no-ghost = Sans fantôme
rules-lock-delay = Verrouillage en { $millis } ms
rules-clear-pause = Pause après chaque ligne
rules-random-pieces = Pièces au hasard
rules-retro-pieces = Pièces du Rétro
rules-no-kicks = Sans kicks
rules-retro-rotation = Rotation du Rétro
rules-classic-scoring = Score du Classique
rules-retro-scoring = Score du Rétro
