### Model-translated from English. The terms are in glossary.md.

exercise-build = Постройте
exercise-build-mirrored = Постройте зеркально
exercise-follow-outlines = Ставьте фигуры на их контуры.
exercise-retry = Снова фигура { $number }
exercise-card = Игра { $date }
exercise-your-placement = Красная рамка показывает, куда вы поставили фигуру в игре.
exercise-find-better = Найдите место получше.
exercise-find-good = Найдите этой фигуре хорошее место.
exercise-garbage-coming = На подходе { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
    [many] { $rows } рядов
   *[other] { $rows } ряда
    } мусора.
exercise-back-to-back = У вас есть бонус бэк-ту-бэк.
exercise-mirrored = На этот раз стакан отражён.
puzzle-theme-t-spin = T-спин
puzzle-theme-t-spin-triple = T-спин трипл
puzzle-theme-spin-chain = Два T-спина
puzzle-theme-perfect-clear = Полная очистка
puzzle-theme-four-lines = Четыре линии
puzzle-theme-combo = Комбо
puzzle-theme-dig = Раскопка
puzzle-theme-mend = Убрать дыры
exercise-how-to-mend = Заполните каждую накрытую клетку или уберите ряды над ней.
exercise-what-is-a-hole = Дыра — это пустая клетка, над которой есть блок.
exercise-how-to-t-spin = Последним движением вкрутите T в просвет.
exercise-lesson-helps = Этому учит урок «{ $lesson }».
exercise-open-lesson = Урок
defence-coming-rows-count = Ряды на подходе тоже считаются.
defence-advice = Атака гасит мусор, а любая очистка задерживает его.
goal-pieces = Поставьте { $count ->
    [one] { $count } фигуру
    [few] { $count } фигуры
    [many] { $count } фигур
   *[other] { $count } фигуры
    }.
goal-lines = Уберите { verdict-count-lines }.
goal-lines-in-all = Всего уберите { verdict-count-lines }.
goal-spin-lines = { $count ->
    [1] Уберите 1 линию T-спином.
    [2] Уберите 2 линии T-спином.
    [3] Уберите 3 линии T-спином.
    [one] Уберите { $count } линию T-спинами.
    [few] Уберите { $count } линии T-спинами.
   *[other] Уберите { $count } линий T-спинами.
    }
goal-garbage-lines = Уберите { $count ->
    [one] { $count } серый ряд
    [few] { $count } серых ряда
    [many] { $count } серых рядов
   *[other] { $count } серого ряда
    }.
goal-attack = Отправьте { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
    [many] { $count } рядов
   *[other] { $count } ряда
    } мусора.
goal-back-to-backs = Сделайте { $count ->
    [1] очистку
    [one] { $count } очистку
    [few] { $count } очистки
    [many] { $count } очисток
   *[other] { $count } очистки
    } бэк-ту-бэк.
goal-streak = { $count ->
    [1] Уберите линию.
    [one] Убирайте линии { $count } ход подряд.
    [few] Убирайте линии { $count } хода подряд.
   *[other] Убирайте линии { $count } ходов подряд.
    }
goal-four-lines = { $count ->
    [1] Уберите 4 линии разом.
    [2] Дважды уберите 4 линии разом.
    [few] Уберите по 4 линии { $count } раза.
   *[other] Уберите по 4 линии { $count } раз.
    }
goal-perfect-clear = Уберите из стакана все блоки.
goal-height = В конце стек должен быть не выше { $count ->
    [one] { $count } ряда
    [few] { $count } рядов
    [many] { $count } рядов
   *[other] { $count } ряда
    }.
goal-holes = { $count ->
    [0] Не оставляйте дыр.
    [one] Оставьте не больше { $count } дыры.
   *[other] Оставьте не больше { $count } дыр.
    }
reached-pieces = Вы поставили { $count ->
    [one] { $count } фигуру
    [few] { $count } фигуры
    [many] { $count } фигур
   *[other] { $count } фигуры
    }.
