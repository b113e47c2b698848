### The modes and the ways to play a match.

