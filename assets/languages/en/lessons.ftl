### The lessons. Their diagrams are in assets/lessons, whose README says how the ids are made.
###
### $left, $right, $soft, $drop, $rotate, $rotate-back and $hold are drawn as the player's own keys. Any step may use any.
### A step has what to do, a hint (-miss) that follows the reason why a placement was wrong, and a last word (-done).
### Each should be at most about 160 letters long.

## First steps

chapter-first-steps = First steps

lesson-fill-a-row = Fill a row
lesson-fill-a-row-about = Never played? Start here.
lesson-fill-a-row-1 = Fill a whole row to clear it. This piece is right above the gap. Press { $drop } to drop it.
lesson-fill-a-row-1-miss = Press { $left } or { $right } to move the piece over the gap.
lesson-fill-a-row-1-done = A full row disappears. Keep filling rows, because the game ends when the pieces reach the top.
lesson-fill-a-row-2 = The shape under the piece shows where it will land. Move it onto the dashed outline with { $left } and { $right }. Then press { $drop }.
lesson-fill-a-row-2-miss = Take your time. In a lesson, a piece falls only when you drop it.
lesson-fill-a-row-2-done = A full row is called a line. When it clears, everything above it moves down.
lesson-fill-a-row-3 = This row needs two pieces. Drop the first at the left wall. Drop the second at the right wall.
lesson-fill-a-row-3-miss = Move the first piece all the way left, and the second all the way right.
lesson-fill-a-row-3-done = Two pieces cleared one line. Colours don't matter: any full row clears.
lesson-fill-a-row-4 = Now there is no outline. There are two gaps, and you get one piece for each. Clear both lines.
lesson-fill-a-row-4-miss = The square piece goes in the deep gap.
lesson-fill-a-row-4-done = You cleared both lines with no outline. You can already play a game!

lesson-rotate = Rotate
lesson-rotate-about = Rotate a piece until it fits.
lesson-rotate-1 = This piece lies flat, so it doesn't fit the narrow gap. Press { $rotate } to rotate it. Then press { $drop }.
lesson-rotate-1-miss = Press { $rotate } once. The piece is then right above the gap.
lesson-rotate-1-done = Two lines at once! Each piece is named after the letter that it looks like. That was the I.
lesson-rotate-2 = This piece is the T. It points up. Press { $rotate } twice, so that it points down. Then drop it in the gap.
lesson-rotate-2-miss = The shape under the piece shows where it will land.
lesson-rotate-2-done = The T filled the gap exactly.
lesson-rotate-3 = { $rotate-back } rotates the other way. Press it once, and move right. Drop the L so that its short end rests on the edge of the gap.
lesson-rotate-3-miss = Press { $rotate-back } once. Then move the L onto the outline.
lesson-rotate-3-done = Three lines! You can rotate either way, but one way often needs fewer presses.
lesson-rotate-4 = You get a J, and then an S. Rotate and move each one until it fits a gap. Clear two lines.
lesson-rotate-4-miss = Each piece must reach the bottom of its gap.
lesson-rotate-4-done = Both pieces fit. With practice, you will see the right gap at once.

lesson-hold = Hold
lesson-hold-about = Keep a piece for later.
lesson-hold-1 = This S doesn't fit, but the square O after it does. Press { $hold } to keep the S for later. This is called hold. Then drop the O in the gap.
lesson-hold-1-miss = Press { $hold } before you drop the S.
lesson-hold-1-done = The S waits in the Hold box for as long as you like.
lesson-hold-2 = An I is waiting in the Hold box. Press { $hold } to swap the Z for it. Then rotate the I and drop it in the gap.
lesson-hold-2-miss = Press { $hold } to get the I.
lesson-hold-2-done = You can swap once. Then you must drop a piece before you can swap again.
lesson-hold-3 = You get a Z, an O and an L. The Z fits no gap, so press { $hold } to put it away. Then drop the O and the L on their outlines.
lesson-hold-3-miss = The Z has no outline. Press { $hold } to put it away.
lesson-hold-3-done = When a piece fits nowhere, hold it and play the next one.
lesson-hold-4 = You have an S now, a T in hold, and a J next. Only two of them fit the gaps. Use those two to clear both lines.
lesson-hold-4-miss = The S fits no gap. Press { $hold } to swap it for the T.
lesson-hold-4-done = With hold, you can always choose between two pieces. Look at both.

lesson-look-ahead = Look ahead
lesson-look-ahead-about = Leave a place for the next piece.
lesson-look-ahead-1 = The Next box shows the pieces that are coming. The I that comes next needs the wide gap. So put this O in the small gap.
lesson-look-ahead-1-miss = Leave the wide gap for the I.
lesson-look-ahead-1-done = You looked at the next piece first, so both pieces fit.
lesson-look-ahead-2 = The O that comes next needs the small gap. So put this J in the wide gap.
lesson-look-ahead-2-miss = Leave the small gap for the O.
lesson-look-ahead-2-done = The O fits fewer places than the J. Save a place for the piece that is hardest to fit.
lesson-look-ahead-3 = You get three pieces for three gaps. Choose a gap for each before you drop the first. Clear two lines.
lesson-look-ahead-3-miss = Look at the Next box, and find the gap for each piece.
lesson-look-ahead-3-done = You planned three pieces ahead. You are ready for a real game, or for the next chapter.

## Stacking

chapter-stacking = Stacking

