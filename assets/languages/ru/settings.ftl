### Model-translated from English. The terms are in glossary.md.

setting-handling-preset = Пресет управления
setting-handling-preset-help = Вы сами задали скорости на вкладке «Управление».
setting-das = Задержка повтора (DAS)
setting-das-help = Сколько держать «влево» или «вправо», чтобы фигура поехала сама.
setting-arr = Шаг повтора (ARR)
setting-arr-help = Время каждого следующего шага. При 0 фигура прыгает к стене.
setting-soft-drop = Скорость софт-дропа
setting-soft-drop-help = Во сколько раз быстрее падает фигура, пока зажат софт-дроп.
setting-hard-drop = Хард-дроп
setting-hard-drop-help = «Сразу» тут же фиксирует фигуру. «Плавно» даёт двигать её в полёте.
setting-misdrop-guard = Защита от мисдропа
setting-misdrop-guard-help = На это время хард-дроп отключён, если фигура зафиксировалась сама.
setting-das-cut = Пауза новой фигуры (DAS cut)
setting-das-cut-help = Как долго уже зажатая клавиша не двигает новую фигуру.
setting-das-cancel = Сброс повтора (DAS cancel)
setting-das-cancel-help = При смене направления задержка повтора начинается заново.
setting-rotation-cut = Пауза поворота (DCD)
setting-rotation-cut-help = Как долго зажатая клавиша ждёт после поворота у стены.
setting-initial-rotation = Поворот заранее (IRS)
setting-initial-rotation-help = Пока зажата клавиша поворота, новые фигуры появляются повёрнутыми.
setting-initial-hold = Холд заранее (IHS)
setting-initial-hold-help = Пока зажата клавиша холда, новая фигура сразу уходит в холд.
setting-start-level = Начальный уровень
setting-start-level-help = С него начинаются Классика и Марафон. Чем выше, тем быстрее.
setting-ghost = Тень фигуры
setting-ghost-help = Показывает контур там, куда упадёт фигура.
setting-grid = Сетка
setting-grid-help = Показывает тонкие линии между клетками.
setting-next-pieces = Следующие фигуры
setting-next-pieces-help = Сколько следующих фигур вы видите.
setting-race = Гонка с рекордом
setting-race-help = В Спринте, Раскопках и Ультре рядом идёт ваша лучшая игра.
setting-controller = Кнопки на экране
setting-controller-help = Показывает кнопки для игры мышью.
setting-strip = Показ действий
setting-strip-help = Показывает ваши последние действия значками.
setting-retro-taps = Темп нажатий в Ретро
setting-retro-taps-help = Как часто вы можете жать «влево» или «вправо». Разбор Ретро советует только ходы, доступные в этом темпе.
setting-retro-taps-auto = Как в игре
setting-retro-taps-rate = { $taps } в секунду
setting-language = Язык
setting-language-help = Русский текст переведён моделью. Чтобы исправить его, запустите «minofall language ru».
setting-language-system = Как в системе
setting-theme = Тема
setting-theme-help = Меняет цвета. У Shortris остаются свои.
setting-text-size = Размер текста
setting-text-size-help = Увеличивает текст и меню.
setting-joined-tiles = Слитные блоки
setting-joined-tiles-help = Рисует фигуру цельной, а не из четырёх квадратов.
setting-backdrop = Фоновая картинка
setting-backdrop-help = Показывает пейзаж позади игры. Он меняется с уровнем.
setting-patterns = Узоры
setting-patterns-help = Даёт каждой фигуре свой знак, если цвета трудно различить.
setting-reduced-motion = Меньше анимации
setting-reduced-motion-help = Отключает вспышки, шлейфы и другие подвижные эффекты.
setting-full-screen = Весь экран
setting-full-screen-help = Игра занимает весь экран.
setting-vsync = Vsync
setting-vsync-help = Убирает разрывы изображения, но добавляет небольшую задержку.
setting-frame-cap = Лимит кадров
setting-frame-cap-help = Максимум кадров в секунду. Скорость игры не меняется.
setting-music = Музыка
setting-music-help = Громкость музыки.
setting-effects = Звуки
setting-effects-help = Громкость ходов, очисток и меню.
setting-mute = Без звука
setting-mute-help = Выключает весь звук.
preset-own = Свой
setting-drop-glide = Плавно
setting-drop-instant = Сразу
setting-soft-drop-instant = Сразу
setting-controller-auto = При старте мышью
setting-controller-always = Всегда
setting-controller-never = Никогда
theme-dark = Тёмная
theme-light = Светлая
theme-high-contrast = Контрастная
setting-frame-cap-monitor = Как у экрана
setting-frame-cap-none = Без лимита
setting-time = { $millis } мс · { $frames } кадра
setting-times = { $factor }×
setting-frame-rate = { $count } в секунду
preset-relaxed = Спокойный
preset-standard = Обычный
preset-quick = Быстрый
preset-competitive = Турнирный
preset-relaxed-help = Пока зажата клавиша, фигура движется медленно, и её легко остановить.
preset-standard-help = Пока зажата клавиша, фигура движется как в большинстве современных игр.
preset-quick-help = Пока зажата клавиша, фигура стартует раньше и движется вдвое быстрее.
preset-competitive-help = Если зажать клавишу, фигура прыгает к стене или на дно.
tab-general = Общие
tab-handling = Управление
tab-game = Игра
tab-display = Экран
tab-keys = Клавиши
tab-shortcuts = Хоткеи
tab-pad = Пад
tab-pad-shortcuts = Пад: ещё
tab-general-help = Все изменения сразу действуют и сохраняются.
tab-handling-help = Как быстро движется фигура, пока зажата клавиша. Выберите пресет или введите свои числа.
tab-game-help = Что вы видите во время игры.
tab-display-help = Как выглядит игра.
tab-keys-help = Клавиши, которые двигают фигуру. На одно действие — до шести клавиш.
tab-player-help = Клавиши этого игрока при игре вдвоём на одной клавиатуре.
tab-shortcuts-help = Клавиши паузы, перезапуска, отмены хода и других команд.
tab-pad-help = Кнопки всех геймпадов. A — внизу, B — справа, X — слева, Y — вверху.
settings-try = Проверить
settings-reset-player = Взять управление из настроек
settings-reset = Сброс вкладки
settings-tab-number = Вкладка { $number } из { $count }
settings-player-title = Управление: { $name }
settings-trying-help = Поиграйте своими клавишами, чтобы проверить настройки.
settings-try-help = Проверьте эти настройки в маленькой игре.
settings-reset-player-help = Удаляет личные значения этого игрока.
settings-reset-help = Возвращает всё на этой вкладке к исходным значениям.
settings-change-tab = Сменить вкладку
keys-remove-all = Убрать все
settings-next-tab = Вкладка
settings-click-to-try = Кликните для проверки
keys-add-or-remove =
    { $pad ->
        [yes] Добавить/убрать кнопку
       *[no] Добавить/убрать клавишу
    }
