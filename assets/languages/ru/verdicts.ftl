### Model-translated from English. The terms are in glossary.md.

verdict-columns = { $width ->
    [1] столбец { $columns }
   *[other] столбцы { $columns }
    }
verdict-in-columns = { $width ->
    [1] в столбце { $columns }
   *[other] в столбцах { $columns }
    }
verdict-holes = { $width ->
    [1] дыру
   *[other] дыры
    }
verdict-t-spin = { $lines ->
    [1] T-спин сингл
    [2] T-спин дабл
   *[3] T-спин трипл
    }
verdict-count-lines = { $count ->
    [one] { $count } линию
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линии
    }
verdict-later = { $later ->
    [1] Следом
    [one] Через { $later } ход
    [few] Через { $later } хода
    [many] Через { $later } ходов
   *[other] Через { $later } хода
    }
verdict-range = { $first }-{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first } и { $last }
grade-best = Лучший
grade-good = Хороший
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Зевок
worth-best = Не хуже
worth-good = Почти так же
worth-inaccuracy = Немного хуже
worth-mistake = Хуже
worth-blunder = Намного хуже
fault-misses-finish = До цели оставался один ход, { verdict-in-columns }.
fault-misses-kill = У соперника оставалось места лишь на { $room ->
    [one] { $room } ряд
    [few] { $room } ряда
    [many] { $room } рядов
   *[other] { $room } ряда
    }, а наготове была атака на { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    }.
fault-takes-garbage = Эта { $piece } ничего не убирает: поднимается { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    } мусора, и высота стека уже { $height }. А очистка была готова.
fault-skips-digging = На высоте { $height } пора было копать. Следующие фигуры могли убрать { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    } мусора.
fault-attacks-too-soon = Эта { $piece } играет на атаку, но на высоте { $height } пора было копать.
fault-slows-digging = После этой { $piece } нужно больше фигур, чтобы добраться до мусора.
fault-costly-set-up = Эта { $piece } готовит T-спин, но оставляет { $cells ->
    [1] накрытую клетку
    [one] { $cells } накрытую клетку
    [few] { $cells } накрытые клетки
    [many] { $cells } накрытых клеток
   *[other] { $cells } накрытой клетки
    } { verdict-in-columns }.
fault-roof-for-single = Эта { $piece } накрывает { verdict-columns } ради T-спина всего на 1 линию. Оно того не стоит.
fault-wastes-surge = Эта { $piece } обрывает бэк-ту-бэк. Заряд в { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    } ничего не гасит, а для победы он мал.
fault-buries-garbage = Эта { $piece } добавляет { $cells ->
    [1] блок
    [one] { $cells } блок
    [few] { $cells } блока
    [many] { $cells } блоков
   *[other] { $cells } блока
    } над дырой в мусоре в столбце { $column }. Теперь копать дольше.
fault-garbage-tops-out = Эта { $piece } не убирает линий: поднимается { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    } мусора, и стакан переполняется.
fault-over-the-top = Эта { $piece } выходит за верх стакана. Это конец игры.
fault-blocks-entry = Эта { $piece } занимает место, где появляются фигуры. Это конец игры.
fault-room-runs-out = После этой { $piece } в стакане хватит места лишь на { $pieces ->
    [one] { $pieces } фигуру
    [few] { $pieces } фигуры
    [many] { $pieces } фигур
   *[other] { $pieces } фигуры
    }.
fault-blocks-well = Эта { $piece } перекрывает столбец { $column }. Не хватало только его, чтобы убрать { $rows ->
    [one] { $rows } линию
    [few] { $rows } линии
    [many] { $rows } линий
   *[other] { $rows } линии
    }.
fault-covers-hole = { $cells ->
    [1] Эта { $piece } накрывает пустую клетку { verdict-in-columns }. Получается дыра.
    [one] Эта { $piece } накрывает { $cells } пустую клетку { verdict-in-columns }. Получаются дыры.
    [few] Эта { $piece } накрывает { $cells } пустые клетки { verdict-in-columns }. Получаются дыры.
   *[other] Эта { $piece } накрывает { $cells } пустых клеток { verdict-in-columns }. Получаются дыры.
    }