lesson-no-holes = Leave no holes
lesson-no-holes-about = Don't cover empty cells.
lesson-no-holes-1 = A hole is an empty cell with a block above it. A row with a hole is hard to clear. Put this S on the outline, where it leaves no hole.
lesson-no-holes-1-miss = Put the S where one column is one block higher than the next, so that nothing under it stays empty.
lesson-no-holes-1-done = On flat ground, an S always leaves a hole. It needs a step: one column that is one block higher than the next.
lesson-no-holes-2 = A Z fits where one column is one block higher than the next. Rotate this Z upright, and put it on the outline.
lesson-no-holes-2-miss = The lower end of the Z goes in the gap.
lesson-no-holes-2-done = Before you drop a piece, check that no cell under it will stay empty.
lesson-no-holes-3 = The blocks on the board are called the stack. Put the T, the L and the S on their outlines, so that the stack has no holes.
lesson-no-holes-3-miss = Rotate each piece until it matches its outline.
lesson-no-holes-3-done = The stack has no holes, so you can still fill every row.
lesson-no-holes-4 = You get an S, a Z and an O. These are the hardest pieces to fit. Put them anywhere, but leave no hole.
lesson-no-holes-4-miss = The O needs a flat place, two cells wide. Keep one for it.
lesson-no-holes-4-done = You placed the three hardest pieces with no holes.

lesson-stack-flat = Stack flat
lesson-stack-flat-about = A low, flat stack has room for any piece.
lesson-stack-flat-1 = A flat stack has room for more pieces, so fill the low places first. Put this L in the gap to make the stack flat.
lesson-stack-flat-1-miss = Rotate the L twice, so that its short end points down.
lesson-stack-flat-1-done = The stack is flat and low. Most pieces will fit on it.
lesson-stack-flat-2 = Upright pieces make towers with deep gaps between them. Lay these two pieces flat on their outlines.
lesson-stack-flat-2-miss = Keep each piece flat, and match its outline.
lesson-stack-flat-2-done = You added two pieces, and the stack is no higher.
lesson-stack-flat-3 = The S and the Z do not fit on completely flat ground. Put the L on the dashed outline. Then the S fits on top of it.
lesson-stack-flat-3-miss = Don't rotate either piece. Move each onto its outline.
lesson-stack-flat-3-done = The best stack is mostly flat, with one or two small steps.
lesson-stack-flat-4 = Place all three pieces. Leave no holes, and don't make the stack any higher.
lesson-stack-flat-4-miss = Find the gap that has the shape of this piece.
lesson-stack-flat-4-done = The stack is flat again. Always fill the low places first.

lesson-keep-a-well = Keep a well
lesson-keep-a-well-about = Fill nine columns, and keep one empty.
lesson-keep-a-well-1 = A well is one column that you keep empty, so that an I can clear four lines there. Here it is at the right wall. Put both pieces beside it.
lesson-keep-a-well-1-miss = Keep the right column empty.
lesson-keep-a-well-1-done = No line cleared, and that is the plan. You are saving these rows for an I.
lesson-keep-a-well-2 = Keep the well at the right empty. Put the three pieces on their outlines, in the other nine columns.
lesson-keep-a-well-2-miss = Keep the right column empty.
lesson-keep-a-well-2-done = Three rows now need only the cell in the well. A fourth row is almost ready.
lesson-keep-a-well-3 = Fill the two gaps with the L and the O, and keep the well empty. Then drop the I into the well to clear four lines.
lesson-keep-a-well-3-miss = Fill both gaps before you drop the I in the right column.
lesson-keep-a-well-3-done = One piece cleared four lines. That is what a well is for.

## Four lines

chapter-four-lines = Four lines

lesson-four-lines = Four at once
lesson-four-lines-about = Get ready for the biggest clear.
lesson-four-lines-1 = Only the I is long enough to clear four lines at once. Rotate it upright, and drop it in the empty column at the right wall.
lesson-four-lines-1-miss = Rotate the I once. Then move it all the way right.
lesson-four-lines-1-done = In Classic, four lines at once score 1,200 points. Four single lines score only 160.
lesson-four-lines-2 = The top two rows still have a gap. Fill it with the T first. Then drop the I in the empty column at the right.
lesson-four-lines-2-miss = Rotate the T twice, so that it points down.
lesson-four-lines-2-done = First get four rows ready. Then use the I.
lesson-four-lines-3 = The well, the column that you keep empty, can be anywhere. Fill the two gaps beside it. Then clear four lines with the I.
lesson-four-lines-3-miss = Fill both gaps, and keep the middle column empty for the I.
lesson-four-lines-3-done = A well in the middle works too. But two stacks are harder to keep flat than one.
lesson-four-lines-4 = Clear four lines with the first I. Fill the gaps with the next two pieces. Then clear four more lines with the second I.
lesson-four-lines-4-miss = Each I must clear four lines.
lesson-four-lines-4-done = Two I pieces cleared eight lines. This is how you get a high score.

