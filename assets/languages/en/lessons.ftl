### The lessons. Their diagrams are in assets/lessons.