fault-buries-hole = Эта { $piece } добавляет { $cells ->
    [1] блок
    [one] { $cells } блок
    [few] { $cells } блока
    [many] { $cells } блоков
   *[other] { $cells } блока
    } над дырой в столбце { $column }. Теперь её труднее открыть.
fault-deep-gap = Эта { $piece } оставляет в столбце { $column } щель глубиной { $depth ->
    [one] { $depth } ряд
    [few] { $depth } ряда
    [many] { $depth } рядов
   *[other] { $depth } ряда
    }. Её заполнит только I.
fault-deeper-gap = Эта { $piece } углубляет щель в столбце { $column }. Её заполнит только I.
fault-another-gap = В столбец { $column } тоже нужна I.
fault-stacks-high = Эта { $piece } поднимает стек до высоты { $height }. А ниже есть место.
fault-no-place-for = После этой { $piece } ближайшая { $coming } оставит дыру, куда её ни сбрось.
fault-narrow-gap = Эта { $piece } оставляет узкую щель в столбце { $column }. Туда подойдут только { $pieces }.
fault-narrow-gap-for-i = Эта { $piece } оставляет узкую щель в столбце { $column }. Туда подойдёт только I.
fault-cliff = Эта { $piece } строит башню. Столбец { $high } теперь на { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    } выше столбца { $low }, и рядом мало что встанет.
fault-forces-hole = После этой { $piece } ближайшую { $coming } некуда ставить. Скорее всего, она оставит дыру { verdict-in-columns }.
fault-suits-queue-less = После этой { $piece } у следующих фигур ({ $pieces }) меньше удобных мест.
fault-suits-unseen-less = После этой { $piece } у следующей фигуры меньше удобных мест.
fault-misses-perfect-clear = Можно было очистить весь стакан { $pieces ->
    [1] этой фигурой
    [one] за { $pieces } ход
    [few] за { $pieces } хода
    [many] за { $pieces } ходов
   *[other] за { $pieces } хода
    }.
fault-misses-t-spin = Был готов { verdict-t-spin } { verdict-in-columns }, но T ушла в другое место.
fault-turns-t-wrong = Был готов { verdict-t-spin } { verdict-in-columns }, но T вошла не той стороной.
fault-delays-t-spin = Был готов { verdict-t-spin } { verdict-in-columns }. Ждать было незачем.
fault-blocks-slot = Эта { $piece } перекрывает готовый { verdict-t-spin } { verdict-in-columns }.
fault-misses-clear = Заполнив { verdict-columns }, можно было убрать { verdict-count-lines }.
fault-clears-fewer = Заполнив { verdict-columns }, можно было убрать { verdict-count-lines }. Этот ход даёт лишь { $cleared }.
fault-misses-mend = Как раз сейчас стоило заделать дыру { verdict-in-columns }.
fault-breaks-back-to-back = Эта { $piece } убирает лишь { verdict-count-lines }, без T-спина. Бонус бэк-ту-бэк пропадает.
fault-small-clear = Эта { $piece } убирает лишь { verdict-count-lines }. Четыре линии разом гораздо выгоднее.
fault-small-clear-or-spin = Эта { $piece } убирает лишь { verdict-count-lines }. Четыре линии разом или T-спин гораздо выгоднее.
fault-spends-t-of-slot = T можно было приберечь на { verdict-t-spin } { verdict-in-columns }.
fault-misses-slot = Можно было построить { verdict-t-spin } { verdict-in-columns }.
fault-wastes-t = Эта T потрачена без T-спина. Она могла дождаться его в холде.
fault-wastes-i = Эта I потрачена рано. Она нужна в столбце { $column }, чтобы убрать четыре линии.
slip-left = Возможно, не та клавиша: фигура на столбец левее, чем нужно.
slip-right = Возможно, не та клавиша: фигура на столбец правее, чем нужно.
slip-rotation = Возможно, не та клавиша: фигура повёрнута не туда.
advice-no-hold = Холд здесь не нужен.
advice-drop = { $hold ->
    [yes] Нажмите холд и положите { $piece } в { verdict-columns }.
   *[no] Лучше положите { $piece } в { verdict-columns }.
    }
