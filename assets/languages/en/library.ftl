### Your games, and the replay viewer.