keys-press =
    { $pad ->
        [yes] Нажмите кнопку…
       *[no] Нажмите клавишу…
    }
keys-none =
    { $pad ->
        [yes] Нет кнопки
       *[no] Нет клавиши
    }
keys-press-help =
    { $pad ->
        [yes] Нажмите новую кнопку, чтобы добавить её, или кнопку из списка, чтобы убрать.
       *[no] Нажмите новую клавишу, чтобы добавить её, или клавишу из списка, чтобы убрать.
    }
keys-conflict = Занято: { $other }
keys-conflict-help = На { $key } назначено ещё и «{ $other }». Сработает только одно из двух.
keys-needs-button = Нажмите кнопку геймпада, а не клавишу.
keys-needs-key = Нажмите клавишу на клавиатуре. Кнопки геймпада задаются на вкладке «Пад».
keys-unknown = Эта клавиша не подходит для Minofall. Нажмите другую.
keys-click-to-remove = Кликните по клавише, чтобы убрать её.
purpose-move = Сдвигает фигуру на один столбец. Зажмите, чтобы двигать дальше.
purpose-soft-drop = Ускоряет падение фигуры, но не фиксирует её.
purpose-hard-drop = Сбрасывает фигуру вниз и фиксирует её.
purpose-rotate-right = Поворачивает фигуру по часовой стрелке.
purpose-rotate-left = Поворачивает фигуру против часовой стрелки.
purpose-rotate-180 = Переворачивает фигуру.
purpose-hold = Откладывает фигуру на потом и выдаёт ту, что была отложена раньше.
purpose-pause = Ставит игру или реплей на паузу.
purpose-restart = Начинает игру заново.
purpose-mute = Выключает или включает весь звук.
purpose-full-screen = Переключает между окном и полным экраном.
purpose-undo = В Практике отменяет последний ход.
purpose-redo = В Практике возвращает отменённый ход.
purpose-hint = В Практике и Обучении показывает хорошее место для фигуры.
purpose-analysis = В Практике показывает три лучших места для каждой фигуры.
purpose-set-queue = В Практике позволяет выбрать следующие фигуры.
purpose-solve = В Практике показывает шанс полной очистки и путь к ней.
purpose-mirror = В Практике отражает стакан слева направо.
purpose-add-garbage = В Практике добавляет снизу серый ряд с одной дырой.
purpose-copy = Копирует поле как фумен — код, которым игроки делятся позициями.
purpose-paste = В Практике открывает фумен — код, которым игроки делятся позициями.
purpose-review = Показывает ваши хорошие ходы и ошибки в игре.
purpose-take-over = В реплее или разборе позволяет играть дальше с этого момента.
purpose-play-this-game = В реплее начинает новую игру с теми же фигурами.
purpose-keep-the-rules = В реплее режима «Своя игра» открывает правила, чтобы их сохранить.
purpose-more = Открывает меню всех остальных действий на экране.
