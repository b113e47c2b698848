### Model-translated from English. The terms are in glossary.md.

command-cannot-write = Не удалось записать вывод: { $cause }
command-progress = { $done } ({ $percent }%), осталось около { $seconds } с
command-placements-done = Ходов: { $done } из { $total }
command-queues-done = Очередей: { $done } из { $total }
command-sequences-done = Последовательностей пока: { $count }
listing-no-opponent = В этой игре не было соперника.
listing-placement = { $piece } { listing-facing }, { verdict-columns }{ $spin ->
        [mini] , мини-спин
        [full] , спин
       *[none] { "" }
    }
listing-facing =
    { $facing ->
        [east] смотрит вправо
        [south] смотрит вниз
        [west] смотрит влево
       *[north] смотрит вверх
    }
listing-fault = { $grade }. { $reason } Лучше: { $best }
listing-book = { $grade }. Опенер: { $opener }
listing-fine-move = Фигура { $number }: сильный ход
listing-moment = Фигура { $number }: { $grade }
listing-turning-point = Фигура { $number }: { $grade }. Здесь игра пошла не так.
listing-spike = Фигура { $number }: { $grade }. Здесь был спайк.
listing-played = Сыграно
listing-better = Лучше
listing-contest = Шанс победы: { $chance }. Входящий мусор: { $pending }. Высота у соперника: { $height }, его входящий мусор: { $theirs }.
listing-keys = Клавиши: { $keys }
listing-then = Затем: { $placements }
listing-alternative = Или: { $placement } ({ $worth })
listing-opener = Опенер: { $opener }.
listing-accuracy = Точность { $percent }% ({ $grades })
listing-grade-count = { $grade } { $count }
listing-key-left = влево
listing-key-right = вправо
listing-key-down = на ряд вниз
listing-key-to-left = влево до упора
listing-key-to-right = вправо до упора
listing-key-soft-drop = софт-дроп
listing-key-hard-drop = хард-дроп
listing-key-rotate-right = поворот по часовой
listing-key-rotate-left = поворот против часовой
listing-key-rotate-180 = поворот 180°
listing-key-hold = холд
listing-time = Время: { $seconds } с на { $pieces ->
        [one] { $pieces } фигуру
        [few] { $pieces } фигуры
        [many] { $pieces } фигур
       *[other] { $pieces } фигуры
    }
listing-split-lines = Линии { $from }–{ $to }
listing-split-garbage = Ряды мусора { $from }–{ $to }
listing-split-pieces =
    { $pieces ->
        [one] { $pieces } фигура
        [few] { $pieces } фигуры
        [many] { $pieces } фигур
       *[other] { $pieces } фигуры
    }{ $whole ->
        [no] { " " }(не до конца)
       *[yes] { "" }
    }
listing-hesitations = Самые долгие раздумья
listing-hesitation = { $first } с до первого нажатия, всего { $total } с
listing-wasted-keys = Лишних нажатий: { $count }
listing-shorter = Вы нажали: { $pressed }. Короче: { $shorter }.
listing-no-keys-needed = Вы нажали: { $pressed }. Хватило бы одного дропа.
listing-costs = Потеряно времени: { $costs }
listing-cost = { $cause } { $seconds } с
autoplay-taps = Нужно целое число от { $least } до { $most }.
solve-no-queue = Нет очереди. Задайте её через --queue, например --queue '*p7'.
solve-no-effect = { $option } в комментарии страницы здесь ничего не меняет.
solve-queue-in-comment = Очередь из комментария страницы нельзя использовать.
perft-bad-letter = В очереди есть «{ $character }», а допустимы только I O T S Z J L.
perft-length = Число фигур в очереди должно быть от 1 до { $most }.
solve-no-such-page = Страницы { $page } нет. Последняя страница — { $last }.
solve-too-many-lines = В первой строке поля, «{ $line }», слишком большое число линий.
solve-unknown-option = В комментарии страницы есть параметр { $option }, который solve не принимает.
solve-option-without-value = В комментарии страницы есть параметр { $option } без значения.
solve-option-value = В комментарии страницы указано { $option } { $value }, а solve принимает там только: { $values }
solve-option-twice = В комментарии страницы параметр { $option } указан второй раз.
solve-stray-word = В комментарии страницы среди параметров есть «{ $word }».
solve-not-locked = Страница не фиксирует свою фигуру, поэтому её нет на поле.
solve-not-in-quiz = Фигуры этой страницы нет среди тех, что предлагает её квиз, поэтому в квизе остаются все фигуры.
solve-stack-too-high = Высота стека — { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
        [many] { $rows } рядов
       *[other] { $rows } ряда
    }, а это больше, чем нужно убрать линий.
solve-uneven-cells = Число пустых клеток в линиях — { $cells }, а оно должно делиться на четыре.
solve-too-few-pieces = Чтобы заполнить линии, нужно фигур: { $needed }, а в очереди их { $given }.
solve-lines-limit = Число линий в полной очистке может быть от 1 до { $most }, а не { $lines }.
solve-pieces-limit = Чтобы заполнить линии, нужно фигур: { $needed }, а решатель ставит не больше { $most }.
solve-queues-limit = Очередей для перебора: { $queues }, а предел для { $lines ->
        [one] { $lines } линии
        [few] { $lines } линий
        [many] { $lines } линий
       *[other] { $lines } линий
    } — { $most }.
pattern-empty = Шаблон пуст.
pattern-length = Длина шаблона «{ $pattern }» — { $length }, а первого — { $first }, но все должны быть одной длины.
pattern-too-many-queues = Очередей больше 10^{ $power }.
pattern-too-intricate = Шаблонов или их пересечений слишком много для подсчёта.
pattern-part = В шаблоне «{ $pattern }» стоит «{ $character }» там, где нужно одно из I O T S Z J L, * или [.
pattern-letter = В шаблоне «{ $pattern }» в скобках есть «{ $character }», а допустимы только I O T S Z J L.
pattern-twice = В шаблоне «{ $pattern }» { $piece } стоит дважды в одной паре скобок.
pattern-unclosed = В шаблоне «{ $pattern }» есть [ без ].
pattern-no-piece = В шаблоне «{ $pattern }» есть скобки, которые не допускают ни одной фигуры.
pattern-number = В шаблоне «{ $pattern }» после p нужно число от 1 до { $most }.
pattern-too-long = Шаблон «{ $pattern }» длиннее { $most ->
        [one] { $most } фигуры
        [few] { $most } фигур
        [many] { $most } фигур
       *[other] { $most } фигур
    }.
language-started = Файлы теперь в { $folder }. Правьте их там и выберите язык в настройках.
language-model-translated = { $name } (переведён моделью)
language-translated = Сообщений в { $folder }: { $count } из { $all }.
export-bad-name = Имя должно заканчиваться на .png или .gif.
export-bad-time = Укажите число секунд, например 12 или 7.5.
export-times-for-clip = --from и --to нужны только для .gif. В .png показан итог игры.
export-backwards = Время --to должно быть позже начала ролика.
export-after-end = Время --from должно быть раньше конца игры, а она длится { $length }.
export-too-long = Ролик длился бы { $length }, а предел — { $most }. Выберите часть через --from и --to.
export-over-input = --out указывает на сам реплей. Выберите другое имя.
