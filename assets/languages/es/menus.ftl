### Model-translated from English. The terms are in glossary.md.

title-continue = Continuar
title-play = Jugar
title-modes = Modos
title-learn = Aprender
title-your-games = Tus partidas
title-settings = Ajustes
title-quit = Salir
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
