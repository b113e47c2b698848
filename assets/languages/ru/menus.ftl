### Model-translated from English. The terms are in glossary.md.

title-continue = Продолжить
title-play = Играть
title-modes = Режимы
title-learn = Обучение
title-your-games = Ваши игры
title-settings = Настройки
title-quit = Выход
title-waits-game = Игра дня
title-waits-game-streak = Игра дня: продлите серию в { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
title-waits-puzzle = Новая задача
title-waits-puzzle-streak = Задача: продлите серию в { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
title-waits-mistakes = Исправить { $count ->
        [one] { $count } ошибку
        [few] { $count } ошибки
        [many] { $count } ошибок
       *[other] { $count } ошибки
    }
title-waits-nothing = Всё сделано. Новая игра — завтра.
today-title = Сегодня
today-puzzle = Задача дня
today-puzzle-open = Ещё не решена
today-puzzle-solved = Решена
today-mistakes = Ваши ошибки
today-mistakes-due = На сегодня: { $count }
daily-title = Игра дня
daily-rule = Сегодня у всех одни и те же фигуры. В зачёт идёт лучшая попытка.
daily-first-pieces = Первые фигуры дня
daily-start-streak = Доиграйте, чтобы начать серию.
daily-keep-streak = Доиграйте, чтобы продлить серию в { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }.
daily-streak = Серия: { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
daily-tries =
    { $count ->
        [1] Первая попытка
        [one] Лучшая из { $count } попытки
        [few] Лучшая из { $count } попыток
        [many] Лучшая из { $count } попыток
       *[other] Лучшая из { $count } попыток
    }
daily-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
daily-chart-about = Высота стека. Цветом показаны самые крупные очистки.
daily-weekday =
    { $day ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
daily-best-try = Лучшая попытка
daily-not-best = Не лучшая попытка
daily-not-finished = Не пройдена
daily-try-again = Можно сыграть ещё раз
daily-copy = Копировать итог
daily-copied = Результат скопирован. Вставьте его в чат.
daily-message-title = Игра дня в Minofall, { $date }
hint-change = Изменить
hint-play = Играть
no-record-yet = Рекорда нет
no-gravity = Без падения
fumen-title = Фумен
fumen-about = Фумен — это поле, которым делятся в виде кода. В нём может быть несколько страниц.
fumen-turn-page = Листать
fumen-build = Построить
fumen-build-mirrored = Построить зеркально
fumen-play = Играть с этой страницы
fumen-page-number = { $number } из { $count }
fumen-page = Страница
fumen-no-comment = На этой странице нет комментария.
fumen-hold = Холд
fumen-next = Очередь
queue-not-a-piece = Фигуры — это I, O, T, S, Z, J и L
queue-full = Больше фигур добавить нельзя
queue-bag = Мешок { $number }
queue-title = Выберите фигуры
queue-help = Введите или выберите мышью нужные фигуры, начиная с текущей. За ними пойдут случайные.
invaders-ships =
    { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
        [many] { $count } кораблей
       *[other] { $count } корабля
    }
invaders-designs =
    { $count ->
        [one] { $count } общий чертёж
        [few] { $count } общих чертежа
        [many] { $count } общих чертежей
       *[other] { $count } общих чертежа
    }
invaders-hit = Сбито: { $count }
invaders-flyweights-about = Легковес — это один чертёж, общий для многих кораблей. Даже огромному флоту хватает десяти.
invaders-flyweights = Легковесы
invaders-rows = Ряды
invaders-columns = Столбцы
invaders-start = Старт
invaders-stop = Стоп
invaders-restart = Заново
invaders-exit = Выход
invaders-won = Все корабли сбиты
invaders-won-time = Город спасён за { $time }
invaders-lost = Пришельцы высадились
invaders-lost-ships =
    { $count ->
        [one] Прорвался { $count } корабль
        [few] Прорвались { $count } корабля
        [many] Прорвалось { $count } кораблей
       *[other] Прорвались { $count } корабля
    }
invaders-how-to-start = Выберите «Старт», чтобы начать шоу
invaders-stopped = Остановлено