lesson-save-the-i = Save the I
lesson-save-the-i-about = Keep it in hold until four rows are ready.
lesson-save-the-i-1 = The I piece would clear only two lines now. Press { $hold } to keep it. Fill the gap with the O. Then press { $hold } again, and drop the I at the right.
lesson-save-the-i-1-miss = Place the O before the I.
lesson-save-the-i-1-done = You waited for one piece, and cleared four lines instead of two.
lesson-save-the-i-2 = Press { $hold } to keep the I. Fill both gaps with the next two pieces. Then swap the I back, and clear four lines.
lesson-save-the-i-2-miss = Place the I last.
lesson-save-the-i-2-done = With an I in hold, you choose when to clear four lines.
lesson-save-the-i-3 = You get four pieces, and you need only three. Fill both gaps, and then clear four lines at once.
lesson-save-the-i-3-miss = Keep the I in hold until the Z and the J have filled the gaps.
lesson-save-the-i-3-done = Pieces come in shuffled sets of all seven, called bags. So you wait at most 12 pieces for the next I.

lesson-skim = Clear from the top
lesson-skim-about = Keep the stack low while you wait for an I.
lesson-skim-1 = The stack is high, and no I is coming. Put the long side of the L in the well to clear the top three rows. This is called skimming.
lesson-skim-1-miss = Press { $rotate-back } once. Then move the L to the right wall.
lesson-skim-1-done = The stack is three rows lower, and the well is still open.
lesson-skim-2 = When you skim, leave no block in the well. Put the S on the outline. Its two cells in the well will clear with their rows.
lesson-skim-2-miss = Rotate the S upright. Then move it to the right wall.
lesson-skim-2-done = Only one cell of the S is left, and it is not in the well.
lesson-skim-3 = Clear the top two rows with the O and the J. Leave no block in the well. Then clear four lines with the I.
lesson-skim-3-miss = Put the O in the small gap first. Then the J clears two lines.
lesson-skim-3-done = You cleared six lines safely. A small clear is better than a stack that is too high.

## Tucks and kicks

chapter-tucks-and-kicks = Tucks and kicks

lesson-tucks = Slide under a roof
lesson-tucks-about = Move a piece sideways after it lands.
lesson-tucks-1 = A piece can still move after it lands. Keep { $soft } pressed to lower this I. Slide it under the roof with { $left }. Then press { $drop }.
lesson-tucks-1-miss = Lower it with { $soft }. After { $drop }, a piece can't move.
lesson-tucks-1-done = That is called a tuck. In a game, you have half a second to move a piece after it lands.
lesson-tucks-2 = Lower this J with { $soft }, just left of the roof. Then slide its flat end under the roof with { $right }.
lesson-tucks-2-miss = Land one column left of the outline. Then press { $right }.
lesson-tucks-2-done = You can still fill a covered cell while its side is open. Do it before you block that side.
lesson-tucks-3 = Point the T left, lower it, and slide its point under the roof. Then fill the rest with the O to clear two lines.
lesson-tucks-3-miss = Press { $rotate-back } once, lower the T with { $soft }, and press { $left }.
lesson-tucks-3-done = You filled the covered cell, and cleared two lines.

lesson-kicks = Kicks
lesson-kicks-about = Rotate a piece into a place that it can't fall into.
lesson-kicks-1 = With no room to rotate, a piece jumps to a place nearby. This is a kick. Press { $rotate }, lower the I with { $soft }, and press { $rotate } again.
lesson-kicks-1-miss = Lower the I all the way before you press { $rotate } again.
lesson-kicks-1-done = The kick moved the I under the roof. Kicks follow fixed rules, so this works every time.
lesson-kicks-2 = A kick can move the L under a roof too. Press { $rotate-back }, and move the L over the gap. Lower it with { $soft }. Then press { $rotate }.
lesson-kicks-2-miss = Lower the long side of the L into the gap before you press { $rotate }.
lesson-kicks-2-done = The L could not fall there, but the kick moved it in.
lesson-kicks-3 = This gap faces the other way, and you have a J. Rotate it, lower it into the gap, and rotate it back. Clear two lines.
lesson-kicks-3-miss = Press { $rotate }, lower the J into the gap, and press { $rotate-back }.
lesson-kicks-3-done = The J is the mirror image of the L, so it kicks the opposite way.

lesson-twists = S and Z spins
lesson-twists-about = Rotate an S or a Z into a gap of its own shape.
lesson-twists-1 = This gap has the shape of an S, but an S can't fall into it. Press { $rotate }, lower the S into the gap with { $soft }, and press { $rotate } again.
lesson-twists-1-miss = Put the lower end of the S in the left cell of the opening.
lesson-twists-1-done = For an S, rotate right both times.
lesson-twists-2 = For a Z, rotate the other way. Press { $rotate-back }, lower it into the gap with { $soft }, and press { $rotate-back } again.
lesson-twists-2-miss = Put the lower end of the Z in the right cell of the opening.
lesson-twists-2-done = Rotate an S to the right, and a Z to the left.
lesson-twists-3 = Rotate the Z into the top gap. That opens a second gap. Rotate the S into it. Clear all four lines.
lesson-twists-3-miss = Use { $rotate-back } twice for the Z, and { $rotate } twice for the S.
lesson-twists-3-done = You filled two gaps that no piece could fall into.

## Finesse

chapter-finesse = Finesse

