### The openers. Their diagrams are in assets/openers.toml.

## Names that players have given keep their spelling. A bag is a set of all seven pieces.

opener-tki = TKI
opener-tki-about = Make a T-spin double with the first seven pieces, and keep a low stack. It needs an early I.
opener-perfect-clear-opener = Perfect-clear opener
opener-perfect-clear-opener-about = Build two blocks with a gap between them. The next pieces can usually fill the gap and empty the board.
opener-dt-cannon = DT cannon
opener-dt-cannon-about = Build with two bags of pieces. Then make a T-spin double, and a T-spin triple under it.
opener-mko = MKO
opener-mko-about = Keep the first T in hold. Then make two T-spin doubles in the second bag. It needs an early J and L.
opener-albatross = Albatross
opener-albatross-about = Make a T-spin double in the first bag, and a T-spin triple in the second. It needs an early O.
opener-hachispin = Hachispin
opener-hachispin-about = Make a T-spin single in the first bag, and a T-spin triple in the second. It needs an early O.
opener-pelican = Pelican
opener-pelican-about = Make a T-spin double in the first bag, and another in the second.
# Players also call it Mr. T-Spin's STD.
opener-mr-t-spin-s-std = Single, triple, double
opener-mr-t-spin-s-std-about = Make one T-spin in each of three bags: a single, a triple and a double. It needs an early S, Z and O.
opener-bt-cannon = BT cannon
opener-bt-cannon-about = Make a T-spin double, and then a T-spin triple one column to the side of it.
opener-c-spin = C-spin
opener-c-spin-about = Build the shape of a C with the L and the J. Then make a T-spin triple and a T-spin double inside it.
opener-grace-system = Grace system
opener-grace-system-about = Build a box with six pieces, and keep the T in hold. Then fill the square beside the box for a perfect clear.
# Players also call it SDPC.
opener-single-double-pc = Single, double, clear
opener-single-double-pc-about = Make a T-spin single and a T-spin double. The third bag can then usually make a perfect clear.
opener-stickspin = Stickspin
opener-stickspin-about = Make a T-spin single in the first bag. Then make a T-spin double in each of the next two.
opener-gamushiro = Gamushiro
opener-gamushiro-about = Keep the first L in hold, and make a T-spin triple in the second bag. Any first bag can build it or its mirror image.
opener-honey-cup = Honey cup
opener-honey-cup-about = Keep the first J in hold, and make a T-spin triple in the second bag. The third can often make a perfect clear.
opener-mountainous-stacking-2 = Mountainous stacking 2
opener-mountainous-stacking-2-about = Keep the first L in hold, and make a T-spin triple in the second bag. Any first bag can build it or its mirror image.
opener-stray-cannon = Stray cannon
opener-stray-cannon-about = Keep the first S in hold, and make a T-spin triple in the second bag.
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = Lay the I and the J flat. Then make a T-spin double on them, still in the first bag.

## What a part of an opener ends with, as a caption under its picture

stage-build = Build
stage-t-spin = { $lines ->
    [1] T-spin single
    [2] T-spin double
   *[3] T-spin triple
    }
stage-perfect-clear = Perfect clear

## The drill. $hold is drawn as the player's key.

drill-follow-outlines = Put each piece on its outline. If a piece comes too early, press { $hold } to keep it.
drill-from-memory = Build this part of the opener from memory.
drill-spare-piece = One { $piece } is not needed yet.
drill-ends-with-t-spin = End with a { verdict-t-spin }.
drill-ends-with-perfect-clear = End with a perfect clear.
drill-spin-now = The slot is ready. Rotate the T into it to make a { verdict-t-spin }.
drill-find-perfect-clear = Find a way to clear every block with these pieces.
drill-follow-perfect-clear = Put each piece on its outline to clear every block. Some outlines appear only after a line clears.
drill-try-a-hint = A hint shows where the next piece goes.
drill-made-t-spin = You made the { verdict-t-spin }.
drill-made-perfect-clear = You made a perfect clear.
drill-own-way = Go on in your own way.
drill-one-way-on = The outlines show one way to go on with these pieces.
drill-choose-opener = Build any opener that you know. { $count ->
    [one] This bag can build { $count } of them.
   *[other] This bag can build { $count } of them.
    }
# $openers is a list of up to three names.
drill-possible-openers = With this bag you could build { $openers }.

## The drills for perfect clears

drill-clear-with-ten = Clear every block with at most ten pieces.
drill-new-bag = A new bag starts now.
drill-left-in-bag = { $count ->
    [one] You start with { $count } piece left in the bag.
   *[other] You start with { $count } pieces left in the bag.
    }
drill-stay-in-four-rows = Stay in the lowest four rows, and keep the empty cells together.
drill-new-run = New run
drill-perfect-clears = Perfect clears
# Perfect clears in a row, with no mistake and no hint.
drill-in-a-row = In a row
drill-best-run = Best run
