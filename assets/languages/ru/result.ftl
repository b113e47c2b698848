### Model-translated from English. The terms are in glossary.md.

result-game-over = Конец игры
result-time-is-up = Время вышло
result-finished = Финиш
result-points =
    { $count ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очка
    }
result-lines-left = Ещё { $count ->
        [one] { $count } линия
        [few] { $count } линии
        [many] { $count } линий
       *[other] { $count } линии
    }
result-rows-left = Ещё { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
        [many] { $count } рядов
       *[other] { $count } ряда
    }
result-topped-out = Блоки дошли до верха.
accuracy = Точность
result-about-accuracy = Точность: насколько ваши ходы близки к лучшим.
result-seed = Сид { $seed }. Тот же сид даёт те же фигуры.
result-rank = { $rank }-е место среди ваших игр
result-new-record = Новый рекорд
result-first-record = Теперь побейте его
result-fewest-pieces = Рекордно мало фигур
result-fewer-pieces = На { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигуры
    } меньше
result-more-points = На { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    } больше
result-more-lines = На { $count ->
        [one] { $count } линию
        [few] { $count } линии
        [many] { $count } линий
       *[other] { $count } линии
    } больше
result-faster = На { $seconds } с быстрее
result-longer = На { $seconds } с дольше
result-up-from-grade = Прежний ранг: { $grade }
result-play-again = Ещё раз
result-try-again = Ещё раз
result-rematch = Реванш
result-next-rival = Новый соперник: { $name }
result-next-round = Новый раунд
result-last-round = Последний раунд
result-more = Другое
result-fewer = Свернуть
result-watch = Смотреть реплей
result-same-pieces = Те же фигуры
result-from-first-piece = С первой фигуры
result-new-pieces = Новые фигуры
result-go-back = На { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигуры
    } назад
result-any-key = Любая другая клавиша — ещё раз
result-tip = СОВЕТ
result-take-lesson = Пройти урок
