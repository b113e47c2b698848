### Model-translated from English. The terms are in glossary.md.

modes-for-points = На очки
modes-against-the-clock = На время
modes-free-play = Свободная игра
modes-against-a-rival = С соперником
modes-finesse = Финесс
modes-invaders = Пришельцы
modes-race = Гонка с другом
modes-two-players-about = Сыграйте матч с другом на одном компьютере или на двух.
modes-finesse-about = Научитесь ставить каждую фигуру за минимум нажатий. Игроки называют это «финесс».
modes-invaders-about = Посмотрите короткое шоу о пришельцах из космоса. Оно идёт само.
modes-race-about = Вы с другом вводите общее число — сид — и получаете одинаковые фигуры. Рекорды в таких играх не ставятся.
modes-practice-note = Отмена, подсказки
modes-zen-note = Без проигрыша
modes-two-players-note = Вы и друг
modes-finesse-note = Меньше нажатий
modes-invaders-note = Просто шоу
modes-race-note = Те же фигуры
modes-own-rules = Ваши правила
modes-fewest-pieces = Рекорд { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
        [many] { $count } фигур
       *[other] { $count } фигуры
    }
modes-set-rules = Задать правила
modes-watch = Смотреть
modes-change-length = Длина
modes-change-level = Уровень
modes-change-speed = Темп
modes-speed = Темп { $speed }
modes-other-speed-about = Победы в этом темпе считаются отдельно.
modes-options = Опции
modes-next-option = Другая опция
seed-title = Введите сид
seed-placeholder = Без сида: каждый раз новые фигуры
seed-about = Сид — это любое число. Одинаковые сид и режим дают игрокам одни и те же фигуры.
seed-only-digits = В сиде могут быть только цифры.
seed-chosen = Сид { $seed }
seed-not-ranked = Без рекордов
seed-erase = Убрать сид
seed-stray-digit = Чтобы ввести сид, выберите «Гонка с другом»
rival-name =
    { $level ->
        [1] Поми
        [2] Бобу
        [3] Киби
        [4] Дюло
        [5] Нило
        [6] Тави
        [7] Рако
        [8] Луми
        [9] Сену
        [10] Векса
        [11] Орин
        [12] Зару
       *[13] Омра
    }
rival-style =
    { $level ->
        [1] { $name } не строит планов и часто промахивается.
        [2] { $name } держит стек низким за счёт мелких очисток.
        [3] { $name } использует холд и играет на квады.
        [4] { $name } думает на две фигуры вперёд ради квадов.
        [5] { $name } подсовывает фигуры под навесы.
        [6] { $name } уже умеет строить T-спины.
        [7] { $name } делает крупные очистки одну за другой.
        [8] { $name } ошибается реже чем раз на 100 фигур.
        [9] { $name } учитывает все пять следующих фигур.
        [10] { $name } никогда не промахивается.
        [11] { $name } знает по опыту, какие позиции выигрывают.
        [12] { $name } играет ещё быстрее и думает глубже.
       *[13] { $name } играет в полную силу.
    }
rivals-choose = Выбор соперника
rivals-beaten = Вы победили этого соперника
rivals-next = Следующий соперник
rivals-not-beaten = Побед пока нет
rivals-speed = { $speed } фигуры в секунду
rivals-matches = Побед: { $won }, поражений: { $lost }
rivals-other-speed = Это не обычный темп соперника, поэтому медали за победу не будет.
medal-won =
    { $medal ->
        [bronze] Бронза
        [silver] Серебро
       *[gold] Золото
    }
medal-all-won = У вас золотая медаль
medal-for-points =
    { $medal ->
        [bronze] Бронза
        [silver] Серебро
       *[gold] Золото
    }: { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очка
    }
medal-for-time =
    { $medal ->
        [bronze] Бронза: быстрее { $time }
        [silver] Серебро: быстрее { $time }
       *[gold] Золото: быстрее { $time }
    }
medal-for-lasting =
    { $medal ->
        [bronze] Бронза: выстоять { $time }
        [silver] Серебро: выстоять { $time }
       *[gold] Золото: выстоять { $time }
    }
medal-for-grade =
    { $medal ->
        [bronze] Бронза: ранг { $grade }
        [silver] Серебро: ранг { $grade }
       *[gold] Золото: ранг { $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] Бронза: победить { $name }
        [silver] Серебро: победить { $name }
       *[gold] Золото: победить { $name }
    }
versus-same-keyboard = Одна клавиатура
versus-same-keyboard-about = Играйте вдвоём здесь, на клавиатуре или геймпадах.
versus-host = Создать
versus-host-about = Получите код и отправьте его другу за другим компьютером.
versus-join = Войти
versus-join-about = Введите или вставьте код, который прислал друг.
versus-rounds = Нужно побед
versus-handicap = Фора
versus-name = Имя
versus-handling = Управление
versus-no-handicap = Нет
versus-handicap-steps = +{ $steps } игроку { $player }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = Из настроек
versus-rounds-help = Кто первым выиграет столько раундов, тот выиграет матч. Это действует и в игре с ботом.
versus-handicap-help = Помогает более слабому игроку: он шлёт больше мусора, а соперник — меньше.
versus-first-name-help = Имя игрока слева. Это же имя у вас в игре по сети.
versus-second-name-help = Имя игрока справа при игре на одной клавиатуре.
versus-handling-help = Скорость фигуры этого игрока при зажатой клавише. Для игры на одной клавиатуре.
versus-match = Матч
versus-garbage = Убирайте линии, чтобы слать сопернику серые ряды мусора. Переполните его стакан и победите.
versus-where = Где играть
