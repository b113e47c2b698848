### The screens that list lessons, openers and puzzles.

