### Numbers, dates, and the words that many screens share.

## How the language writes things

thousands-separator = ,
decimal-separator = .
number = { $number }
percent = { $number }%
seconds = { $number } s
# Each part is digits, and the hour is from 00 to 23.
date-and-time = { $year }-{ $month }-{ $day } { $hour }:{ $minute }
no-date = No date
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
