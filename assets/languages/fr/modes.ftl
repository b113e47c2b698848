### Model-translated from English. The terms are in glossary.md.

modes-for-points = Pour le score
modes-against-the-clock = Contre la montre
modes-free-play = Jeu libre
modes-against-a-rival = Contre un rival
modes-finesse = Finesse
modes-invaders = Envahisseurs
modes-race = Défier un ami
modes-two-players-about = Jouez un match contre un ami, sur cet ordinateur ou sur deux.
modes-finesse-about = Apprenez à poser chaque pièce avec le moins d’appuis possible. C’est la finesse.
modes-invaders-about = Regardez un petit spectacle d’envahisseurs de l’espace. Il se joue tout seul.
modes-race-about = Vous et un ami tapez le même nombre, la seed, et recevez les mêmes pièces. Ces parties ne donnent pas de record.
modes-practice-note = Avec des aides
modes-zen-note = Sans défaite
modes-two-players-note = Vous et un ami
modes-finesse-note = Moins d’appuis
modes-invaders-note = À regarder
modes-race-note = Mêmes pièces
modes-own-rules = Vos règles
modes-fewest-pieces = Record { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
    }
modes-set-rules = Choisir les règles
modes-watch = Regarder
modes-change-length = Changer la longueur
modes-change-level = Changer le niveau
modes-change-speed = Changer la vitesse
modes-speed = Vitesse { $speed }
modes-other-speed-about = Les victoires à cette vitesse sont comptées à part.
modes-options = Options
modes-next-option = Option suivante
seed-title = Entrez une seed
seed-placeholder = Sans seed : d’autres pièces à chaque partie
seed-about = Une seed est un nombre quelconque. La même seed dans le même mode donne les mêmes pièces.
seed-only-digits = Une seed n’a que des chiffres.
seed-chosen = Seed { $seed }
seed-not-ranked = Sans record
seed-erase = Retirer la seed
seed-stray-digit = Pour entrer une seed, choisissez Défier un ami
rival-name =
    { $level ->
        [1] Pomi
        [2] Bobu
        [3] Kibi
        [4] Dulo
        [5] Nilo
        [6] Tavi
        [7] Rako
        [8] Lumi
        [9] Senu
        [10] Vexa
        [11] Orin
        [12] Zaru
       *[13] Omra
    }
rival-style =
    { $level ->
        [1] { $name } ne prévoit rien et pose souvent mal ses pièces.
        [2] { $name } efface peu à la fois et garde sa pile basse.
        [3] { $name } utilise la réserve et vise quatre lignes d’un coup.
        [4] { $name } anticipe deux pièces pour faire quatre lignes.
        [5] { $name } glisse des pièces sous les toits.
        [6] { $name } est le premier rival à bâtir des T-spins.
        [7] { $name } enchaîne les gros effacements.
        [8] { $name } rate moins d’une pièce sur 100.
        [9] { $name } anticipe les cinq pièces suivantes.
        [10] { $name } ne rate jamais une pièce.
        [11] { $name } a appris quelles grilles gagnent.
        [12] { $name } va encore plus vite et réfléchit plus.
       *[13] { $name } joue au meilleur niveau du CPU.
    }
rivals-choose = Choisir un rival
rivals-beaten = Vous avez battu ce rival
rivals-next = Votre prochain rival
rivals-not-beaten = Pas encore battu
rivals-speed = Pièces/s : { $speed }
rivals-matches = Gagnés : { $won }, perdus : { $lost }
rivals-other-speed = Ce n’est pas sa vitesse habituelle : gagner ne donne pas de médaille.
medal-won =
    { $medal ->
        [bronze] Médaille de bronze
        [silver] Médaille d’argent
       *[gold] Médaille d’or
    }
medal-all-won = Vous avez la médaille d’or
medal-for-points =
    { $medal ->
        [bronze] Bronze : { $count } points
        [silver] Argent : { $count } points
       *[gold] Or : { $count } points
    }
medal-for-time =
    { $medal ->
        [bronze] Bronze : moins de { $time }
        [silver] Argent : moins de { $time }
       *[gold] Or : moins de { $time }
    }
medal-for-lasting =
    { $medal ->
        [bronze] Bronze : tenir { $time }
        [silver] Argent : tenir { $time }
       *[gold] Or : tenir { $time }
    }
medal-for-grade =
    { $medal ->
        [bronze] Bronze : grade { $grade }
        [silver] Argent : grade { $grade }
       *[gold] Or : grade { $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] Bronze : battre { $name }
        [silver] Argent : battre { $name }
       *[gold] Or : battre { $name }
    }
versus-same-keyboard = Même clavier
versus-same-keyboard-about = Jouez ensemble ici, au clavier ou à la manette.
versus-host = Héberger
versus-host-about = Obtenez un code pour un ami sur un autre ordinateur.
versus-join = Rejoindre
versus-join-about = Tapez ou collez le code envoyé par un ami.
versus-rounds = Manches à gagner
versus-handicap = Handicap
versus-name = Nom
versus-handling = Maniabilité
versus-no-handicap = Aucun
versus-handicap-steps = +{ $steps } au joueur { $player }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = Selon Réglages
versus-rounds-help = Le premier à gagner ce nombre de manches remporte le match. Vaut aussi contre le CPU.
versus-handicap-help = Aide le joueur le plus faible, qui envoie plus de déchets. L’autre en envoie moins.
versus-first-name-help = Le nom du joueur de gauche. C’est aussi le vôtre en réseau.
versus-second-name-help = Le nom du joueur de droite, sur le même clavier.
versus-handling-help = La vitesse de sa pièce quand une touche est maintenue, sur le même clavier.
versus-match = Le match
versus-garbage = Faites des lignes pour envoyer des déchets à l’autre joueur. Si sa pile déborde, vous gagnez.
versus-where = Où jouer
