### Model-translated from English. The terms are in glossary.md.

learn-lessons = Уроки
learn-lessons-about = От первой линии до T-спинов
learn-openers = Опенеры
learn-openers-about = Сильные дебюты
learn-puzzles = Задачи
learn-puzzles-about = На рейтинг и на время
learn-daily = Задача дня
learn-daily-about = Лёгкая и трудная
learn-mistakes = Ваши ошибки
learn-mistakes-about = Переиграйте свои ходы
learn-drills = Упражнения
learn-drills-about = Полные очистки и защита
learn-drill-count = { $count ->
    [one] { $count } упражнение
    [few] { $count } упражнения
    [many] { $count } упражнений
   *[other] { $count } упражнения
    }
learn-lessons-done = Пройдено { $done } из { $all }
learn-opener-count = { $count ->
    [one] { $count } опенер
    [few] { $count } опенера
    [many] { $count } опенеров
   *[other] { $count } опенера
    }
learn-rating = Ваш рейтинг: { $rating }
learn-daily-solved = Решена
learn-streak = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
    } подряд
learn-daily-new = Есть новая
learn-mistakes-due = На повтор: { $count }
learn-mistakes-none = Пока нет
learn-mistakes-tomorrow = Ещё — завтра
learn-mistakes-later = Ещё через { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
    }
next-for-habit = ДАЛЕЕ · Урок по вашему слабому месту
next-in-course = ДАЛЕЕ · Следующий урок
next-basics = ДАЛЕЕ · Основы
next-halfway = Пройдено шагов: { $solved } из { $all }.
learn-continue = Дальше
learn-start = Начать
next-from-games = ДАЛЕЕ · Из ваших игр
next-mistakes = Исправьте { $count ->
    [one] { $count } ошибку
    [few] { $count } ошибки
    [many] { $count } ошибок
   *[other] { $count } ошибки
    }
next-daily = ДАЛЕЕ · Каждый день новая задача
next-daily-title = Задача дня
next-all-done = ДАЛЕЕ · На сегодня всё сделано
next-rated = Задачи вашего уровня
next-rated-about = Чем выше рейтинг, тем они труднее. Сейчас он { $rating }.
learn-take-lesson = Пройти урок
learn-solve-puzzles = Решать задачи
learn-weakness = Ваше слабое место
learn-no-weakness = Сыграйте пару игр. Minofall проверит ваши ходы и подскажет здесь, над чем работать.
learn-no-mistakes = Ошибок на повтор пока нет. Они появятся после новых игр
lessons-change-chapter = Сменить главу
lessons-start-over = Заново
lessons-done = Пройден
lessons-steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
    [many] { $count } шагов
   *[other] { $count } шага
    }
lessons-steps-done = Шагов: { $solved } из { $all }
lessons-first-step = Первый шаг
lessons-start = Начать урок
lessons-next-step = Следующий шаг
lessons-continue = Продолжить урок
openers-bag = { $number }. { $stage }
openers-ends-with-t-spin = Упражнение идёт до второго T-спина.
openers-ends-with-perfect-clear = Упражнение идёт до полной очистки.
openers-practise = Отработать
openers-side = Сторона
openers-outlines = Контуры
openers-as-drawn = Прямо
openers-mirrored = Зеркально
openers-outlines-at-first = Вначале
openers-outlines-never = Нет
openers-outlines-always = Всегда
openers-started = Начат
openers-about = Опенер — это план на первые фигуры игры. Здесь приходят только те фигуры, из которых он строится.
openers-with-outlines = С контурами
openers-from-memory = По памяти
openers-successes = { $built } из { $tries }
openers-success-rate = Успешность
puzzles-change-theme = Сменить тему
rush-again = Ещё раз
puzzles-not-tried = Нет попыток
puzzles-solved = Решено { $solved } из { $all }
puzzles-all-themes = Все темы
puzzles-rated = На рейтинг
puzzles-rated-about = Задачи вашего уровня. На рейтинг влияет только первая попытка.
puzzles-daily-solved = Решена. Новая будет завтра.
puzzles-daily-about = Тема дня: { $theme }.
puzzles-daily-streak = Ваша серия: { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
    }.
