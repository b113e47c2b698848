### Model-translated from English. The terms are in glossary.md.

box-hold = ХОЛД
box-next = ДАЛЕЕ
callout-back-to-back =
    { $count ->
        [0] Бэк-ту-бэк
        [1] Бэк-ту-бэк
       *[other] Бэк-ту-бэк ×{ $count }
    }
callout-surge = Заряд +{ $rows }
callout-combo = Комбо { $count }
hold-to-restart = Держите для перезапуска
box-so-far = ВСЕГО
box-hint = СОВЕТ
box-keys = КЛАВИШИ
main-menu = Главное меню
hint-leave = Выйти
place-of = { $place } из { $count }
unranked-second-try = Вторая попытка, вне зачёта
unranked-chosen-pieces = Свои фигуры, вне зачёта
record-beaten-by = Рекорд +{ $lead }
copied-position = Позиция скопирована как фумен
copied-line = Ходы скопированы как фумен
copied-game = Игра скопирована как фумен
cannot-paste = Не удалось вставить: { $cause }
cannot-copy = Не удалось скопировать: { $cause }
pause-title = Пауза
pause-resume = Продолжить
pause-settings = Настройки
pause-finish = Завершить игру
stat-score = Очки
stat-level = Уровень
stat-lines = Линии
stat-time = Время
stat-time-left = Осталось
stat-rows-left = Ещё рядов
stat-lines-left = Ещё линий
stat-pieces = Фигуры
stat-pace = Фигур/с
stat-keys-per-piece = Наж./фиг.
stat-wasted-keys = Лишние наж.
stat-finesse = Финесс
stat-attack = Атака
stat-attack-rate = Атака/мин
stat-attack-per-piece = Атака/фиг.
stat-versus-score = Очки VS
stat-received = Получено
stat-cancelled = Погашено
stat-dug = Раскопано
stat-back-to-back = Бэк-ту-бэк
stat-surge = Заряд
stat-best-back-to-back = Лучший B2B
stat-fours = Квады
stat-since-i = Фигур без I
stat-longest-without-i = Макс. без I
stat-burns = Сожжено
stat-tap-rate = Наж./с
stat-projection = Прогноз
stat-at-level = На ур. { $level }
stat-grade = Ранг
stat-par = Срок на доп. ранг
stat-rise-gap = Ряд раз в
stat-best-combo = Макс. комбо
prompt-fill-row = Заполните ряд, и он исчезнет
prompt-rotate = Поверните фигуру как нужно
prompt-drop = Сбросьте фигуру сразу
prompt-hold = Отложите фигуру на потом
race-title = РЕКОРД
race-no-split = Линий нет
race-ahead = впереди
race-even = вровень
race-behind = позади
step-to-the-floor = До дна
step-to-the-wall = До стены
step-times = { $action } × { $times }
step-long-press = Зажать
step-long-beside-key = (долго)
practice-start-empty = Пустой стакан
practice-pages =
    { $count ->
        [one] { $count } страница
        [few] { $count } страницы
        [many] { $count } страниц
       *[other] { $count } страницы
    }
practice-paint-with = Кисть
practice-back-to-game = Вы вернулись в прошлую игру
practice-no-room = Для мусора больше нет места
analysis-thinking = Расчёт
analysis-perfect-clear = Полная очистка!
analysis-no-perfect-clear = Полной очистки не видно
analysis-clear-in = PC за { $count ->
        [one] { $count } фигуру
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигуры
    }
analysis-best = Лучший
analysis-next-best = Запасной
analysis-with-hold = { $worth } (холд)
trainer-title = Финесс
trainer-streak = Подряд
trainer-clean = Верно
trainer-missed = Неверно
trainer-task = Ставьте каждую фигуру на контур за минимум нажатий.
trainer-wrong-place = Не то место
trainer-too-many-keys =
    { $count ->
        [one] { $count } лишнее нажатие
        [few] { $count } лишних нажатия
        [many] { $count } лишних нажатий
       *[other] { $count } лишних нажатия
    }
trainer-shortest-way = Кратчайший путь:
player-you-second-try = Вы, попытка 2
player-with-handicap = { $name } · мусор { $percent }%
ready = Готово
ready-title = Проверка клавиш
ready-no-key = Не задано
ready-press-drop = Когда будете готовы, нажмите хард-дроп
ready-start-now = Начать
remote-left = { $name } покидает матч
remote-disconnected = { $name } не на связи
remote-ready = { $name } хочет сыграть ещё
remote-games-differ = Игры разошлись
remote-in-doubt = Результат может быть неверным
remote-reconnecting = Ждём связи ещё { $seconds } с
remote-behind = Игра соперника отстаёт
remote-way-back = Если игра у друга закрылась, можно войти по этому коду.
remote-copy-invitation = Копировать приглашение
remote-go-back-to-copy = Вернитесь, чтобы скопировать.
remote-unfinished-round = Прерванный раунд — в разделе «Ваши игры»
exercise-your-move = Ваш ход
exercise-try-again = Ещё раз
exercise-hint = Подсказка
exercise-hint-place = Поставьте фигуру на контур. Нужные клавиши показаны справа.
exercise-hint-hold = Уберите эту фигуру в холд, а другую поставьте на контур. Нужные клавиши показаны справа.
exercise-watch = Смотрите
exercise-watch-then-try = Посмотрите и повторите
exercise-then-your-turn = Потом ваш ход.
exercise-solved = Решено
exercise-goal = Цель. { $goal }
exercise-help-costs = Подсказка или отмена хода считается ошибкой.
exercise-leaving-costs = Отмена хода, перезапуск или выход теперь считаются ошибкой.
exercise-show-me = Показать
exercise-skip = Пропуск
exercise-next = Далее
exercise-later = Позже
exercise-give-up = Сдаться
exercise-next-lesson = Следующий урок
exercise-lesson-done = Урок пройден
exercise-lessons-done = Пройдено уроков
exercise-step-of = Шаг { $place } из { $count }
card-comes-back = Повтор
card-comes-back-in =
    { $days ->
        [1] Завтра
        [one] Через { $days } день
        [few] Через { $days } дня
        [many] Через { $days } дней
       *[other] Через { $days } дня
    }
card-learned = Нет: выучено
drill-new-pieces = Новые фигуры
drill-built = Опенер построен
drill-part = Часть { $part }
drill-part-mirrored = Часть { $part }, зеркально
drill-clean-builds = Без ошибок
drill-success-rate = Успешность
drill-latest-tries = Из последних
puzzle-your-rating = Ваш рейтинг
puzzle-rating-change = Изменение
puzzle-seen-before = Уже была
puzzle-its-rating = Рейтинг задачи
puzzle-days-in-a-row = Дней подряд
puzzle-rush-note = Штурм
puzzle-rush-solved = Решено
puzzle-rush-mistakes = Ошибки
mouse-invitation = Чтобы играть мышью, кликните по стакану.
mouse-drop = Клик: дроп
mouse-rotate = Колесо: поворот
mouse-soft-drop = Зажать: опустить
mouse-hold = СКМ: холд
mouse-plays = Игра мышью