reached-lines = { $count ->
    [0] Вы не убрали ни одной линии.
   *[other] Вы убрали { verdict-count-lines }.
    }
reached-spin-lines = { $count ->
    [0] Вы не убрали T-спином ни одной линии.
    [1] Вы убрали 1 линию T-спином.
    [2] Вы убрали 2 линии T-спином.
    [3] Вы убрали 3 линии T-спином.
    [one] Вы убрали { $count } линию T-спинами.
    [few] Вы убрали { $count } линии T-спинами.
   *[other] Вы убрали { $count } линий T-спинами.
    }
reached-garbage-lines = { $count ->
    [0] Вы не убрали ни одного серого ряда.
    [one] Вы убрали { $count } серый ряд.
    [few] Вы убрали { $count } серых ряда.
   *[other] Вы убрали { $count } серых рядов.
    }
reached-attack = { $count ->
    [0] Вы не отправили мусора.
    [one] Вы отправили { $count } ряд мусора.
    [few] Вы отправили { $count } ряда мусора.
   *[other] Вы отправили { $count } рядов мусора.
    }
reached-back-to-backs = { $count ->
    [0] Очисток бэк-ту-бэк не было.
    [1] Вы сделали одну очистку бэк-ту-бэк.
    [one] Вы сделали { $count } очистку бэк-ту-бэк.
    [few] Вы сделали { $count } очистки бэк-ту-бэк.
   *[other] Вы сделали { $count } очисток бэк-ту-бэк.
    }
reached-streak = { $count ->
    [0] Вы не убрали ни одной линии.
    [1] Комбо не получилось.
    [one] Вы убирали линии { $count } ход подряд.
    [few] Вы убирали линии { $count } хода подряд.
   *[other] Вы убирали линии { $count } ходов подряд.
    }
reached-four-lines = { $count ->
    [0] Вы не убрали 4 линии разом.
    [1] Вы убрали 4 линии разом.
    [2] Вы дважды убрали 4 линии разом.
    [few] Вы убрали по 4 линии { $count } раза.
   *[other] Вы убрали по 4 линии { $count } раз.
    }
reached-perfect-clear = Вы убрали все блоки.
reached-no-perfect-clear = В стакане остались блоки.
reached-height = Высота стека — { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
    [many] { $count } рядов
   *[other] { $count } ряда
    }.
reached-holes = { $count ->
    [0] Вы не оставили дыр.
    [one] Вы оставили { $count } дыру.
    [few] Вы оставили { $count } дыры.
   *[other] Вы оставили { $count } дыр.
    }
solved-built = Все фигуры на своих местах.
solved-best = Это лучшее место.
solved-good = Это хорошее место.
wrong-off-outline = Фигура не на своём контуре.
wrong-place = Этой фигуре нужно другое место.
wrong-no-spin = Место верное, но это не T-спин. Последним движением T должен быть поворот.
wrong-too-soon = Место верное, но сначала нужна другая фигура.
wrong-presses = Место верное, но вы сделали { $count ->
    [one] { $count } лишнее нажатие
    [few] { $count } лишних нажатия
    [many] { $count } лишних нажатий
   *[other] { $count } лишнего нажатия
    }.
wrong-garbage-rose = Очистки не было, и мусор поднялся.
wrong-covers = { $count ->
    [1] Отмеченная клетка накрыта. Накрытая пустая клетка — это дыра.
   *[other] Отмеченные клетки накрыты. Накрытые пустые клетки — это дыры.
    }
wrong-topped-out = Стакан переполнился.
wrong-out-of-pieces = Фигуры закончились.
wrong-holes-stay = Оставшимися фигурами все дыры не заполнить.
wrong-dead-end = С оставшимися фигурами цели не достичь.
wrong-maybe-earlier = Возможно, ошибка была раньше.
wrong-not-best = Есть место получше.
