### The goal of an exercise, and how an attempt went.

