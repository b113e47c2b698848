### Model-translated from English. The terms are in glossary.md.

result-game-over = Fin de la partida
result-time-is-up = Se acabó el tiempo
result-finished = Completado
result-points = { $count ->
    [one] punto
   *[other] puntos
    }
result-lines-left = { $count ->
    [one] Falta { $count } línea
   *[other] Faltan { $count } líneas
    }
result-rows-left = { $count ->
    [one] Falta { $count } fila
   *[other] Faltan { $count } filas
    }
result-topped-out = Los bloques llegaron arriba.
accuracy = Precisión
result-about-accuracy = La precisión mide cuánto se acercan tus jugadas a las mejores.
result-seed = Semilla { $seed }. La misma semilla da las mismas piezas.
result-rank = N.º { $rank } de tus partidas
result-new-record = Nuevo récord
result-first-record = Ahora intenta superarlo
result-fewest-pieces = Récord de menos piezas
result-fewer-pieces = { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
    } menos
result-more-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
    } más
result-more-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
    } más
result-faster = { $seconds } s más rápido
result-longer = { $seconds } s más
result-up-from-grade = Antes, grado { $grade }
result-play-again = Jugar otra vez
result-try-again = Reintentar
result-rematch = Revancha
result-next-rival = Próximo rival: { $name }
result-next-round = Siguiente ronda
result-last-round = Última ronda
result-more = Más opciones
result-fewer = Menos opciones
result-watch = Ver la repetición
result-same-pieces = Las mismas piezas
result-from-first-piece = Desde la primera pieza
result-new-pieces = Piezas nuevas
result-go-back = Volver { $count } piezas
result-any-key = Otra tecla: jugar otra vez
result-tip = CONSEJO
result-take-lesson = Hacer la lección
