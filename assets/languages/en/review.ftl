### The review's screen.