advice-stand = { $hold ->
    [yes] Нажмите холд и поставьте { $piece } вертикально в { verdict-columns }.
   *[no] Лучше поставьте { $piece } вертикально в { verdict-columns }.
    }
advice-slide = { $hold ->
    [yes] Нажмите холд. Опустите { $piece } и задвиньте её в { verdict-columns }.
   *[no] Лучше опустите { $piece } и задвиньте её в { verdict-columns }.
    }
advice-spin = { $hold ->
    [yes] Нажмите холд. Опустите { $piece } и вкрутите её в { verdict-columns }.
   *[no] Лучше опустите { $piece } и вкрутите её в { verdict-columns }.
    }
advice-rotate = Поставьте { $piece } туда же, в { verdict-columns }, но поверните иначе.
gain-finishes = Это завершит игру.
gain-kills = Это может решить раунд.
gain-cancels = Она погасит { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    }, и мусор не поднимется.
gain-digs = Так копать быстрее.
gain-lines = Она уберёт { verdict-count-lines }.
gain-t-spin = Получится { verdict-t-spin }.
gain-perfect-clear = Она очистит весь стакан.
gain-opens-hole = Она уберёт { verdict-count-lines } и откроет { verdict-holes } { verdict-in-columns }.
gain-fills-hole = Она заполнит { $cells ->
    [1] накрытую клетку
    [one] { $cells } накрытую клетку
    [few] { $cells } накрытые клетки
    [many] { $cells } накрытых клеток
   *[other] { $cells } накрытой клетки
    }.
gain-starts-perfect-clear = Это начало полной очистки.
gain-builds-slot = Получится слот для T-спина.
gain-room = Так останется место для игры.
gain-no-hole = Так дыр не будет.
gain-less-harm = Это легче исправить.
gain-spares-hole = Так над дырой ничего не добавится.
gain-keeps-well = Так столбец будет открыт.
gain-keeps-slot = Так T-спин не пропадёт.
gain-lower = Так стек будет ниже.
gain-keeps-rows = Так ряды дождутся очистки покрупнее.
gain-keeps-back-to-back = Так бонус сохранится.
gain-saves-piece = Так { $piece } останется на потом.
gain-flatter = Так стек будет ровнее.
gain-suits-queue = Следующие фигуры лягут удобнее.
sequel-lines = { verdict-later } { $piece } сможет убрать { verdict-count-lines }.
sequel-t-spin = { verdict-later } { $piece } сможет сделать { verdict-t-spin }.
sequel-perfect-clear = { verdict-later } { $piece } сможет очистить весь стакан.
sequel-spins-under = Появится дыра { verdict-in-columns }, но в неё можно вкрутить ближайшую { $piece }.
sequel-slides-under = Появится дыра { verdict-in-columns }, но в неё можно задвинуть ближайшую { $piece }.
sequel-uncovers = Появится дыра { verdict-in-columns }, но ближайшая { $piece } сможет её открыть.
praise-perfect-clear = Полная очистка! После этой { $piece } стакан пуст.
praise-t-spin = Эта T делает { verdict-t-spin } { verdict-in-columns }.
praise-four-lines = Эта I убирает четыре линии разом.
praise-back-to-back = Это даёт бонус бэк-ту-бэк.
praise-set-up = Эта { $piece } строит слот под { verdict-t-spin } { verdict-in-columns }.
praise-fills-hole = Эта { $piece } заполняет накрытый просвет { verdict-in-columns }.
praise-opens-hole = Эта { $piece } убирает { verdict-count-lines } и открывает { verdict-holes } { verdict-in-columns }.
praise-only-move = Это единственное хорошее место для { $piece }.
reason-misses-finish = { $own ->
   *[yes] Вы могли закончить раньше.
    [no] Можно было закончить раньше.
    }
reason-misses-kill = { $own ->
   *[yes] Вы могли добить соперника.
    [no] Можно было добить соперника.
    }