lesson-finesse-walls = Go to the wall
lesson-finesse-walls-about = One long press is faster than four taps.
lesson-finesse-walls-1 = Finesse means placing a piece with the fewest key presses. Keep { $left } pressed until the O reaches the wall. Then drop it.
lesson-finesse-walls-1-miss = Don't tap. Keep { $left } pressed, and let the piece slide.
lesson-finesse-walls-1-done = That took one press. The wall stops the piece, so you don't need to count.
lesson-finesse-walls-2 = Use one long press for each piece. Move the I to the right wall. Then move the J to the left wall.
lesson-finesse-walls-2-miss = Keep the key pressed until the piece stops.
lesson-finesse-walls-2-done = With fewer presses, you play faster and make fewer mistakes.
lesson-finesse-walls-3 = Move the first piece to the left wall, and the second to the right wall, with one press each. Drop the third without moving it.
lesson-finesse-walls-3-miss = Use one long press for a wall, and no press for the middle.
lesson-finesse-walls-3-done = Three pieces took two presses. You can make pieces slide faster in Settings.
lesson-finesse-walls-4 = Clear the line. Move each piece with only one long press.
lesson-finesse-walls-4-miss = Each gap is at a wall.
lesson-finesse-walls-4-done = Fast players look calm because they press fewer keys.

lesson-finesse-tap-back = Tap back
lesson-finesse-tap-back-about = Reach the column next to the wall in two presses.
lesson-finesse-tap-back-1 = Three taps would reach the outline, but two presses are enough. Keep { $left } pressed until the wall. Then tap { $right } once.
lesson-finesse-tap-back-1-miss = Go to the wall, and then tap back once.
lesson-finesse-tap-back-1-done = The piece goes further, but you press fewer keys.
lesson-finesse-tap-back-2 = Do the same on the right. Keep { $right } pressed until the wall. Then tap { $left } once.
lesson-finesse-tap-back-2-miss = Go to the wall, and then tap back once.
lesson-finesse-tap-back-2-done = You can reach every column with at most two presses.
lesson-finesse-tap-back-3 = The first outline is near the middle, so just tap. The second is near a wall, so go to the wall and tap back.
lesson-finesse-tap-back-3-miss = Tap to move one or two columns. For three, go to the wall and tap back.
lesson-finesse-tap-back-3-done = With practice, you will choose the shorter way without thinking.
lesson-finesse-tap-back-4 = Clear the line. Move each piece with only two presses.
lesson-finesse-tap-back-4-miss = Both gaps are one column from a wall. Go to the wall, and tap back.
lesson-finesse-tap-back-4-done = Each piece took only two presses.

lesson-finesse-rotate = Rotate both ways
lesson-finesse-rotate-about = Save presses by choosing which way to rotate.
lesson-finesse-rotate-1 = One press of { $rotate-back } does the same as three presses of { $rotate }. Point this T to the left with one press. Then drop it.
lesson-finesse-rotate-1-miss = Press { $rotate-back } once.
lesson-finesse-rotate-1-done = If you use both rotation keys, no piece needs more than two rotations.
lesson-finesse-rotate-2 = Each rotation key leaves an I piece in a different column. First piece: press { $rotate-back } and drop it. Second piece: press { $rotate } and drop it.
lesson-finesse-rotate-2-miss = Press { $rotate-back } for the left outline, and { $rotate } for the right one.
lesson-finesse-rotate-2-done = The S and the Z work the same way. Rotate towards the side where the piece goes.
lesson-finesse-rotate-3 = Move this T to the left wall first, and then press { $rotate }. Rotating moves it one column away from the wall, onto the outline.
lesson-finesse-rotate-3-miss = Keep { $left } pressed until the wall. Only then press { $rotate }.
lesson-finesse-rotate-3-done = That took two presses. If you rotate first, it takes three.
lesson-finesse-rotate-4 = Clear three lines. Use only two presses for each piece: one to rotate it, and one to move it.
lesson-finesse-rotate-4-miss = For a gap at the wall, rotate first. Then slide to the wall.
lesson-finesse-rotate-4-done = You wasted no presses. You can practise every position in the finesse trainer.

## Holes and digging

chapter-digging = Holes and digging

lesson-mend-a-hole = Fix a hole
lesson-mend-a-hole-about = Everyone makes holes. Learn to open them again.
lesson-mend-a-hole-1 = The bottom row has a hole: an empty cell that is covered. To open it, clear the row above it. Drop the I in the gap.
lesson-mend-a-hole-1-miss = Keep the I flat, and move it onto the outline.
lesson-mend-a-hole-1-done = Nothing covers that cell now, so you can fill it.
lesson-mend-a-hole-2 = Two rows cover this hole. Clear both with the two O pieces. Put nothing else above the hole.
lesson-mend-a-hole-2-miss = Put one O in each gap.
lesson-mend-a-hole-2-done = Each block above a hole is one more line to clear. So fix a hole early.
lesson-mend-a-hole-3 = Clear the top row with the I, to open the hole. Then fill the hole with the T.
lesson-mend-a-hole-3-miss = Lay the I flat in the top row. Then point the T down.
lesson-mend-a-hole-3-done = Two pieces fixed the hole.
lesson-mend-a-hole-4 = Two rows cover this hole. Clear both to open it, and make no new hole.
lesson-mend-a-hole-4-miss = Clear both rows, and leave no block above the hole.
lesson-mend-a-hole-4-done = A hole takes only a few pieces to fix, if you start at once.

