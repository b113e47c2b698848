### A match between two machines.

