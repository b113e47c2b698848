### Model-translated from English. The terms are in glossary.md.

library-title = Ваши игры
library-records = Рекорды
library-replays = Реплеи
library-progress = Прогресс
library-imported = Импорт
library-mode = Режим
library-all-modes = Все режимы
library-order = Порядок
library-by-date = По дате
library-by-mode = По режиму
library-by-result = По итогу
library-length = Длина
library-rules = Правила
library-unnamed-rules = Без имени
library-ranked-by = По
library-fewest-pieces = Числу фигур
library-least-time = Времени
library-games-from = Откуда
library-from-anywhere = Все игры
library-from-here = Minofall
library-from-imports = TETR.IO
library-page = Стр.
library-import = Импорт реплеев
library-not-imported = Не добавлено: { $count }
library-change = Изменить
library-watch = Смотреть
library-open = Открыть
library-delete = Удалить
library-next-tab = Вкладка
library-date = Дата
library-game = Игра
library-result = Итог
library-lines = Линии
library-time = Время
library-pieces-a-second = Фигур/с
library-attack-a-minute = Атака/мин
library-versus-score = VS
library-accuracy = Точность
library-opponent = Соперник
library-matches-won = Победы
library-matches-lost = Поражения
library-retro-level = Ретро, ур. { $level }
library-count-pieces =
    { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигуры
    }
library-count-games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
        [many] { $count } игр
       *[other] { $count } игры
    }
library-last-board = Конец игры
library-no-replays = Здесь хранятся все игры: законченные и прерванные после первых десяти секунд.
library-no-records = Здесь появятся десять ваших лучших игр в режиме «{ $mode }».
library-unranked = В режиме «{ $mode }» нет рекордов. Его игры — на вкладке «Реплеи».
library-no-imports = Играете в TETR.IO? Сохраните там реплей и перетащите файл в это окно. Здесь его можно посмотреть и разобрать.
library-unopened = { $file }: { $cause }
library-delete-question = Удалить эту игру?
library-delete-game = Её реплей и результат будут удалены. Отменить это нельзя.
library-delete-import = Удалится только копия в Minofall. Файл можно импортировать снова.
library-keep-it = Оставить
library-delete-it = Удалить
chart-score = Очки
chart-time = Время
chart-lasted = Время игры
chart-grade = Ранг
chart-accuracy = Точность
chart-pace = Фигур в секунду
chart-pieces = Фигуры
chart-lines = Линии
chart-faults = Лишние наж./фиг.
chart-attack-a-minute = Атака в минуту
chart-attack-a-piece = Атака на фигуру
chart-versus-score = VS (атака+мусор)
chart-received = Получено рядов/мин
chart-cancelled = Погашено рядов/мин
chart-dug = Раскопано/мин
chart-back-to-back = Лучший бэк-ту-бэк
chart-no-games = Каждая законченная игра в режиме «{ $mode }» добавит сюда точку.
chart-no-accuracy = Здесь видно, насколько ваши ходы близки к лучшим. Каждая разобранная игра добавит точку.
total-heading = Во всех режимах
total-games = Игры
total-time = Время в игре
total-pieces = Фигуры
total-lines = Линии
total-attack = Атака
total-keys = Нажатия
viewer-play = Пуск
viewer-pause = Пауза
viewer-step = Шаг
viewer-speed = Темп
viewer-copy-position = Копия позиции
viewer-copy-game = Копия игры
viewer-swap-sides = Смена сторон
viewer-what-a-fumen-is = Копия — это фумен: текст, который можно отправить другу или вставить в Практику.
viewer-copy-differs = Итоги этой стороны расходятся с файлом, поэтому она не скопирована.
shortcut-share = Поделиться
purpose-share = В итогах, реплее или разборе создаёт картинку, GIF или ссылку для друга.
share-title = Показать другу
share-copy-picture = Копировать картинку
share-copy-picture-about = Потом её можно вставить в чат.
share-save-picture = Сохранить картинку
share-save-picture-about = Она появится среди ваших изображений как файл PNG.
share-make-gif = Создать GIF
share-make-gif-about = GIF — это короткий ролик для чата. Начало и конец выбираете вы.
share-save-gif = Сохранить GIF
share-save-gif-about = GIF — это короткий ролик для чата. В нём будут оба стакана, ход за ходом.
share-copy-link = Копировать ссылку
share-copy-link-about = Она покажет каждый ход в браузере. Minofall другу не нужен.
share-saving = Сохранение. Это может занять несколько секунд.
share-saved = Сохранено: { $path }
share-copied-picture = Картинка скопирована
share-copied-link = Ссылка для браузера скопирована
share-not-copied = В этой системе Minofall не может скопировать картинку. Но её можно сохранить.
share-not-made = Не удалось создать картинку.
clip-start = Начало
clip-end = Конец
clip-save = Сохранить GIF
clip-stretch = GIF: с { $from } до { $to }
clip-about = В GIF войдёт отмеченная часть полосы. Перейдите к любому моменту и сделайте его началом или концом.
setting-fumen-links = Копировать ссылкой
setting-fumen-links-help = Поле копируется как ссылка, которая открывается в браузере.
