### Model-translated from English. The terms are in glossary.md.

language-name = Русский
thousands-separator = { "\u00A0" }
decimal-separator = ,
number = { $number }
percent = { $number }%
seconds = { $number } с
date-and-time = { $day }.{ $month }.{ $year } { $hour }:{ $minute }
no-date = Без даты
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
milliseconds = { $number } мс
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }
count-lines =
    { $count ->
        [one] { $count } линия
        [few] { $count } линии
        [many] { $count } линий
       *[other] { $count } линии
    }
count-rows =
    { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
        [many] { $count } рядов
       *[other] { $count } ряда
    }
count-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    }
level-number = Уровень { $level }
back = Назад
cancel = Отмена
close = Закрыть
done = Готово
on = Вкл.
off = Выкл.
hint-choose = Выбор
hint-select = ОК
hint-more = Ещё
hint-move = Сдвиг
hint-rotate = Поворот
hint-half-turn = 180°
hint-type = Ввод
hint-erase = Стереть
hint-type-number = Ввод числа
hint-type-time = 100 — в мс, 6f — в кадрах
typing-needs-number = Введите число
typing-needs-time = Введите число, например 100 или 6.5f
typing-most = Не больше { $most }
typing-most-millis = Не больше { $most } мс
typing-rounded = Округлено до целого
typing-too-long = Не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
        [many] { $most } символов
       *[other] { $most } символов
    }
action-left = Влево
action-right = Вправо
action-soft-drop = Софт-дроп
action-hard-drop = Хард-дроп
action-rotate-right = По часовой
action-rotate-left = Против часовой
action-rotate-180 = Поворот 180°
action-hold = Холд
action-of-player = { $action } (игрок { $player })
shortcut-pause = Пауза
shortcut-restart = Заново
shortcut-mute = Без звука
shortcut-full-screen = Весь экран
shortcut-undo = Отменить
shortcut-redo = Вернуть
shortcut-hint = Подсказка
shortcut-analysis = Анализ
shortcut-set-queue = Очередь
shortcut-add-garbage = Ряд мусора
shortcut-solve = Решатель
shortcut-mirror = Отразить
shortcut-copy = Копировать
shortcut-paste = Вставить
shortcut-review = Разбор
shortcut-take-over = Играть отсюда
shortcut-play-this-game = Те же фигуры
shortcut-keep-the-rules = Сохранить правила
key-space = Пробел
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-left = Влево
key-right = Вправо
key-up = Вверх
key-down = Вниз
key-left-shift = Лев. Shift
key-right-shift = Прав. Shift
key-left-ctrl = Лев. Ctrl
key-right-ctrl = Прав. Ctrl
key-left-alt = Лев. Alt
key-right-alt = Прав. Alt
key-with-ctrl = Ctrl+{ $key }
key-stick = Стик
sound-on = Звук включён
sound-off = Звук выключен
pad-unplugged = Геймпад отключён
mode-classic = Классика
mode-marathon = Марафон
mode-sprint = Спринт
mode-ultra = Ультра
mode-dig = Раскопки
mode-shortris = Shortris
mode-practice = Практика
mode-zen = Дзен
mode-versus = Дуэль
mode-retro = Ретро
mode-master = Мастер
mode-survival = Выживание
mode-custom = Своя игра
mode-with-length = { $mode } { $length }
mode-endless = { $mode } без конца
length-endless = Без конца
two-players = Два игрока
about-classic = Играйте до проигрыша. Скорость растёт каждые десять линий. Очки — только за линии.
about-marathon = Уберите { $count ->
        [one] { $count } линию
        [few] { $count } линии
        [many] { $count } линий
       *[other] { $count } линии
    } на растущей скорости. T-спины и комбо дают больше очков.
about-marathon-endless = Играйте до проигрыша на растущей скорости. T-спины и комбо дают больше очков.
about-sprint = Уберите { $count ->
        [one] { $count } линию
        [few] { $count } линии
        [many] { $count } линий
       *[other] { $count } линии
    } как можно быстрее.
about-ultra = Наберите как можно больше очков за две минуты.
about-dig = Уберите { $count ->
        [one] { $count } серый ряд
        [few] { $count } серых ряда
        [many] { $count } серых рядов
       *[other] { $count } серых ряда
    } мусора как можно быстрее. В каждом ряду одна дыра.
