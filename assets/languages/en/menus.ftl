### The title, and the small screens.