lesson-dig-down = Dig down
lesson-dig-down-about = Clear grey rows one at a time.
lesson-dig-down-1 = Grey rows are called garbage. Each has one gap. Clearing them is called digging. Point the T down, and fill the top gap.
lesson-dig-down-1-miss = Rotate the T twice, so that it points into the gap.
lesson-dig-down-1-done = One row cleared, and the next gap is open.
lesson-dig-down-2 = Put the L on its outline, so that nothing stays over the gap in the next row. Then fill that gap with the J.
lesson-dig-down-2-miss = Don't cover the gap in the second row.
lesson-dig-down-2-done = Before you fill a gap, look at the gap in the row below.
lesson-dig-down-3 = The top two gaps are in the same column, so the L can fill both. Then fill the third gap with the T.
lesson-dig-down-3-miss = Stand the L upright, with its long side in the two gaps.
lesson-dig-down-3-done = Two pieces cleared three rows. Look for gaps in the same column.
lesson-dig-down-4 = Clear three rows of garbage with three pieces. Don't let a piece cover a gap in the rows below.
lesson-dig-down-4-miss = Find the next two gaps before you place a piece.
lesson-dig-down-4-done = Every piece cleared a row. That is good digging.

lesson-dig-ahead = Keep gaps open
lesson-dig-ahead-about = Where to put a piece that fits no gap.
lesson-dig-ahead-1 = An O is too wide for these gaps. Put it at the left, where it covers no gap. Then fill the top gap with the T.
lesson-dig-ahead-1-miss = Put the O on columns that have no gap in any row.
lesson-dig-ahead-1-done = The O covers nothing, so the next two gaps are easy to reach.
lesson-dig-ahead-2 = All the gaps are on the left, so put the O at the right wall. Then fill the top two gaps with the next two pieces.
lesson-dig-ahead-2-miss = Keep the O away from the gaps.
lesson-dig-ahead-2-done = If you must cover a gap, cover the one that you will reach last.
lesson-dig-ahead-3 = Put the O where it is not in the way. Then clear two rows of garbage.
lesson-dig-ahead-3-miss = Don't cover either gap with the O. Leave room beside both gaps.
lesson-dig-ahead-3-done = When a piece can't clear a row, keep it away from the next gaps.

## T-spins

chapter-t-spins = T-spins

lesson-t-spin-double = The T-spin double
lesson-t-spin-double-about = Two lines that score more than four.
lesson-t-spin-double-1 = In a T-spin, you rotate a T into a gap under a roof. Press { $rotate }. Lower the T all the way with { $soft }. Press { $rotate } again, and then { $drop }.
lesson-t-spin-double-1-miss = Rotating must be the last move before { $drop }.
lesson-t-spin-double-1-done = A T-spin that clears two lines is a T-spin double. In Marathon and Ultra it scores 1,200. Four lines score 800.
lesson-t-spin-double-2 = Now the roof is on the right, so point the T left. Press { $rotate-back }, and move the T over the gap. Lower it with { $soft }, and press { $rotate-back } again.
lesson-t-spin-double-2-miss = Lower the T with its flat side next to the roof.
lesson-t-spin-double-2-done = Point the T away from the roof, lower it, and rotate the same way again.
lesson-t-spin-double-3 = A T-shaped gap with a roof is called a slot. Find the slot in this stack, and clear two lines with a T-spin.
lesson-t-spin-double-3-miss = The roof is on the left. Press { $rotate }, lower the T, and press { $rotate } again.
lesson-t-spin-double-3-done = A slot is three cells wide, with one cell below the middle and a roof over one side.
lesson-t-spin-double-4 = A T-spin clears only full rows. Fill the other gap with the O first. Then rotate the T into the slot.
lesson-t-spin-double-4-miss = Put the O in the gap at the left, and keep the slot open.
lesson-t-spin-double-4-done = Fill the rest of both rows before you do the T-spin.

lesson-t-spin-roof = Build the slot
lesson-t-spin-roof-about = Add a roof to a gap, and make a T-spin.
lesson-t-spin-roof-1 = This gap needs a roof before you can do a T-spin. Put the S on its outline to make the roof. Then rotate the T in under it.
lesson-t-spin-roof-1-miss = Place the S first. For the T, press { $rotate }, lower it, and press { $rotate } again.
lesson-t-spin-roof-1-done = Covering a cell is fine when you are building a T-spin.
lesson-t-spin-roof-2 = Put the L on its outline, so that it covers one cell of the gap. Then rotate the T in under it.
lesson-t-spin-roof-2-miss = Place the L first. For the T, press { $rotate-back }, lower it, and press { $rotate-back } again.
lesson-t-spin-roof-2-done = The roof must cover only one cell. If it covers more, the T can't get in.
lesson-t-spin-roof-3 = Fill the left gap with the O. Make a roof with the Z. Then clear two lines with a T-spin.
lesson-t-spin-roof-3-miss = Lay the Z flat at the right of the gap, so that it covers one cell.
lesson-t-spin-roof-3-done = You built a T-spin yourself. Many openers, the planned ways to start a game, do the same.

lesson-t-spin-triple = The T-spin triple
lesson-t-spin-triple-about = Clear three lines with one T.
lesson-t-spin-triple-1 = Lower the T with { $soft }, without rotating it. Slide it left under the roof as far as it goes. Then press { $rotate }.
lesson-t-spin-triple-1-miss = Keep the T pointing up until it is under the roof. Then press { $rotate }.
lesson-t-spin-triple-1-done = The T jumped down two rows and cleared three lines. This T-spin triple scores 1,600.
lesson-t-spin-triple-2 = This slot faces the other way. Lower the T, slide it to the right until it is under the roof, and press { $rotate-back }.
lesson-t-spin-triple-2-miss = Keep the T pointing up until it is under the roof. Then press { $rotate-back }.
lesson-t-spin-triple-2-done = This needs the roof. Without it, the T has room to rotate and does not jump down.
lesson-t-spin-triple-3 = This slot has no roof yet. Stand the J at the left wall to make one. Then slide the T under it, and clear three lines with a T-spin.
lesson-t-spin-triple-3-miss = Stand the J at the wall, with its short end at the top, over the slot.
lesson-t-spin-triple-3-done = You built a T-spin triple. The DT cannon, in Openers, builds one from an empty board.