reason-takes-garbage = { $own ->
   *[yes] Вы приняли мусор, а могли убрать линию.
    [no] Мусор принят вместо очистки.
    }
reason-skips-digging = { $own ->
   *[yes] Вы не копали при высоком стеке.
    [no] При высоком стеке надо было копать.
    }
reason-costly-set-up = { $own ->
   *[yes] T-спин обошёлся вам слишком дорого.
    [no] T-спин обошёлся слишком дорого.
    }
reason-wastes-surge = { $own ->
   *[yes] Вы зря потратили заряд.
    [no] Заряд потрачен зря.
    }
reason-tops-out = Стакан переполнился.
reason-covers-hole = { $own ->
   *[yes] Вы оставили дыру.
    [no] Оставлена дыра.
    }
reason-buries-hole = { $own ->
   *[yes] Вы добавили блоков над дырой.
    [no] Над дырой добавились блоки.
    }
reason-misses-mend = { $own ->
   *[yes] Вы могли заделать дыру.
    [no] Можно было заделать дыру.
    }
reason-blocks-column = { $own ->
   *[yes] Вы перекрыли столбец, нужный для очистки.
    [no] Перекрыт столбец, нужный для очистки.
    }
reason-rough-surface = { $own ->
   *[yes] Вы сделали стек неровным.
    [no] Стек стал неровным.
    }
reason-second-well = { $own ->
   *[yes] Вы оставили щель, куда войдёт только I.
    [no] Осталась щель, куда войдёт только I.
    }
reason-stacks-high = { $own ->
   *[yes] Вы строили слишком высоко.
    [no] Стек поднят слишком высоко.
    }
reason-misses-clear = { $own ->
   *[yes] Вы могли убрать больше линий.
    [no] Можно было убрать больше линий.
    }
reason-misses-perfect-clear = { $own ->
   *[yes] Вы упустили полную очистку.
    [no] Упущена полная очистка.
    }
reason-small-clear = { $own ->
   *[yes] Вы убрали мало линий за раз.
    [no] Убрано мало линий за раз.
    }
reason-breaks-back-to-back = { $own ->
   *[yes] Вы потеряли бонус бэк-ту-бэк.
    [no] Потерян бонус бэк-ту-бэк.
    }
reason-misses-t-spin = { $own ->
   *[yes] Вы упустили готовый T-спин.
    [no] Упущен готовый T-спин.
    }
reason-blocks-slot = { $own ->
   *[yes] Вы перекрыли T-спин.
    [no] T-спин перекрыт.
    }
reason-misses-slot = { $own ->
   *[yes] Вы могли построить T-спин.
    [no] Можно было построить T-спин.
    }
reason-wastes-t = { $own ->
   *[yes] Вы потратили T без T-спина.
    [no] T потрачена без T-спина.
    }
reason-wastes-i = { $own ->
   *[yes] Вы рано потратили I.
    [no] I потрачена слишком рано.
    }
reason-suits-queue-less = { $own ->
   *[yes] Вы не оставили удобных мест следующим фигурам.
    [no] Следующим фигурам не осталось удобных мест.
    }
summary-no-pieces = Не было ни одного хода.
summary-no-faults = Ошибок не было.
summary-too-fast = На такой скорости не выжить при частоте нажатий { $taps } в секунду. Нужно около 20.
summary-once = Это главная проблема (фигура { $first }).
summary-few = Это главная проблема (фигуры { $pieces }).
summary-often = Это главная проблема. Так было { $times ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
    }, начиная с фигуры { $first }.
fault-ends-combo = Эта { $piece } не убирает линий, и комбо обрывается.
fault-ends-combo-next = После этой { $piece } следующая фигура не уберёт линию. Комбо оборвётся.
fault-ends-combo-soon = После этой { $piece } одна из ближайших фигур не уберёт линию. Комбо оборвётся.
gain-keeps-combo = Она уберёт линию, и комбо продолжится.
console-points-lost = За всю игру ваш ход стоил бы сильному игроку около { $points ->
    [one] { $points } очка
    [few] { $points } очков
    [many] { $points } очков
   *[other] { $points } очка
    }.
