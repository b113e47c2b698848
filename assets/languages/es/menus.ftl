### Model-translated from English. The terms are in glossary.md.

title-continue = Continuar
title-play = Jugar
title-modes = Modos
title-learn = Aprender
title-your-games = Tus partidas
title-settings = Ajustes
title-quit = Salir
title-waits-game = Partida del día
title-waits-game-streak =
    { $count ->
        [one] Partida del día: sigue tu racha de { $count } día
       *[other] Partida del día: sigue tu racha de { $count } días
    }
title-waits-puzzle = Un puzle nuevo
title-waits-puzzle-streak =
    { $count ->
        [one] Puzle: sigue tu racha de { $count } día
       *[other] Puzle: sigue tu racha de { $count } días
    }
title-waits-mistakes =
    { $count ->
        [one] { $count } error por repasar
       *[other] { $count } errores por repasar
    }
title-waits-nothing = Todo hecho. Mañana hay otra partida.
today-title = Hoy
today-puzzle = Puzle del día
today-puzzle-open = Sin resolver
today-puzzle-solved = Resuelto
today-mistakes = Tus errores
today-mistakes-due = { $count } por repasar hoy
daily-title = Partida del día
daily-rule = Hoy todos reciben las mismas piezas. Vale tu mejor intento.
daily-first-pieces = Primeras piezas de hoy
daily-start-streak = Termínala para empezar una racha.
daily-keep-streak =
    { $count ->
        [one] Termínala y mantén tu racha de { $count } día.
       *[other] Termínala y mantén tu racha de { $count } días.
    }
daily-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
daily-tries =
    { $count ->
        [1] Primer intento
       *[other] Mejor de { $count } intentos
    }
daily-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
daily-chart-about = La altura de tu pila. Los colores indican tus jugadas más grandes.
daily-weekday =
    { $day ->
        [1] Lun
        [2] Mar
        [3] Mié
        [4] Jue
        [5] Vie
        [6] Sáb
       *[7] Dom
    }
daily-best-try = Tu mejor intento
daily-not-best = No es tu mejor intento
daily-not-finished = Sin terminar
daily-try-again = Puedes reintentarlo
daily-copy = Copiar resultado
daily-copied = Resultado copiado. Pégalo en un chat.
daily-message-title = Partida del día de Minofall, { $date }
hint-change = Cambiar
hint-play = Jugar
no-record-yet = Aún sin récord
no-gravity = Sin gravedad
fumen-title = Fumen
fumen-about = Un fumen es un tablero que se comparte como un código. Puede tener varias páginas.
fumen-turn-page = Cambiar de página
fumen-build = Construirlo
fumen-build-mirrored = Construirlo reflejado
fumen-play = Jugar desde esta página
fumen-page-number = { $number } de { $count }
fumen-page = Página
fumen-no-comment = Esta página no tiene comentario.
fumen-hold = Reserva
fumen-next = Próximas piezas
queue-not-a-piece = Las piezas son I, O, T, S, Z, J y L
queue-full = No caben más piezas
queue-bag = Bolsa { $number }
queue-title = Elige las piezas
queue-help = Escribe o pulsa las piezas que quieras, empezando por la actual. Después vienen piezas al azar.
invaders-ships = { $count ->
    [one] { $count } nave
   *[other] { $count } naves
    }
invaders-designs = { $count ->
    [one] { $count } diseño común
   *[other] { $count } diseños comunes
    }
invaders-hit = Derribos: { $count }
invaders-flyweights-about = Un flyweight es un diseño que comparten muchas naves. Hasta la mayor flota solo necesita diez.
invaders-flyweights = Flyweights
invaders-rows = Filas
invaders-columns = Columnas
invaders-start = Empezar
invaders-stop = Parar
invaders-restart = Reiniciar
invaders-exit = Salir
invaders-won = Todas las naves derribadas
invaders-won-time = La ciudad está a salvo tras { $time }
invaders-lost = Los invasores han aterrizado
invaders-lost-ships = { $count ->
    [one] Ha pasado { $count } nave
   *[other] Han pasado { $count } naves
    }
invaders-how-to-start = Elige Empezar para ver el espectáculo
invaders-stopped = En pausa
