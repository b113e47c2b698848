### Games from TETR.IO.

