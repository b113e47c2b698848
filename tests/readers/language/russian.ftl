# Русский
language-name = Русский
thousands-separator = { " " }
decimal-separator = ,
-line = { $case ->
    [many] линий
   *[few] линии
    }
goal-lines = Уберите { $count } { $count ->
    [one] линию
    [few] { -line }
   *[many] { -line(case: "many") }
    }.
lesson-fill-a-row-1 = Заполните ряд. Нажмите { $drop }.