console-four-lines-at = При { $taps ->
    [one] { $taps } нажатии
    [few] { $taps } нажатиях
    [many] { $taps } нажатиях
   *[other] { $taps } нажатия
    } в секунду I не дойдёт до колодца. При { $needed } она убрала бы четыре линии.
console-graded-at = Оценка при { $taps } наж./с
console-retry = Уровень { $level }, темп — { $taps ->
    [one] { $taps } нажатие
    [few] { $taps } нажатия
    [many] { $taps } нажатий
   *[other] { $taps } нажатия
    } в секунду.
console-out-of-reach = На скорости этого уровня фигура туда не успеет.
story-the-player = Игрок
story-spike = { $view ->
    [won] Вы победили спайком
    [lost] Вы проиграли из-за спайка
   *[other] { $winner } побеждает спайком
    }: { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    } за { $seconds } с.
story-garbage = { $view ->
    [won] Вы победили. Сопернику пришло рядов мусора: { $risen }, раскопано: { $dug }.
    [lost] Вас завалило мусором. Пришло рядов: { $risen }, раскопано: { $dug }.
   *[other] { $winner } побеждает. Сопернику пришло рядов мусора: { $risen }, раскопано: { $dug }.
    }
story-own-stack = { $view ->
    [won] Вы победили: стакан соперника переполнился почти без мусора.
    [lost] Вы проиграли, переполнив стакан своими же фигурами.
   *[other] { $winner } побеждает: стакан соперника переполнился почти без мусора.
    }
story-left = { $view ->
    [won] Вы победили: соперник вышел из раунда.
    [lost] Вы вышли из раунда, не доиграв.
   *[other] { $winner } побеждает: соперник вышел из раунда.
    }
story-pace = { $view ->
    [won] Вы были быстрее: { $more } фигуры в секунду против { $less }.
    [lost] Вы были медленнее: { $less } фигуры в секунду против { $more }.
   *[other] У победителя темп выше: { $more } фигуры в секунду против { $less }.
    }
story-attack = { $view ->
    [won] Вы атаковали сильнее: { $more } ряда на фигуру против { $less }.
    [lost] Вы атаковали слабее: { $less } ряда на фигуру против { $more }.
   *[other] У победителя атака сильнее: { $more } ряда на фигуру против { $less }.
    }
story-turned = { $fault ->
    [garbage] Проблемы начались с фигуры { $piece }: мусор принят вместо очистки.
    [kill] Проблемы начались с фигуры { $piece }: упущена победная атака.
    [dig] Проблемы начались с фигуры { $piece }: пора было копать.
    [hole] Проблемы начались с фигуры { $piece }: она оставила дыру.
    [buried] Проблемы начались с фигуры { $piece }: она перекрыла путь вниз.
    [attack] Проблемы начались с фигуры { $piece }: атака пропала зря.
   *[other] Проблемы начались с ошибки на фигуре { $piece }.
    }
cost-hesitating = Раздумья
cost-wasted-keys = Лишние нажатия
cost-slow-dropping = Поздний дроп
cost-surplus-pieces = Лишние фигуры
pace-no-loss = Вы почти не теряли времени.
pace-hesitating = Главная потеря — раздумья: около { $seconds } с.
pace-wasted-keys = Главная потеря — лишние нажатия: около { $seconds } с.
pace-slow-dropping = Главная потеря — поздний дроп: около { $seconds } с.
pace-surplus-pieces = Главная потеря — лишние фигуры: около { $seconds } с.
remedy-faster-hands = Теперь осталось быстрее нажимать клавиши.
remedy-hesitating = Смотрите на следующую фигуру и выбирайте ей место заранее.
remedy-wasted-keys = Учитесь ставить фигуры за меньшее число нажатий. Начните с { $piece }.
remedy-slow-dropping = Делайте хард-дроп, как только фигура над своим местом.
remedy-surplus-for-lines = Держите стек низким, чтобы в конце осталось мало блоков.
remedy-surplus-for-garbage = Не накрывайте следующий просвет в мусоре.