puzzles-daily-easy = Лёгкая
puzzles-daily-hard = Трудная
puzzles-change-daily = Сложность
puzzles-difficulty = Сложность
puzzles-change-difficulty = Сменить сложность
puzzles-easier = Ниже
puzzles-normal = Обычная
puzzles-harder = Выше
puzzles-rush = Штурм
puzzles-rush-about = Решите как можно больше за три минуты. Три ошибки — и штурм окончен.
puzzles-rating-rough = Пока приблизительный
puzzles-rating-after = После { $count ->
    [one] { $count } задачи
    [few] { $count } задач
    [many] { $count } задач
   *[other] { $count } задачи
    }
puzzles-rating = Ваш рейтинг
puzzles-chart = Динамика
puzzles-chart-empty = Решите задачу на рейтинг — появится график.
rush-time-up = Время вышло
rush-three-mistakes = Три ошибки
rush-left = Штурм прерван
rush-solved = Решено: { $count }
rush-new-best = Ваш новый рекорд
rush-best = Ваш рекорд: { $count }
drills-defence = Защита
drills-defence-about = На подходе много мусора, а стек высок. Спаситесь за несколько ходов.
drills-any-opener = Любой опенер
drills-any-opener-about = Первый мешок случайный. Выберите подходящий опенер и доиграйте его до конца.
drills-second = Второй PC
drills-second-about = После первой полной очистки в мешке остаются четыре фигуры. Начните с них и сделайте вторую.
drills-run = Серия PC
drills-run-about = Делайте полные очистки одну за другой. Сколько получится без ошибок?
queue-hold-nothing = Холд: пусто
queue-hold-piece = Холд: { $piece }
queue-change-hold = Холд
queue-pattern = Шаблон
queue-pattern-help = Шаблон задаёт много очередей. При каждом перезапуске выпадает одна, а решатель проверяет все.
queue-pattern-count = Это { $count ->
    [one] { $count } очередь
    [few] { $count } очереди
    [many] { $count } очередей
   *[other] { $count } очереди
    }.
queue-example-any = Любые четыре разные фигуры
queue-example-all = S, Z и O в любом порядке
queue-example-but = Две разные фигуры, кроме T
queue-example-then = T, затем любые три разные фигуры
practice-read-picture = Поле распознано с картинки. Закрасьте неверные клетки
solver-title = Полная очистка
solver-searching = Поиск
solver-out-of-reach = Поиск не запущен. Полная очистка должна уместиться в { $lines ->
    [one] { $lines } ряд
    [few] { $lines } ряда
    [many] { $lines } рядов
   *[other] { $lines } ряда
    } и потребовать не больше { $pieces ->
    [one] { $pieces } целой фигуры
    [few] { $pieces } целых фигур
    [many] { $pieces } целых фигур
   *[other] { $pieces } целой фигуры
    }.
solver-lines-chance = Шанс за { $count ->
    [one] { $count } линию
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линии
    }
solver-chance = { $percent }%
solver-queues = Убрать все блоки можно в { $solvable } из { $count ->
    [one] { $count } очереди
    [few] { $count } очередей
    [many] { $count } очередей
   *[other] { $count } очереди
    }.
solver-of-game = Очереди — это все возможные порядки ещё скрытых фигур.
solver-of-pattern = Очереди взяты из шаблона { $pattern }.
solver-solution = Решение
solver-piece = Фигура
solver-all-pieces = Все
solver-failing-queue = Без решения
solver-lines = Линии
solver-works-with = Подходит для этих фигур
solver-fails-with = Для этих фигур решения нет
solver-change = Изменить
solver-play = Сыграть с ними
