### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file } : ajouté
import-line-added-differing = { $file } : ajouté, mais { $count ->
    [one] une grille ne correspond
   *[other] { $count } grilles ne correspondent
    } pas aux totaux du fichier
import-line-known = { $file } : déjà dans Vos parties
import-no-such-round = { $count ->
    [one] Cette partie n’a qu’une manche.
   *[other] Ce match n’a que { $count } manches.
    }
import-none-found = Aucun fichier .ttr ou .ttrm n’a été trouvé.
import-side-differs = En rejouant cette grille, Minofall n’obtient pas les totaux du fichier. Elle n’est pas notée.
import-no-json = Ce n’est pas un replay TETR.IO, ou il est endommagé.
import-malformed = Ce n’est pas un replay TETR.IO, ou il est endommagé : { $detail }
import-cut-short = Le fichier est incomplet. Enregistrez-le de nouveau depuis TETR.IO.
import-missing = L’élément « { $part } » de ce replay est absent ou endommagé.
import-unsupported = Cette partie utilise l’option « { $option } ». Minofall ne peut pas la rejouer.
import-out-of-range = L’option « { $option } » a une valeur impossible.
import-too-many-players = Cette partie a plus de deux joueurs.
import-too-many-rounds = Le match a plus de { $most } manches.
import-too-long = La partie est trop longue. La limite est de { $round } heures par manche et de { $file } heures par fichier.
import-too-many-events = La partie contient trop d’appuis ou d’attaques.
import-title = Importer de TETR.IO
import-independent = Minofall ne lit que les replays que vous avez enregistrés. Il ne télécharge rien et est indépendant de TETR.IO.
import-whole-folder = { $count ->
    [0] Aucun replay dans ce dossier
    [one] Importer le replay de ce dossier
   *[other] Importer les { $count } replays de ce dossier
    }
import-folder-up = Dossier parent
import-drop = Vous pouvez aussi déposer des fichiers sur cette fenêtre.
import-working = Import de { $done } sur { $total }…
import-looking = Recherche de replays…
import-added = Ajoutés
import-known = Déjà là
import-failed = Non importés
import-show-games = Voir les parties
drop-import-in-game = Import des fichiers en cours. Vous les trouverez dans Vos parties.
drop-replay-in-game = Quittez d’abord cette partie, puis déposez à nouveau le replay.
own-name-title = Votre nom
own-name-question = Quel nom est le vôtre ?
own-name-why = Les parties à votre nom alimentent Vos erreurs et vos courbes. Elles ne changent jamais vos records.
own-name-none = Mon nom n’y est pas
own-name-later = Plus tard
own-name-is = Vous êtes { $name }
own-name-unknown = Choisir votre nom
imported-match = Match TETR.IO
imported-match-round = TETR.IO, manche { $round }
imported-forty-lines = TETR.IO 40 Lines
imported-blitz = TETR.IO Blitz
imported-custom = Partie TETR.IO
imported-no-name = Sans nom
imported-opening = Ouverture de la partie…
imported-round = Manche
imported-winner = Gagnant
imported-player = Joueur
imported-differs = Désync
imported-differs-why = « Désync » : en rejouant une grille, Minofall n’obtient pas les totaux du fichier. Elle reste visible, mais peut être fausse et n’est pas notée.
import-handling = Copier ma maniabilité TETR.IO
import-handling-taken = C’est votre maniabilité TETR.IO
import-handling-help = Reprend la maniabilité de votre dernière partie importée.