## Combos and back-to-back

chapter-combos = Combos and back-to-back

lesson-combos = Combos
lesson-combos-about = Clear a line with every piece.
lesson-combos-1 = When one piece after another clears a line, that is a combo. Clear a line with the I. Then clear two more with the O.
lesson-combos-1-miss = Lay the I flat in the top gap.
lesson-combos-1-done = A combo ends when a piece clears nothing. In Marathon and Ultra, a longer combo scores a bigger bonus.
lesson-combos-2 = A gap that is two columns wide is good for combos. Put each piece on its outline. Each will clear at least one line.
lesson-combos-2-miss = Stand the first two pieces upright in the gap.
lesson-combos-2-done = That was a combo of three clears. In Versus, a combo this long attacks your opponent.
lesson-combos-3 = Clear at least one line with each of the three pieces. Leave a row that the next piece can fill.
lesson-combos-3-miss = Every piece must clear a line, so don't clear too many at once.
lesson-combos-3-done = Small clears make a combo last longer.

lesson-combo-well = The wide well
lesson-combo-well-about = Make a long combo in four columns.
lesson-combo-well-1 = For a long combo, leave a well four columns wide, with three blocks at its bottom. Put both pieces on their outlines. Each clears one line.
lesson-combo-well-1-miss = Rotate each piece until it matches its outline.
lesson-combo-well-1-done = Each piece adds four blocks, and each line removes four. So three blocks are always left.
lesson-combo-well-2 = Put each piece on its outline. Each one fills exactly one row. The last outline appears later.
lesson-combo-well-2-miss = Rotate each piece until it matches its outline.
lesson-combo-well-2-done = That was a combo of four clears. With a higher stack, it can go on much longer.
lesson-combo-well-3 = Clear a line with each of the four pieces. Before you drop one, check that the next piece can fill a row too.
lesson-combo-well-3-miss = The O needs a row with only two empty cells, side by side.
lesson-combo-well-3-done = This way to make combos is called four-wide. It is a strong attack in Versus.

lesson-back-to-back = Back-to-back
lesson-back-to-back-about = Make one big clear after another.
lesson-back-to-back-1 = Four lines and T-spins are big clears. Two big clears with no small clear between them are called back-to-back. Clear four lines twice.
lesson-back-to-back-1-miss = Drop each I in the right column.
lesson-back-to-back-1-done = In Marathon and Ultra, each back-to-back clear scores 50% more.
lesson-back-to-back-2 = Do a T-spin, put the O at the right, and then clear four lines with the I. The O clears nothing, so you still get back-to-back.
lesson-back-to-back-2-miss = For the T, press { $rotate }, lower it, and press { $rotate } again.
lesson-back-to-back-2-done = Only a small clear ends back-to-back. Here the T-spin also opened the well for the I.
lesson-back-to-back-3 = Make two big clears with these three pieces: first a T-spin, and then four lines.
lesson-back-to-back-3-miss = Make a roof with the first piece. Do the T-spin, and then drop the I.
lesson-back-to-back-3-done = Strong players keep back-to-back going for a whole game.

## Perfect clears

chapter-perfect-clears = Perfect clears

lesson-perfect-clear = Empty the board
lesson-perfect-clear-about = Clear every block.
lesson-perfect-clear-1 = When you clear every block on the board, that is a perfect clear. Put the two J pieces on their outlines.
lesson-perfect-clear-1-miss = Drop the first J without rotating it. Rotate the second twice.
lesson-perfect-clear-1-done = The board is empty! That scores a big bonus in Marathon and Ultra. In Versus it is the strongest attack.
lesson-perfect-clear-2 = These two rows have 12 empty cells, so three pieces can fill them. Put each on its outline. No block may stay above the two rows.
lesson-perfect-clear-2-miss = Lay every piece flat, inside the two rows.
lesson-perfect-clear-2-done = Each piece has four blocks. So the number of empty cells must divide by four.
lesson-perfect-clear-3 = These three rows have 12 empty cells. Fill them all with two T pieces and an L, to make a perfect clear.
lesson-perfect-clear-3-miss = Keep every piece inside the three rows.
lesson-perfect-clear-3-done = A perfect clear! You found a place for every piece.

lesson-perfect-clear-four = From the first pieces
lesson-perfect-clear-four-about = Start a game with a perfect clear.
lesson-perfect-clear-four-1 = The first seven pieces of a game can often build this stack. Fill the gap with three more. For the J, press { $rotate }, lower it, and press { $rotate-back }.
lesson-perfect-clear-four-1-miss = Stand the J up, lower it, and rotate it flat at the bottom.
lesson-perfect-clear-four-1-done = Ten pieces cleared four lines, and the board is empty.
lesson-perfect-clear-four-2 = This is the same stack, with different pieces. Put the T on its outline to clear one row. The next outlines then appear.
lesson-perfect-clear-four-2-miss = Point the T to the right, and drop it in the gap.
lesson-perfect-clear-four-2-done = When a row clears, the gap changes shape. Many perfect clears need that.
lesson-perfect-clear-four-3 = This is the same stack, with three other pieces. Find a way to make a perfect clear.
lesson-perfect-clear-four-3-miss = Find the row that the first piece can clear.
lesson-perfect-clear-four-3-done = To learn to build this stack, choose the perfect-clear opener in Openers.

