verdict-list = { $first }{ $first }{ $first }{ $first } { $second }
two-sentences = { $first }{ $first }{ $second }
