### Model-translated from English. The terms are in glossary.md.

language-name = Español
thousands-separator = .
decimal-separator = ,
number = { $number }
percent = { $number } %
seconds = { $number } s
date-and-time = { $day }/{ $month }/{ $year } { $hour }:{ $minute }
no-date = Sin fecha
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
milliseconds = { $number } ms
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
    } { $year }
count-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
    }
count-rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
    }
count-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
    }
level-number = Nivel { $level }
back = Volver
cancel = Cancelar
close = Cerrar
done = Listo
on = Sí
off = No
hint-choose = Elegir
hint-select = Aceptar
hint-more = Más
hint-move = Mover
hint-rotate = Girar
hint-half-turn = 180°
hint-type = Escribir
hint-erase = Borrar
hint-type-number = Escribe un número
hint-type-time = Escribe 100 para ms o 6f para frames
typing-needs-number = Escribe un número
typing-needs-time = Escribe un número, como 100 o 6.5f
typing-most = El máximo es { $most }
typing-most-millis = El máximo es { $most } ms
typing-rounded = Redondeado a un entero
typing-too-long = Máximo { $most } caracteres
action-left = Izquierda
action-right = Derecha
action-soft-drop = Caída suave
action-hard-drop = Caída rápida
action-rotate-right = Giro derecha
action-rotate-left = Giro izquierda
action-rotate-180 = Giro 180°
action-hold = Reservar
action-of-player = { $action } (jugador { $player })
shortcut-pause = Pausa
shortcut-restart = Reiniciar
shortcut-mute = Silenciar
shortcut-full-screen = Pantalla completa
shortcut-undo = Deshacer
shortcut-redo = Rehacer
shortcut-hint = Pista
shortcut-analysis = Análisis
shortcut-set-queue = Próximas piezas
shortcut-add-garbage = Añadir basura
shortcut-solve = Resolver
shortcut-mirror = Reflejar
shortcut-copy = Copiar
shortcut-paste = Pegar
shortcut-review = Revisión
shortcut-take-over = Jugar desde aquí
shortcut-play-this-game = Jugar estas piezas
shortcut-keep-the-rules = Guardar las reglas
key-space = Espacio
key-enter = Intro
key-escape = Esc
key-backspace = Retroceso
key-delete = Supr
key-insert = Insert
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-left = Izquierda
key-right = Derecha
key-up = Arriba
key-down = Abajo
key-left-shift = Mayús izq.
key-right-shift = Mayús der.
key-left-ctrl = Ctrl izq.
key-right-ctrl = Ctrl der.
key-left-alt = Alt izq.
key-right-alt = Alt der.
key-with-ctrl = Ctrl+{ $key }
key-stick = Stick
sound-on = Sonido activado
sound-off = Sonido desactivado
pad-unplugged = Mando desconectado
mode-classic = Clásico
mode-marathon = Maratón
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Excavar
mode-shortris = Shortris
mode-practice = Práctica
mode-zen = Zen
mode-versus = Versus
mode-retro = Retro
mode-master = Maestro
mode-survival = Supervivencia
mode-custom = A medida
mode-with-length = { $mode } { $length }
mode-endless = { $mode } sin fin
length-endless = Sin fin
two-players = Dos jugadores
about-classic = Juega hasta perder, más rápido cada diez líneas. Solo las líneas puntúan.
about-marathon = Elimina { $count } líneas, cada vez más rápido. Los T-spins y los combos dan más puntos.
about-marathon-endless = Juega hasta perder, cada vez más rápido. Los T-spins y los combos dan más puntos.
about-sprint = Elimina { $count } líneas lo más rápido que puedas.
about-ultra = Consigue todos los puntos que puedas en dos minutos.
about-dig = Elimina { $count } filas grises de basura cuanto antes. Cada fila tiene un agujero.
about-shortris = Un juego muy simple: cuatro colores, sin reserva y sin ver la próxima pieza.
about-practice = Juega con pistas y pudiendo deshacer, o crea tu propia posición.
about-zen = Juega cuanto quieras, a tu ritmo. No puedes perder.
about-versus = Elimina líneas para enviar filas grises de basura a la CPU. Llena su tablero para ganar.
about-retro = Las reglas exactas del juego de consola de 1989: sin reserva, sin fantasma y sin caída rápida.
about-master = Elimina 200 líneas a máxima velocidad. Cada 20 dan un grado, o dos si vas rápido.
about-survival = Las filas grises de basura suben cada vez más rápido. Aguanta todo lo que puedas.
about-custom = Elige tú cada regla, o usa un juego ya hecho, como la pila invisible.
ranked-by-score = Récord por puntos
ranked-by-time = Récord por tiempo
ranked-by-endurance = Récord por resistencia
ranked-by-grade = Récord por grado
ranked-by-wins = Récord por victorias
ranked-by-nothing = No da récord
not-ranked = no da récord
best-result = Récord { $result }
result-won = Victoria
result-lost = Derrota
result-draw = Empate
result-unfinished = Sin terminar
grade = Grado { $grade }
you-win-match = Ganas el duelo
you-win-round = Ganas la ronda
you-lose-match = Pierdes el duelo
you-lose-round = Pierdes la ronda
wins-match = { $name } gana el duelo
wins-round = { $name } gana la ronda
unfinished-game-filed = Tu partida sin terminar de { $mode } está en Tus partidas
clear-plain = { $lines ->
    [1] Simple
    [2] Doble
    [3] Triple
   *[4] Cuatro líneas
    }