## Versus

chapter-versus = Versus

lesson-attack = Attack
lesson-attack-about = Learn which clears send the most garbage.
lesson-attack-1 = In Versus, your clears send grey rows, called garbage, to your opponent. This is your attack. Clear two lines to send one row.
lesson-attack-1-miss = Drop the O in the gap.
lesson-attack-1-done = One line sends nothing. Two lines send one row, and three lines send two.
lesson-attack-2 = Four lines at once send four rows. Fill the gap with the L first. Then drop the I in the right column.
lesson-attack-2-miss = Rotate the L twice, and keep the right column empty.
lesson-attack-2-done = You sent four rows with one clear.
lesson-attack-3 = A T-spin double also sends four rows. Make a roof with the J. Then rotate the T in under it.
lesson-attack-3-miss = Without a roof, the T sends only one row.
lesson-attack-3-done = Two lines sent as much as four. That is why T-spins are strong in Versus.
lesson-attack-4 = A back-to-back clear sends one extra row. Send nine rows: do a T-spin double, and then clear four lines.
lesson-attack-4-miss = Rotate the T in under the roof. Then drop the I in the open column.
lesson-attack-4-done = Nine rows fill almost half of your opponent's board.

lesson-cancel-garbage = Cancel garbage
lesson-cancel-garbage-about = Stop an attack with your own attack.
lesson-cancel-garbage-1 = The red bar at the left shows that three rows of garbage are coming. They rise when a piece clears no line. Drop the O, and watch.
lesson-cancel-garbage-1-miss = Drop the O without moving it.
lesson-cancel-garbage-1-done = The garbage pushed your whole stack up. The next step shows how to stop it.
lesson-cancel-garbage-2 = Each row that you send cancels one row that is coming. Four rows are coming now. Clear four lines with the I to cancel them all.
lesson-cancel-garbage-2-miss = Drop the I in the right column.
lesson-cancel-garbage-2-done = The red bar is gone, and no garbage rose. Your attack also defends you.
lesson-cancel-garbage-3 = Garbage waits as long as each piece clears a line. Clear two lines with the J. Then cancel the rest with the I.
lesson-cancel-garbage-3-miss = Rotate the J twice, and move it to the right wall.
lesson-cancel-garbage-3-done = Any clear makes the garbage wait for one more piece, even a single line.
lesson-cancel-garbage-4 = Four rows are coming. Clear the top row with the I, so that the garbage waits. Then send four rows with a T-spin double. That cancels it.
lesson-cancel-garbage-4-miss = Lay the I flat at the right. Then rotate the T in under the roof.
lesson-cancel-garbage-4-done = One line made the garbage wait, and the T-spin cancelled it.

lesson-stay-low = Stay low
lesson-stay-low-about = When the stack is high, clear lines first.
lesson-stay-low-1 = Your stack is so high that one attack could end the game. Don't wait for an I. Clear three lines with the L now.
lesson-stay-low-1-miss = Press { $rotate-back } once. Then move the L to the right wall.
lesson-stay-low-1-done = The stack is three rows lower, and you cancelled the garbage too.
lesson-stay-low-2 = These four garbage rows have their gaps in one column. Clear the two rows above them with the L. Then drop the I into that column.
lesson-stay-low-2-miss = Rotate the L twice, and fill the gap at the top.
lesson-stay-low-2-done = The stack is six rows lower. Clearing garbage attacks your opponent too.
lesson-stay-low-3 = Your stack is near the top, and three more rows are coming. Clear lines until it is at most eight rows high.
lesson-stay-low-3-miss = Clear a line with every piece, and don't cover the gap in the garbage.
lesson-stay-low-3-done = You are safe now. A low stack has room for the next attack.

## T-spin set-ups

chapter-t-spin-set-ups = T-spin set-ups

lesson-t-spin-donation = Cover the well
lesson-t-spin-donation-about = Close your well for a T-spin that opens it again.
lesson-t-spin-donation-1 = The well is open, so a T-spin can't clear these rows. Put the O over the well. Then rotate the T in under the roof.
lesson-t-spin-donation-1-miss = Drop the O at the right wall. For the T, press { $rotate }, lower it, and press { $rotate } again.
lesson-t-spin-donation-1-done = The O went away with the two rows, and the well is open again. Players call this a donation.
lesson-t-spin-donation-2 = Other pieces can do this too. Put the J on its outline, with its short end in the well. Then do the T-spin.
lesson-t-spin-donation-2-miss = Rotate the J twice, and move it to the right wall.
lesson-t-spin-donation-2-done = Cover a well only with blocks that the T-spin will clear.
lesson-t-spin-donation-3 = Cover the well with the L, and do a T-spin double. Then clear four lines with the I.
lesson-t-spin-donation-3-miss = Rotate the L twice, and move it to the left wall.
lesson-t-spin-donation-3-done = You made two strong attacks from one well.

