### Model-translated from English. The terms are in glossary.md.

opener-tki = TKI
opener-tki-about = Faites un T-spin double avec les sept premières pièces, en restant bas. Le I doit venir tôt.
opener-perfect-clear-opener = Ouverture PC (PCO)
opener-perfect-clear-opener-about = Bâtissez deux blocs séparés par un creux. Les pièces suivantes peuvent souvent le remplir et vider la grille.
opener-dt-cannon = DT cannon
opener-dt-cannon-about = Construisez avec deux sacs. Puis faites un T-spin double, et un T-spin triple dessous.
opener-mko = MKO
opener-mko-about = Gardez le premier T en réserve, puis faites deux T-spins doubles au deuxième sac. J et L doivent venir tôt.
opener-albatross = Albatross
opener-albatross-about = Faites un T-spin double au premier sac et un triple au deuxième. Le O doit venir tôt.
opener-hachispin = Hachispin
opener-hachispin-about = Faites un T-spin simple au premier sac et un triple au deuxième. Le O doit venir tôt.
opener-pelican = Pelican
opener-pelican-about = Faites un T-spin double au premier sac, et un autre au deuxième.
opener-mr-t-spin-s-std = Simple, triple, double
opener-mr-t-spin-s-std-about = Faites un T-spin par sac : un simple, un triple, puis un double. S, Z et O doivent venir tôt.
opener-bt-cannon = BT cannon
opener-bt-cannon-about = Faites un T-spin double, puis un triple une colonne plus loin.
opener-c-spin = C-spin
opener-c-spin-about = Formez un C avec le L et le J. Puis faites-y un T-spin triple et un double.
opener-grace-system = Grace system
opener-grace-system-about = Bâtissez une boîte de six pièces et gardez le T. Puis remplissez le carré voisin pour un perfect clear.
opener-single-double-pc = Simple, double, PC
opener-single-double-pc-about = Faites un T-spin simple et un double. Le troisième sac donne ensuite souvent un perfect clear.
opener-stickspin = Stickspin
opener-stickspin-about = Faites un T-spin simple au premier sac, puis un double à chacun des deux suivants.
opener-gamushiro = Gamushiro
opener-gamushiro-about = Gardez le premier L et faites un T-spin triple au deuxième sac. Tout premier sac permet cette forme ou son miroir.
opener-honey-cup = Honey cup
opener-honey-cup-about = Gardez le premier J et faites un T-spin triple au deuxième sac. Le troisième donne souvent un perfect clear.
opener-mountainous-stacking-2 = Mountainous stacking 2
opener-mountainous-stacking-2-about = Gardez le premier L et faites un T-spin triple au deuxième sac. Tout premier sac permet cette forme ou son miroir.
opener-stray-cannon = Stray cannon
opener-stray-cannon-about = Gardez le premier S et faites un T-spin triple au deuxième sac.
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = Couchez le I et le J. Puis faites un T-spin double dessus, toujours au premier sac.
stage-build = Construire
stage-t-spin = T-spin { $lines ->
    [1] simple
    [2] double
   *[3] triple
    }
stage-perfect-clear = Perfect clear
drill-follow-outlines = Posez chaque pièce sur son contour. Si l’une vient trop tôt, gardez-la avec { $hold }.
drill-from-memory = Construisez de mémoire cette phase de l’ouverture.
drill-spare-piece = Un { $piece } ne sert pas encore.
drill-ends-with-t-spin = Finissez par un { verdict-t-spin }.
drill-ends-with-perfect-clear = Finissez par un perfect clear.
drill-spin-now = L’encoche est prête. Faites-y pivoter le T pour un { verdict-t-spin }.
drill-find-perfect-clear = Trouvez comment effacer tous les blocs avec ces pièces.
drill-follow-perfect-clear = Posez chaque pièce sur son contour pour tout effacer. Certains contours n’apparaissent qu’après une ligne.
drill-try-a-hint = Un indice montre où va la pièce suivante.
drill-made-t-spin = Vous avez fait le { verdict-t-spin }.
drill-made-perfect-clear = Vous avez fait un perfect clear.
drill-own-way = Continuez à votre façon.
drill-one-way-on = Les contours montrent une façon de continuer avec ces pièces.
drill-choose-opener = Construisez une ouverture que vous connaissez. Ce sac en permet { $count }.
drill-possible-openers = Avec ce sac, vous pourriez construire : { $openers }.
drill-clear-with-ten = Effacez tous les blocs en dix pièces au plus.
drill-new-bag = Un nouveau sac commence.
drill-left-in-bag = Au départ, il reste { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
    } dans ce sac.
drill-stay-in-four-rows = Restez dans les quatre lignes du bas, et gardez les cases vides groupées.
drill-new-run = Nouvelle série
drill-perfect-clears = Perfect clears
drill-in-a-row = Série
drill-best-run = Meilleure série
