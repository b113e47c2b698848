### Model-translated from English. The terms are in glossary.md.

learn-lessons = Lecciones
learn-lessons-about = De la primera línea a los T-spins
learn-openers = Aperturas
learn-openers-about = Buenas formas de empezar
learn-puzzles = Puzles
learn-puzzles-about = A tu nivel, o con reloj
learn-daily = Puzle del día
learn-daily-about = Uno fácil y uno difícil
learn-mistakes = Tus errores
learn-mistakes-about = Repite jugadas de tus partidas
learn-drills = Ejercicios
learn-drills-about = Perfect clears y defensa
learn-drill-count = { $count ->
    [one] { $count } ejercicio
   *[other] { $count } ejercicios
    }
learn-lessons-done = { $done } de { $all } hechas
learn-opener-count = { $count ->
    [one] { $count } apertura
   *[other] { $count } aperturas
    }
learn-rating = Tu rating es { $rating }
learn-daily-solved = Resuelto
learn-streak = { $count ->
    [one] { $count } día seguido
   *[other] { $count } días seguidos
    }
learn-daily-new = Nuevo hoy
learn-mistakes-due = { $count } para hoy
learn-mistakes-none = Aún no hay
learn-mistakes-tomorrow = Mañana más
learn-mistakes-later = Más en { $count ->
    [one] { $count } día
   *[other] { $count } días
    }
next-for-habit = AHORA · Una lección para tu punto débil
next-in-course = AHORA · Tu siguiente lección
next-basics = AHORA · Lo básico
next-halfway = Llevas { $solved } de sus { $all } pasos.
learn-continue = Continuar
learn-start = Empezar
next-from-games = AHORA · De tus partidas
next-mistakes = Corrige { $count ->
    [one] { $count } error
   *[other] { $count } errores
    }
next-daily = AHORA · Un puzle nuevo cada día
next-daily-title = El puzle de hoy
next-all-done = AHORA · Has hecho todo lo de hoy
next-rated = Puzles a tu nivel
next-rated-about = Se complican al subir tu rating. Ahora es { $rating }.
learn-take-lesson = Hacer la lección
learn-solve-puzzles = Resolver puzles
learn-weakness = Tu punto más débil
learn-no-weakness = Juega una o dos partidas. Minofall revisa tus jugadas y te dice aquí qué mejorar.
learn-no-mistakes = No hay errores que repasar ahora. Juega más partidas
lessons-change-chapter = Cambiar de capítulo
lessons-start-over = Empezar de nuevo
lessons-done = Hecha
lessons-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
    }
lessons-steps-done = { $solved } de { $all } pasos
lessons-first-step = El primer paso
lessons-start = Empezar la lección
lessons-next-step = Tu siguiente paso
lessons-continue = Seguir la lección
openers-bag = { $number }. { $stage }
openers-ends-with-t-spin = El ejercicio sigue hasta un segundo T-spin.
openers-ends-with-perfect-clear = El ejercicio sigue hasta un perfect clear.
openers-practise = Practicar
openers-side = Lado
openers-outlines = Contornos
openers-as-drawn = Normal
openers-mirrored = Reflejada
openers-outlines-at-first = Al inicio
openers-outlines-never = Nunca
openers-outlines-always = Siempre
openers-started = Empezada
openers-about = Una apertura es un plan para las primeras piezas. Aquí solo recibes piezas que permiten construirla.
openers-with-outlines = Con contornos
openers-from-memory = De memoria
openers-successes = { $built } de { $tries }
openers-success-rate = Aciertos
puzzles-change-theme = Cambiar de tema
rush-again = Jugar otra vez
puzzles-not-tried = Sin intentar
puzzles-solved = Resueltos: { $solved }/{ $all }
puzzles-all-themes = Todos los temas
puzzles-rated = Puzles con rating
puzzles-rated-about = Puzles a tu nivel. Solo el primer intento cambia tu rating.
puzzles-daily-solved = Lo has resuelto. Mañana llega otro.
puzzles-daily-about = Tema de hoy: { $theme }.
puzzles-daily-streak = Tu racha es de { $count ->
    [one] { $count } día
   *[other] { $count } días
    }.
puzzles-daily-easy = Fácil
puzzles-daily-hard = Difícil
puzzles-change-daily = Fácil o difícil
puzzles-difficulty = Dificultad
puzzles-change-difficulty = Cambiar la dificultad
puzzles-easier = Más fácil
puzzles-normal = Normal
puzzles-harder = Más difícil
puzzles-rush = Contrarreloj
puzzles-rush-about = Resuelve cuantos puedas en tres minutos. Con tres fallos se acaba.
puzzles-rating-rough = Juega más para afinarlo
puzzles-rating-after = Tras { $count ->
    [one] { $count } puzle
   *[other] { $count } puzles
    }
puzzles-rating = Tu rating
puzzles-chart = Evolución
puzzles-chart-empty = Juega un puzle con rating para iniciar esta gráfica.
rush-time-up = Se acabó el tiempo
rush-three-mistakes = Tres fallos
rush-left = Lo has dejado
rush-solved = { $count ->
    [one] { $count } resuelto
   *[other] { $count } resueltos
    }
rush-new-best = Tu mejor marca
rush-best = Tu récord es { $count }
drills-defence = Defensa
drills-defence-about = Llega mucha basura y tu pila está alta. Ponte a salvo con pocas piezas.
drills-any-opener = Apertura libre
drills-any-opener-about = Recibes una primera bolsa cualquiera. Elige una apertura posible con ella y juégala hasta el final.
drills-second = Segundo PC
drills-second-about = Un primer perfect clear deja cuatro piezas de una bolsa. Haz el segundo a partir de ahí.
drills-run = PC sin fin
drills-run-about = Haz un perfect clear tras otro. ¿Cuántos consigues sin fallar?
queue-hold-nothing = Reserva: nada
queue-hold-piece = Reserva: { $piece }
queue-change-hold = Pieza reservada
queue-pattern = Patrón
queue-pattern-help = Un patrón representa muchas colas. Cada reinicio reparte una, y Resolver las prueba todas.
queue-pattern-count = { $count ->
    [one] Es { $count } cola.
   *[other] Son { $count } colas.
    }
queue-example-any = Cuatro piezas distintas cualesquiera
queue-example-all = S, Z y O, en cualquier orden
queue-example-but = Dos piezas distintas, sin la T
queue-example-then = Una T y luego tres piezas distintas
practice-read-picture = El tablero se leyó de la imagen. Repinta las casillas que estén mal
solver-title = Perfect clear
solver-searching = Buscando
solver-out-of-reach = No se buscó ningún perfect clear. Debe caber en { $lines } filas y llenarlas con { $pieces } piezas enteras como mucho.
solver-lines-chance = Prob. en { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
    }
solver-chance = { $percent } %
solver-queues = Colas que lo eliminan todo: { $solvable } de { $count }.
solver-of-game = Las colas son todos los órdenes posibles de las piezas que no ves.
solver-of-pattern = Salen del patrón { $pattern }.
solver-solution = Solución
solver-piece = Pieza
solver-all-pieces = Todas
solver-failing-queue = Cola que falla
solver-lines = Líneas
solver-works-with = Funciona con estas piezas
solver-fails-with = Estas piezas no tienen solución
solver-change = Cambiar
solver-play = Jugar estas piezas