lesson-t-spin-forecast = See the slot early
lesson-t-spin-forecast-about = Clear a line to make a slot appear.
lesson-t-spin-forecast-1 = This roof is one row too high. Clear that row with the I, and the roof comes down. Then do the T-spin.
lesson-t-spin-forecast-1-miss = Lay the I flat at the right wall.
lesson-t-spin-forecast-1-done = You saw the slot before it was there. Players call this forecasting.
lesson-t-spin-forecast-2 = Here a row lies between the two halves of a slot. Clear it with the L. Then rotate the T in.
lesson-t-spin-forecast-2-miss = Drop the L without rotating it.
lesson-t-spin-forecast-2-done = Before you clear a line, imagine the stack without it.
lesson-t-spin-forecast-3 = This slot has no roof. Clear a line with the J, so that its last block becomes the roof. Then do a T-spin double.
lesson-t-spin-forecast-3-miss = Lay the J flat in the top row, with its short end up.
lesson-t-spin-forecast-3-done = One piece cleared a line and made a roof.

lesson-t-spin-chain = Two T-spins in a row
lesson-t-spin-chain-about = Use one roof twice.
lesson-t-spin-chain-1 = These two slots lie one above the other. Do a T-spin in the top one. The roof then comes down on the second.
lesson-t-spin-chain-1-miss = For each T, press { $rotate-back }, lower it, and press { $rotate-back } again.
lesson-t-spin-chain-1-done = One roof gave you two T-spin doubles. The second was back-to-back.
lesson-t-spin-chain-2 = Lower the T, slide it under the roof and press { $rotate }, to clear two lines. Put the I on its outline. Then do another T-spin.
lesson-t-spin-chain-2-miss = The first T goes in pointing up. The second goes in pointing right.
lesson-t-spin-chain-2-done = Players call this shape a super T-spin double.
lesson-t-spin-chain-3 = Do a T-spin triple. Then fill the row with the I, and do a T-spin double under the same roof.
lesson-t-spin-chain-3-miss = Slide the first T to the right, under the roof, and press { $rotate-back }.
lesson-t-spin-chain-3-done = Five lines by T-spins send eleven rows. The C-spin, in Openers, builds this shape.

## League's spins

chapter-league-spins = Spins in League

lesson-s-and-z-spins = S-spins and Z-spins
lesson-s-and-z-spins-about = With League rules, every piece can spin.
lesson-s-and-z-spins-1 = Versus has a choice of League rules. There a rotation is a spin if the piece is then stuck. Press { $rotate }, lower the S into the gap, and press { $rotate } again.
lesson-s-and-z-spins-1-miss = Put the lower end of the S in the left column of the gap.
lesson-s-and-z-spins-1-done = That was an S-spin. It sends little, but it counts for back-to-back.
lesson-s-and-z-spins-2 = The Z goes the other way. Press { $rotate-back }, move it over the gap, lower it, and press { $rotate-back } again.
lesson-s-and-z-spins-2-miss = Put the lower end of the Z in the right column of the gap.
lesson-s-and-z-spins-2-done = Rotate an S to the right twice, and a Z to the left twice.
lesson-s-and-z-spins-3 = Clear four lines with the I. Then clear the next rows with an S-spin, which makes a back-to-back clear.
lesson-s-and-z-spins-3-miss = For the S, press { $rotate }, lower it, and press { $rotate } again.
lesson-s-and-z-spins-3-done = A plain double would have ended your back-to-back. The spin kept it.

lesson-j-and-l-spins = J-spins and L-spins
lesson-j-and-l-spins-about = Rotate into a gap that has a narrow opening.
lesson-j-and-l-spins-1 = The J fits this gap, but can't drop in. Press { $rotate }, lower its long end into the opening, and press { $rotate-back }.
lesson-j-and-l-spins-1-miss = Lower the J all the way before you rotate it back.
lesson-j-and-l-spins-1-done = That was a J-spin. It also removed two holes.
lesson-j-and-l-spins-2 = The L goes the other way. Press { $rotate-back }, lower its long end into the opening, and press { $rotate }.
lesson-j-and-l-spins-2-miss = Lower the L all the way before you rotate it back.
lesson-j-and-l-spins-2-done = Stand the piece up, lower it, and rotate it back.
lesson-j-and-l-spins-3 = Open the well with a J-spin. Then clear four lines, which makes a back-to-back clear.
lesson-j-and-l-spins-3-miss = For the J, press { $rotate }, lower it, and press { $rotate-back }.
lesson-j-and-l-spins-3-done = You dug down to the well, and got the bonus too.

lesson-spin-streak = Keep back-to-back
lesson-spin-streak-about = Use spins between your big clears.
lesson-spin-streak-1 = Two rows cover your well. Do the T-spin, clear those rows with a Z-spin, and then clear four lines.
lesson-spin-streak-1-miss = For the Z, press { $rotate-back }, lower it, and press { $rotate-back } again.
lesson-spin-streak-1-done = All three clears counted. In League, four back-to-back clears in a row start to save up a surge.
lesson-spin-streak-2 = A spin that clears only one line counts too. Do an S-spin, and then clear four lines.
lesson-spin-streak-2-miss = For the S, press { $rotate }, lower it, and press { $rotate } again.
lesson-spin-streak-2-done = Each further back-to-back clear makes a surge one row larger.
lesson-spin-streak-3 = Clear lines with all three pieces, and keep back-to-back. Two of them need a spin.
lesson-spin-streak-3-miss = Do an L-spin and an S-spin. Then drop the I in the left column.
lesson-spin-streak-3-done = A surge is sent all at once when a plain clear ends your back-to-back.
