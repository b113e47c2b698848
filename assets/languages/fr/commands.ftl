### Model-translated from English. The terms are in glossary.md.

command-cannot-write = Impossible d’écrire la sortie : { $cause }
command-progress = { $done } ({ $percent } %), encore environ { $seconds } s
command-placements-done = { $done } coups sur { $total }
command-queues-done = { $done } suites sur { $total }
command-sequences-done = { $count } séquences pour l’instant
listing-no-opponent = Cette partie n’avait pas d’adversaire.
listing-placement = { $piece } { listing-facing }, { verdict-columns }{ $spin ->
    [mini] , mini spin
    [full] , spin
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] vers la droite
    [south] vers le bas
    [west] vers la gauche
   *[north] vers le haut
    }
listing-fault = { $grade }. { $reason } Mieux : { $best }
listing-book = { $grade }. Ouverture : { $opener }
listing-fine-move = Pièce { $number } : beau coup
listing-moment = Pièce { $number } : { $grade }
listing-turning-point = Pièce { $number } : { $grade }. La partie a commencé à mal tourner ici.
listing-spike = Pièce { $number } : { $grade }. Le spike est arrivé ici.
listing-played = Joué
listing-better = Mieux
listing-contest = Chances de gagner : { $chance }. Déchets en attente : { $pending }. Hauteur adverse : { $height }, et ses déchets en attente : { $theirs }.
listing-keys = Touches : { $keys }
listing-then = Puis : { $placements }
listing-alternative = Ou : { $placement } ({ $worth })
listing-opener = Ouverture : { $opener }.
listing-accuracy = Précision { $percent } % ({ $grades })
listing-grade-count = { $grade } { $count }
listing-key-left = gauche
listing-key-right = droite
listing-key-down = descendre d’une ligne
listing-key-to-left = tout à gauche
listing-key-to-right = tout à droite
listing-key-soft-drop = soft drop
listing-key-hard-drop = hard drop
listing-key-rotate-right = rotation à droite
listing-key-rotate-left = rotation à gauche
listing-key-rotate-180 = demi-tour
listing-key-hold = réserve
listing-time = Temps : { $seconds } s pour { $pieces ->
    [one] { $pieces } pièce
   *[other] { $pieces } pièces
    }
listing-split-lines = Lignes { $from }–{ $to }
listing-split-garbage = Lignes de déchets { $from }–{ $to }
listing-split-pieces = { $pieces ->
    [one] { $pieces } pièce
   *[other] { $pieces } pièces
    }{ $whole ->
    [no] { " " }(inachevé)
   *[yes] { "" }
    }
listing-hesitations = Plus longues attentes
listing-hesitation = { $first } s avant la première touche, { $total } s en tout
listing-wasted-keys = Appuis en trop : { $count }
listing-shorter = Vos touches : { $pressed }. Plus court : { $shorter }.
listing-no-keys-needed = Vos touches : { $pressed }. Il suffisait de lâcher la pièce.
listing-costs = Temps perdu : { $costs }
listing-cost = { $cause } { $seconds } s
autoplay-taps = Il faut un entier de { $least } à { $most }.
solve-no-queue = Il manque la suite de pièces. Donnez-la avec --queue, comme --queue "*p7".
solve-no-effect = { $option } dans le commentaire de la page ne change rien ici.
solve-queue-in-comment = La suite du commentaire de la page est inutilisable.
perft-bad-letter = La suite contient « { $character } », qui n’est pas parmi I O T S Z J L.
perft-length = La suite doit avoir de 1 à { $most } pièces.
solve-no-such-page = Il n’y a pas de page { $page }. La dernière est la page { $last }.
solve-too-many-lines = La première ligne de la grille, « { $line } », est un trop grand nombre de lignes.
solve-unknown-option = Le commentaire de la page contient l’option { $option }, que solve n’accepte pas.
solve-option-without-value = Le commentaire de la page contient l’option { $option } sans valeur.
solve-option-value = Le commentaire de la page contient { $option } { $value }, et solve n’y accepte que : { $values }
solve-option-twice = Le commentaire de la page répète { $option }.
solve-stray-word = Le commentaire de la page contient « { $word } » parmi ses options.
solve-not-locked = La page ne verrouille pas sa pièce, qui n’est donc pas sur la grille.
solve-not-in-quiz = Le quiz de la page ne propose pas sa pièce : il garde donc toutes les siennes.
solve-stack-too-high = La pile fait { $rows } lignes de haut, plus que les lignes à effacer.
solve-uneven-cells = Les lignes ont { $cells } cases vides, ce qui n’est pas un multiple de quatre.
solve-too-few-pieces = Il faut { $needed } pièces pour remplir les lignes, et la suite en a { $given }.
solve-lines-limit = Un perfect clear peut prendre de 1 à { $most } lignes, pas { $lines }.
solve-pieces-limit = Il faut { $needed } pièces pour remplir les lignes, et le solveur en pose { $most } au plus.
solve-queues-limit = Il y a { $queues } suites à examiner, et pour { $lines } lignes la limite est { $most }.
pattern-empty = Le motif est vide.
pattern-length = Le motif « { $pattern } » a une longueur de { $length } et le premier de { $first }, mais tous doivent avoir la même.
pattern-too-many-queues = Il y a plus de 10^{ $power } suites.
pattern-too-intricate = Les motifs sont trop nombreux, ou se recoupent trop, pour être comptés.
pattern-part = Le motif « { $pattern } » contient « { $character } » là où il faut I O T S Z J L, * ou [.
pattern-letter = Le motif « { $pattern } » contient « { $character } » entre crochets, qui n’est pas parmi I O T S Z J L.
pattern-twice = Le motif « { $pattern } » répète { $piece } entre les mêmes crochets.
pattern-unclosed = Le motif « { $pattern } » a un [ sans ].
pattern-no-piece = Le motif « { $pattern } » a des crochets qui n’admettent aucune pièce.
pattern-number = Le motif « { $pattern } » a un p qui doit être suivi d’un nombre de 1 à { $most }.
pattern-too-long = Le motif « { $pattern } » dépasse { $most } pièces.
language-started = Les fichiers sont dans { $folder }. Modifiez-les, puis choisissez la langue dans Réglages.
language-model-translated = { $name } (traduit par un modèle)
language-translated = { $folder } contient { $count } des { $all } messages.
export-bad-name = Le nom doit finir par .png ou .gif.
export-bad-time = Donnez un nombre de secondes, comme 12 ou 7.5.
export-times-for-clip = --from et --to servent pour un .gif. Un .png montre le résultat.
export-backwards = --to doit venir après le début de l’extrait.
export-after-end = --from ne vient pas avant la fin de la partie, qui dure { $length }.
export-too-long = L’extrait durerait { $length }, pour un maximum de { $most }. Choisissez un passage avec --from et --to.
export-over-input = --out désigne le replay lui-même. Choisissez un autre nom.
