### Habits that many games show, and tips.

## The habit that cost most in the latest games. A habit is followed by a tendency, and then by its games.

insight-games = { $count ->
    [one] This is from your last game.
   *[other] This is from your last { $count } games.
    }
insight-rounds = { $count ->
    [one] This is from your last round of Versus.
   *[other] This is from your last { $count } rounds of Versus.
    }
insight-sprints = { $count ->
    [one] This is from your last Sprint.
   *[other] This is from your last { $count } Sprints.
    }
insight-retro-games = { $count ->
    [one] This is from your last game of Retro.
   *[other] This is from your last { $count } games of Retro.
    }
habit-covering = Your biggest problem is making holes.
habit-burying = Your biggest problem is not fixing holes.
habit-roughness = Your biggest problem is an uneven stack.
habit-height = Your biggest problem is a high stack.
habit-defence = Your biggest problem is letting garbage pile up.
habit-blocking-the-well = Your biggest problem is blocking the column that you kept for an I.
habit-small-clears = Your biggest problem is clearing too few lines at once.
habit-breaking-chains = Your biggest problem is losing the back-to-back bonus.
habit-missing-spins = Your biggest problem is missing T-spins.
habit-missing-perfect-clears = Your biggest problem is missing perfect clears.
tendency-improving = You are getting better at it.
tendency-steady = It is not getting better yet.
tendency-worsening = It is getting worse.

## A tip after a game that was lost early

tip-fill-rows = Use the whole width of the board. When you fill a whole row, it clears and makes room.
tip-keep-combo = Between the walls, clear a line with every piece. If a piece can't clear one, use hold.
tip-covering = Don't cover empty cells. Rotate each piece until it fits with no gap under it.
tip-burying = If you cover an empty cell, put nothing more above it. Clear the rows above it, and then fill it.
tip-roughness = Few pieces fit towers and deep gaps. Fill the low places first, and keep the stack flat.
tip-height = A high stack gives you little time. When it is half as high as the board, clear any line that you can.
tip-defence = Garbage rises only when your piece clears nothing. When the red meter is high, clear a line.
tip-blocking-the-well = Keep one column empty, and fill the other nine. Then an I can clear four lines there.
tip-small-clears = Four lines at once score much more than four single lines. Keep an I in hold until four rows are ready.
tip-breaking-chains = Four lines or a T-spin scores 50% more if your last clear was one of those too.
tip-missing-spins = Rotate a T into a gap under a roof. Two lines cleared that way score more than four with an I.
tip-missing-perfect-clears = When the stack is low, look at the next pieces. They may be able to clear every block.
