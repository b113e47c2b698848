### The end of a game.

result-game-over = Game over
result-time-is-up = Time is up
result-finished = Finished
# Under the score, which it doesn't repeat.
result-points =
    { $count ->
        [one] point
       *[other] points
    }
result-lines-left =
    { $count ->
        [one] { $count } line left
       *[other] { $count } lines left
    }
result-rows-left =
    { $count ->
        [one] { $count } row left
       *[other] { $count } rows left
    }
result-topped-out = The blocks reached the top.
accuracy = Accuracy
result-about-accuracy = Accuracy is how close your moves were to the best ones.
result-seed = Seed { $seed }. The same seed gives the same pieces.

## Records

result-rank = No. { $rank } of your games
result-new-record = New record
result-first-record = Now try to beat it
result-fewest-pieces = Fewest pieces yet
result-fewer-pieces =
    { $count ->
        [one] { $count } piece fewer
       *[other] { $count } pieces fewer
    }
result-more-points =
    { $count ->
        [one] { $count } point more
       *[other] { $count } points more
    }
result-more-lines =
    { $count ->
        [one] { $count } line more
       *[other] { $count } lines more
    }
result-faster = { $seconds } s faster
result-longer = { $seconds } s longer
result-up-from-grade = Up from grade { $grade }

## What to do next

result-play-again = Play again
result-try-again = Try again
result-rematch = Rematch
# $name is the next rival's.
result-next-rival = Next rival: { $name }
result-next-round = Next round
result-last-round = Last round
result-more = More choices
result-fewer = Fewer choices
result-watch = Watch the replay
result-same-pieces = Same pieces again
result-from-first-piece = From the first piece
result-new-pieces = New pieces
result-go-back = Go back { $count } pieces
result-any-key = Any other key plays again
result-tip = TIP
result-take-lesson = Take the lesson