clear-spin = { $piece }-spin{ $lines ->
    [0] { "" }
    [1] { " " }simple
    [2] { " " }doble
    [3] { " " }triple
   *[4] { " " }cuádruple
    }
clear-mini-spin = Mini { $piece }-spin
clear-perfect = Perfect clear
player-number = Jugador { $number }
player-you = Tú
player-friend = Tu amigo
player-cpu = CPU { $level }
player-rival-at-speed = { $name } ({ $speed }/s)
waiting-for = Esperando a { $name }
waiting-for-friend = Esperando a tu amigo
ping = Ping { $millis } ms
handicap = { $first } envía el { $first_sends } % de la basura normal y { $second }, el { $second_sends } %
leave-match-again = Pulsa otra vez para dejar el duelo
left-match = Has dejado el duelo
invitation = ¡Juega a Minofall conmigo! Elige Dos jugadores, luego Unirse, y pega todo este mensaje. Si Minofall lo rechaza, actualiza el juego.
    El código es { $code }
invitation-nearby = ¡Juega a Minofall conmigo! Elige Dos jugadores, luego Unirse, y pega todo este mensaje. Solo funciona en mi wifi o mi red. Si Minofall lo rechaza, actualiza el juego.
    El código es { $code }
invitation-copied = Invitación copiada
chart-latest-and-best = Último { $latest } · mejor { $best }
chart-average = Media { $average }
rules-no-goal = Sin objetivo
rules-every = Cada { $time }
rules-faster-by-lines = Acelera cada { $count ->
    [one] línea
   *[other] { $count } líneas
    }
rules-faster-by-seconds = Acelera cada { $count } s
rules-four-wide = 4-wide
rules-invisible = Invisible
rules-starting-garbage = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
    } de basura
rules-rising = Una fila cada { $time }
rules-rising-faster = Una fila cada { $time }, y acelera
rules-messiness = { $percent } % de desorden
rules-no-hold = Sin reserva
rules-previews = { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
    } a la vista
rules-no-ghost = Sin fantasma
rules-lock-delay = Se fija en { $millis } ms
rules-clear-pause = Pausa tras cada línea
rules-random-pieces = Piezas al azar
rules-retro-pieces = Piezas de Retro
rules-no-kicks = Sin kicks
rules-retro-rotation = Giro de Retro
rules-classic-scoring = Puntos de Clásico
rules-retro-scoring = Puntos de Retro
