### Model-translated from English. The terms are in glossary.md.

review-title = Разбор
review-tab-moves = Ходы
review-tab-time = Время
review-grading = Оценка ходов…
review-no-pieces = Не поставлено ни одной фигуры, разбирать нечего.
review-chart = Надёжность стека
review-chance = Шанс победы
review-cancelled = Погашено { $rows }
review-attack = Атака { $rows }
review-received = Получено { $rows }
review-lessons = Здесь { $count ->
        [1] один поучительный ход
        [one] { $count } поучительный ход
        [few] { $count } поучительных хода
        [many] { $count } поучительных ходов
       *[other] { $count } поучительных хода
    }.
review-grade-count = { $grade } { $count }
review-opener = Опенер: { $opener }
review-you-played = Ваш ход
review-they-played = Ходит { $name }
review-best-move = Лучший ход
review-best-move-hold = Лучший: через холд
review-better = Лучше
review-better-hold = Лучше: через холд
review-in-the-game = В игре
review-with-best-moves = При лучших ходах
review-game-ended = Конец игры
rings-covered = Накрыто
rings-hole = Дыра
rings-blocked = Закрыто
rings-open = Открыто
rings-t-spin = Для T
rings-for-i = Для I
rings-hard = Неудобно
rings-to-fill = Заполнить
rings-fixed = Дыры нет
review-clears-lines = Убирает линии
review-piece-at = Фигура { $piece } · { $time }
review-fine-move = Сильный ход
review-opener-move = Опенер
review-turning-point = После этого хода играть стало гораздо труднее.
review-spike = Здесь был спайк.
review-part-of-opener = Этот ход — часть известного опенера: { $opener }.
review-nothing-wrong = С этим ходом всё в порядке.
review-covers-anyway = Этот ход накрывает пустую клетку, но хода заметно лучше не было.
review-roof = Этот ход строит крышу для будущего T-спина.
review-keys = Клавиши
review-alternative = Или сюда
review-alternative-hold = Или через холд
review-no-alternative = Все другие места намного хуже.
review-retry = Переиграть
review-next-mistake = След. ошибка
review-hint-moments = Важные ходы
review-hint-what-follows = Что дальше
review-hint-next-piece = След. ход
review-hint-previous-piece = Пред. ход
review-hint-lessons = Выводы
review-hint-details = Детали
review-hint-figures = Сравнить
review-hint-other-tab = Вкладка
review-hint-other-player = Другой игрок
compare-round = Этот раунд
compare-match = Этот матч
compare-recent =
    { $count ->
        [1] Последний раунд
        [one] Последний { $count } раунд
        [few] Последние { $count } раунда
        [many] Последние { $count } раундов
       *[other] Последние { $count } раунда
    }
compare-opponents = Соперники
compare-attack = Атака на фигуру
compare-digging = Раскопано на фигуру
compare-pace = Фигур в секунду
time-other-page = Листать
time-lost = Потеряно из { $time }
time-slowest-pieces = Самые долгие ходы
time-no-slow-piece = Долгих ходов не было.
time-waiting = Раздумья
time-moving = Движение
time-splits-lines = Секунд на десять линий
time-splits-rows = Секунд на десять рядов
time-no-pieces = Фигур не поставлено.
time-this-game = Эта игра
time-your-best = Ваш рекорд
time-is-your-best = Это ваш рекорд
time-none-cleared = Очисток нет
time-cut-short = { $from }–{ $to }, не до конца
time-no-wasted-keys = Нет. Каждая фигура поставлена за минимум нажатий.
time-place = Место
time-times = Раз
time-you-pressed = Вы нажали
time-shorter = Короче
time-just-drop = Просто дроп
time-key-held = долго
