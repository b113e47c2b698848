### Model-translated from English. The terms are in glossary.md.

box-hold = RESERVA
box-next = SIGUE
callout-back-to-back = Back-to-back{ $count ->
    [0] { "" }
    [1] { "" }
   *[other] { " " }×{ $count }
    }
callout-surge = Oleada +{ $rows }
callout-combo = Combo { $count }
hold-to-restart = Mantén pulsado para reiniciar
box-so-far = RECUENTO
box-hint = PISTA
box-keys = TECLAS
main-menu = Menú principal
hint-leave = Salir
place-of = { $place } de { $count }
unranked-second-try = Segundo intento, no da récord
unranked-chosen-pieces = Piezas elegidas, no da récord
record-beaten-by = Récord +{ $lead }
copied-position = Posición copiada como fumen
copied-line = Jugadas copiadas como fumen
copied-game = Partida copiada como fumen
cannot-paste = No se puede pegar: { $cause }
cannot-copy = No se puede copiar: { $cause }
pause-title = Pausa
pause-resume = Seguir
pause-settings = Ajustes
pause-finish = Terminar la partida
stat-score = Puntos
stat-level = Nivel
stat-lines = Líneas
stat-time = Tiempo
stat-time-left = Queda
stat-rows-left = Faltan
stat-lines-left = Faltan
stat-pieces = Piezas
stat-pace = Piezas/s
stat-keys-per-piece = Teclas/pieza
stat-wasted-keys = Teclas de más
stat-finesse = Finesse
stat-attack = Ataque
stat-attack-rate = Ataque/min
stat-attack-per-piece = Ataque/pieza
stat-versus-score = Puntos VS
stat-received = Recibidas
stat-cancelled = Anuladas
stat-dug = Basura quitada
stat-back-to-back = Back-to-back
stat-surge = Oleada
stat-best-back-to-back = Mejor back-to-back
stat-fours = De cuatro
stat-since-i = Sequía de I
stat-longest-without-i = Peor sequía
stat-burns = Quemadas
stat-tap-rate = Toques/s
stat-projection = Proyección
stat-at-level = En nivel { $level }
stat-grade = Grado
stat-par = Para grado extra
stat-rise-gap = Una fila cada
stat-best-combo = Mejor combo
prompt-fill-row = Llena una fila entera para eliminarla
prompt-rotate = Gira la pieza para que encaje
prompt-drop = Suelta la pieza de golpe
prompt-hold = Reserva una pieza para luego
race-title = TU RÉCORD
race-no-split = Aún sin líneas
race-ahead = delante
race-even = igual
race-behind = detrás
step-to-the-floor = Hasta el suelo
step-to-the-wall = Hasta la pared
step-times = { $action } × { $times }
step-long-press = Mantener
step-long-beside-key = (larga)
practice-start-empty = Empezar vacío
practice-pages = { $count ->
    [one] { $count } página
   *[other] { $count } páginas
    }
practice-paint-with = Pintar con
practice-back-to-game = Has vuelto a la partida anterior
practice-no-room = No cabe más basura
analysis-thinking = Pensando
analysis-perfect-clear = ¡Perfect clear!
analysis-no-perfect-clear = Ningún PC a la vista
analysis-clear-in = Se vacía con { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
    }
analysis-best = La mejor
analysis-next-best = Siguiente
analysis-with-hold = { $worth } (reserva)
trainer-title = Finesse
trainer-streak = Seguidas
trainer-clean = Bien
trainer-missed = Mal
trainer-task = Pon cada pieza en el contorno con el mínimo de teclas.
trainer-wrong-place = Sitio equivocado
trainer-too-many-keys = { $count ->
    [one] { $count } tecla
   *[other] { $count } teclas
    } de más
trainer-shortest-way = Lo más corto:
player-you-second-try = Tú, segundo intento
player-with-handicap = { $name } · envía { $percent } %
ready = Listo
ready-title = Prueba tus teclas
ready-no-key = Sin tecla
ready-press-drop = Pulsa tu tecla de caída rápida cuando quieras empezar
ready-start-now = Empezar ya
remote-left = { $name } se ha ido
remote-disconnected = { $name } no tiene conexión
remote-ready = { $name } quiere seguir
remote-games-differ = Los dos juegos difieren
remote-in-doubt = Este resultado puede estar mal
remote-reconnecting = Reconectando, quedan { $seconds } s
remote-behind = Su juego va con retraso
remote-way-back = Si su juego se ha cerrado, puede unirse con este código.
remote-copy-invitation = Copiar la invitación
remote-go-back-to-copy = Vuelve atrás para copiarlo.
remote-unfinished-round = La ronda sin terminar está en Tus partidas
exercise-your-move = Te toca
exercise-try-again = Otra vez
exercise-hint = Pista
exercise-hint-place = Pon esta pieza en el contorno. Las teclas están a la derecha.
exercise-hint-hold = Reserva esta pieza y pon la otra en el contorno. Las teclas están a la derecha.
exercise-watch = Mira
exercise-watch-then-try = Mira y luego prueba
exercise-then-your-turn = Después te toca a ti.
exercise-solved = Resuelto
exercise-goal = Objetivo: { $goal }
exercise-help-costs = Pedir una pista o deshacer cuenta como fallo.
exercise-leaving-costs = Deshacer, reiniciar o salir ahora cuenta como fallo.
exercise-show-me = Muéstrame
exercise-skip = Saltar
exercise-next = Siguiente
exercise-later = Más tarde
exercise-give-up = Rendirse
exercise-next-lesson = Siguiente lección
exercise-lesson-done = Lección hecha
exercise-lessons-done = Lecciones hechas
exercise-step-of = Paso { $place } de { $count }
card-comes-back = Vuelve
card-comes-back-in = { $days ->
    [1] Mañana
   *[other] En { $days } días
    }
card-learned = Nunca: aprendido
drill-new-pieces = Piezas nuevas
drill-built = Apertura hecha
drill-part = Parte { $part }
drill-part-mirrored = Parte { $part }, reflejada
drill-clean-builds = Hecha sin fallos
drill-success-rate = Aciertos
drill-latest-tries = Últimos intentos
puzzle-your-rating = Tu rating
puzzle-rating-change = Cambio
puzzle-seen-before = Ya visto
puzzle-its-rating = Rating del puzle
puzzle-days-in-a-row = Días seguidos
puzzle-rush-note = Contrarreloj
puzzle-rush-solved = Resueltos
puzzle-rush-mistakes = Fallos
mouse-invitation = Para jugar con el ratón, haz clic en el tablero.
mouse-drop = Clic: soltar
mouse-rotate = Rueda: girar
mouse-soft-drop = Clic largo: bajar
mouse-hold = Clic central: reserva
mouse-plays = El ratón juega