about-shortris = Очень простая игра: четыре цвета, нет холда и не видно следующей фигуры.
about-practice = Играйте с отменой ходов и подсказками или задайте свою позицию.
about-zen = Играйте сколько хотите и в своём темпе. Проиграть нельзя.
about-versus = Убирайте линии, чтобы слать боту серые ряды мусора. Переполните его стакан и победите.
about-retro = Точные правила консольной игры 1989 года: без холда, тени и хард-дропа.
about-master = Уберите 200 линий на высшей скорости. Каждые 20 линий дают ранг, а если быстро — два.
about-survival = Серые ряды мусора поднимаются всё быстрее. Продержитесь как можно дольше.
about-custom = Задайте все правила сами или возьмите готовые, например невидимый стек.
ranked-by-score = Зачёт по очкам
ranked-by-time = Зачёт по времени
ranked-by-endurance = Зачёт по времени выживания
ranked-by-grade = Зачёт по рангу
ranked-by-wins = Зачёт по победам
ranked-by-nothing = Вне зачёта
not-ranked = вне зачёта
best-result = Рекорд { $result }
result-won = Победа
result-lost = Проигрыш
result-draw = Ничья
result-unfinished = Прервана
grade = Ранг { $grade }
you-win-match = Вы выиграли матч
you-win-round = Вы выиграли раунд
you-lose-match = Вы проиграли матч
you-lose-round = Вы проиграли раунд
wins-match = { $name } выигрывает матч
wins-round = { $name } выигрывает раунд
unfinished-game-filed = Прерванная игра ({ $mode }) — в разделе «Ваши игры»
clear-plain =
    { $lines ->
        [1] Сингл
        [2] Дабл
        [3] Трипл
       *[4] Четыре линии
    }
clear-spin =
    { $lines ->
        [0] { $piece }-спин
        [1] { $piece }-спин сингл
        [2] { $piece }-спин дабл
        [3] { $piece }-спин трипл
       *[4] { $piece }-спин квад
    }
clear-mini-spin = Мини { $piece }-спин
clear-perfect = Полная очистка
player-number = Игрок { $number }
player-you = Вы
player-friend = Ваш друг
player-cpu = Бот { $level }
player-rival-at-speed = { $name } ({ $speed }/с)
waiting-for = Ждём: { $name }
waiting-for-friend = Ждём вашего друга
ping = Пинг { $millis } мс
handicap = Сила атаки: { $first } — { $first_sends }%, { $second } — { $second_sends }%
leave-match-again = Нажмите ещё раз, чтобы выйти из матча
left-match = Вы вышли из матча
invitation =
    Сыграем в Minofall? Выберите «Два игрока», затем «Войти» и вставьте это сообщение целиком. Если Minofall его не примет, обновите игру.
    Код: { $code }
invitation-nearby =
    Сыграем в Minofall? Выберите «Два игрока», затем «Войти» и вставьте это сообщение целиком. Это сработает только в моей сети или Wi-Fi. Если Minofall его не примет, обновите игру.
    Код: { $code }
invitation-copied = Приглашение скопировано
chart-latest-and-best = Сейчас { $latest } · рекорд { $best }
chart-average = Среднее { $average }
rules-no-goal = Без цели
rules-every = Раз в { $time }
rules-faster-by-lines =
    { $count ->
        [1] Быстрее с каждой линией
        [one] Быстрее раз в { $count } линию
        [few] Быстрее раз в { $count } линии
        [many] Быстрее раз в { $count } линий
       *[other] Быстрее раз в { $count } линии
    }
rules-faster-by-seconds = Быстрее раз в { $count } с
rules-four-wide = 4-вайд
rules-invisible = Невидимка
rules-starting-garbage =
    { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
        [many] { $count } рядов
       *[other] { $count } ряда
    } мусора
rules-rising = Ряд раз в { $time }
rules-rising-faster = Ряд раз в { $time }, затем чаще
rules-messiness = Разброс { $percent }%
rules-no-hold = Без холда
rules-previews =
    { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигуры
    } в очереди
rules-no-ghost = Без тени
rules-lock-delay = Фиксация за { $millis } мс
rules-clear-pause = Пауза после очистки
rules-random-pieces = Случайные фигуры
rules-retro-pieces = Фигуры Ретро
rules-no-kicks = Без киков
rules-retro-rotation = Вращение Ретро
rules-classic-scoring = Очки Классики
rules-retro-scoring = Очки Ретро
