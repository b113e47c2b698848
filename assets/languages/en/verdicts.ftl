### What a review says of a placement and of a game.

