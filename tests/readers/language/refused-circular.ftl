goal-lines = { goal-holes }
goal-holes = { goal-lines }
thousands-separator = { 1000 }
