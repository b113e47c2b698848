goal-lines = Clear { $rows }
goal-holes = { $count ->
    [0] None
no-such-message = Text
goal-height = { NUMBER($count) }
