### Model-translated from English. The terms are in glossary.md.

command-cannot-write = No se puede escribir la salida: { $cause }
command-progress = { $done } ({ $percent } %), quedan { $seconds } s aprox.
command-placements-done = { $done } de { $total } jugadas
command-queues-done = { $done } de { $total } colas
command-sequences-done = { $count } secuencias por ahora
listing-no-opponent = Esta partida no tuvo rival.
listing-placement = { $piece } { listing-facing }, { verdict-columns }{ $spin ->
    [mini] , mini spin
    [full] , spin
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] hacia la derecha
    [south] hacia abajo
    [west] hacia la izquierda
   *[north] hacia arriba
    }
listing-fault = { $grade }. { $reason } Mejor: { $best }
listing-book = { $grade }. Apertura: { $opener }
listing-fine-move = Pieza { $number }: gran jugada
listing-moment = Pieza { $number }: { $grade }
listing-turning-point = Pieza { $number }: { $grade }. Aquí empezó a torcerse la partida.
listing-spike = Pieza { $number }: { $grade }. Aquí llegó el spike.
listing-played = Jugada
listing-better = Mejor
listing-contest = Probabilidad de ganar: { $chance }. Basura en espera: { $pending }. Altura del rival: { $height }, y su basura en espera: { $theirs }.
listing-keys = Teclas: { $keys }
listing-then = Después: { $placements }
listing-alternative = O bien: { $placement } ({ $worth })
listing-opener = Apertura: { $opener }.
listing-accuracy = Precisión { $percent } % ({ $grades })
listing-grade-count = { $grade } { $count }
listing-key-left = izquierda
listing-key-right = derecha
listing-key-down = bajar una fila
listing-key-to-left = del todo a la izquierda
listing-key-to-right = del todo a la derecha
listing-key-soft-drop = caída suave
listing-key-hard-drop = caída rápida
listing-key-rotate-right = giro a la derecha
listing-key-rotate-left = giro a la izquierda
listing-key-rotate-180 = giro de 180°
listing-key-hold = reservar
listing-time = Tiempo: { $seconds } s para { $pieces ->
    [one] { $pieces } pieza
   *[other] { $pieces } piezas
    }
listing-split-lines = Líneas { $from }–{ $to }
listing-split-garbage = Filas de basura { $from }–{ $to }
listing-split-pieces = { $pieces ->
    [one] { $pieces } pieza
   *[other] { $pieces } piezas
    }{ $whole ->
    [no] { " " }(sin terminar)
   *[yes] { "" }
    }
listing-hesitations = Esperas más largas
listing-hesitation = { $first } s antes de la primera tecla, { $total } s en total
listing-wasted-keys = Pulsaciones de más: { $count }
listing-shorter = Pulsaste: { $pressed }. Más corto: { $shorter }.
listing-no-keys-needed = Pulsaste: { $pressed }. Bastaba con soltarla.
listing-costs = Tiempo perdido: { $costs }
listing-cost = { $cause } { $seconds } s
autoplay-taps = Debe ser un entero de { $least } a { $most }.
solve-no-queue = No hay cola. Indica una con --queue, como --queue "*p7".
solve-no-effect = { $option } en el comentario de la página no cambia nada aquí.
solve-queue-in-comment = No se puede usar la cola del comentario de la página.
perft-bad-letter = La cola tiene «{ $character }», que no es I O T S Z J L.
perft-length = La cola debe tener de 1 a { $most } piezas.
solve-no-such-page = No existe la página { $page }. La última es la { $last }.
solve-too-many-lines = La primera línea del campo, «{ $line }», es un número de líneas demasiado grande.
solve-unknown-option = El comentario de la página tiene la opción { $option }, que solve no admite.
solve-option-without-value = El comentario de la página tiene la opción { $option } sin valor.
solve-option-value = El comentario de la página tiene { $option } { $value }, y ahí solve solo admite: { $values }
solve-option-twice = El comentario de la página repite { $option }.
solve-stray-word = El comentario de la página tiene «{ $word }» entre sus opciones.
solve-not-locked = La página no fija su pieza, así que esa pieza no está en el tablero.
solve-not-in-quiz = El quiz de la página no ofrece su pieza, así que conserva todas las suyas.
solve-stack-too-high = La pila mide { $rows } filas, más que las líneas que hay que eliminar.
solve-uneven-cells = Las líneas tienen { $cells } casillas vacías, que no es múltiplo de cuatro.
solve-too-few-pieces = Hacen falta { $needed } piezas para llenar las líneas, y la cola tiene { $given }.
solve-lines-limit = Un perfect clear puede ocupar de 1 a { $most } líneas, no { $lines }.
solve-pieces-limit = Hacen falta { $needed } piezas para llenar las líneas, y se colocan { $most } como máximo.
solve-queues-limit = Hay { $queues } colas que buscar, y para { $lines } líneas el límite es { $most }.
pattern-empty = El patrón está vacío.
pattern-length = El patrón «{ $pattern }» mide { $length } y el primero { $first }, pero todos deben medir lo mismo.
pattern-too-many-queues = Hay más de 10^{ $power } colas.
pattern-too-intricate = Los patrones son demasiados, o se solapan demasiado, para contarlos.
pattern-part = El patrón «{ $pattern }» tiene «{ $character }» donde debería ir I O T S Z J L, * o [.
pattern-letter = El patrón «{ $pattern }» tiene «{ $character }» entre corchetes, que no es I O T S Z J L.
pattern-twice = El patrón «{ $pattern }» repite { $piece } en los mismos corchetes.
pattern-unclosed = El patrón «{ $pattern }» tiene un [ sin ].
pattern-no-piece = El patrón «{ $pattern }» tiene corchetes que no admiten ninguna pieza.
pattern-number = El patrón «{ $pattern }» tiene una p que debe ir seguida de un número de 1 a { $most }.
pattern-too-long = El patrón «{ $pattern }» tiene más de { $most } piezas.
language-started = Los archivos están en { $folder }. Edítalos ahí y elige el idioma en Ajustes.
language-model-translated = { $name } (traducido por un modelo)
language-translated = { $folder } tiene { $count } de los { $all } mensajes.
export-bad-name = El nombre debe terminar en .png o .gif.
export-bad-time = Indica un número de segundos, como 12 o 7.5.
export-times-for-clip = --from y --to son para un .gif. Un .png muestra el resultado.
export-backwards = --to debe ser posterior al inicio del clip.
export-after-end = --from no es anterior al final de la partida, que dura { $length }.
export-too-long = El clip duraría { $length } y el máximo es { $most }. Elige una parte con --from y --to.
export-over-input = --out es la propia repetición. Elige otro nombre.
