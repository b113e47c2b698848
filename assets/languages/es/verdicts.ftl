### Model-translated from English. The terms are in glossary.md.

verdict-columns = { $width ->
    [one] la columna
   *[other] las columnas
    } { $columns }
verdict-t-spin = T-spin { $lines ->
    [1] simple
    [2] doble
   *[3] triple
    }
verdict-count-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
    }
verdict-later = { $later ->
    [1] Después
   *[other] Luego, { $later } piezas más tarde
    }
verdict-range = { $first }-{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first } y { $last }
grade-best = Óptima
grade-good = Buena
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
worth-best = Igual de buena
worth-good = Casi igual
worth-inaccuracy = Algo peor
worth-mistake = Peor
worth-blunder = Mucho peor
fault-misses-finish = El objetivo estaba a una jugada, en { verdict-columns }.
fault-misses-kill = Al rival solo le { $room ->
    [one] cabía { $room } fila
   *[other] cabían { $room } filas
    } más, y había un ataque de { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
    } listo.
fault-takes-garbage = Esta { $piece } no elimina nada, así que { $rows ->
    [one] sube { $rows } fila
   *[other] suben { $rows } filas
    } de basura y la pila mide { $height } filas. Había una línea lista.
fault-skips-digging = Con { $height } filas de altura tocaba excavar. Las próximas piezas podían quitar { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
    } de basura.
fault-attacks-too-soon = Esta { $piece } busca atacar, pero con { $height } filas de altura tocaba excavar.
fault-slows-digging = Tras esta { $piece }, hacen falta más piezas para llegar a la basura.
fault-costly-set-up = Esta { $piece } ayuda al T-spin que sigue, pero deja { $cells ->
    [one] una casilla tapada
   *[other] { $cells } casillas tapadas
    } en { verdict-columns }.
fault-roof-for-single = Esta { $piece } tapa { verdict-columns } para un T-spin que solo elimina 1 línea. Es poco para tanto esfuerzo.
fault-wastes-surge = Esta { $piece } corta el back-to-back. Su oleada de { $rows } filas no anula nada y no basta para ganar.
fault-buries-garbage = Esta { $piece } añade { $cells ->
    [one] un bloque
   *[other] { $cells } bloques
    } sobre el agujero de la basura en la columna { $column }. Ahora cuesta más excavar.
fault-garbage-tops-out = Esta { $piece } no elimina ninguna línea, así que { $rows ->
    [one] sube { $rows } fila
   *[other] suben { $rows } filas
    } de basura y la pila llega arriba.
fault-over-the-top = Esta { $piece } sobresale por encima del tablero. Ahí acaba la partida.
fault-blocks-entry = Esta { $piece } tapa el sitio por donde salen las piezas. Ahí acaba la partida.
fault-room-runs-out = Tras esta { $piece }, solo { $pieces ->
    [one] cabe { $pieces } pieza
   *[other] caben { $pieces } piezas
    } más antes de que la pila llegue arriba.
fault-blocks-well = Esta { $piece } tapa la columna { $column }. Solo faltaba esa columna para eliminar { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
    }.
fault-covers-hole = Esta { $piece } tapa { $cells ->
    [one] una casilla vacía
   *[other] { $cells } casillas vacías
    } en { verdict-columns }. Eso crea { $cells ->
    [one] un agujero
   *[other] agujeros
    }.
fault-buries-hole = Esta { $piece } añade { $cells ->
    [one] un bloque
   *[other] { $cells } bloques
    } sobre el agujero de la columna { $column }. Ahora cuesta más abrirlo.
fault-deep-gap = Esta { $piece } deja un hueco de { $depth } filas en la columna { $column }. Solo una I puede llenarlo.
fault-deeper-gap = Esta { $piece } ahonda el hueco de la columna { $column }. Solo una I puede llenarlo.
fault-another-gap = La columna { $column } también necesita una I.
fault-stacks-high = Esta { $piece } sube la pila a { $height } filas. Hay sitio más abajo.
fault-no-place-for = Tras esta { $piece }, la { $coming } que viene hace un agujero caiga donde caiga.
fault-narrow-gap = Esta { $piece } deja un hueco estrecho en la columna { $column }. Ahí encajan pocas piezas: solo { $pieces }.
fault-narrow-gap-for-i = Esta { $piece } deja un hueco estrecho en la columna { $column }. Solo encaja una I.
fault-cliff = Esta { $piece } hace una torre. La columna { $high } queda { $rows } filas por encima de la { $low }, y al lado encajan pocas piezas.
fault-forces-hole = Tras esta { $piece }, la { $coming } que viene no tiene buen sitio. Seguramente hará un agujero en { verdict-columns }.
fault-suits-queue-less = Tras esta { $piece }, las próximas piezas ({ $pieces }) tienen menos sitios buenos.
fault-suits-unseen-less = Esta { $piece } deja menos sitios buenos para la siguiente pieza.
fault-misses-perfect-clear = { $pieces ->
    [one] Esta pieza podía
   *[other] { $pieces } piezas podían
    } vaciar todo el tablero.
fault-misses-t-spin = Había un { verdict-t-spin } listo en { verdict-columns }, pero la T fue a otro sitio.
fault-turns-t-wrong = Había un { verdict-t-spin } listo en { verdict-columns }, pero la T entró mal orientada.
fault-delays-t-spin = Había un { verdict-t-spin } listo en { verdict-columns }. No había por qué esperar.
fault-blocks-slot = Esta { $piece } bloquea el { verdict-t-spin } que estaba listo en { verdict-columns }.
fault-misses-clear = Llenar { verdict-columns } habría eliminado { verdict-count-lines }.
fault-clears-fewer = Llenar { verdict-columns } habría eliminado { verdict-count-lines }. Esta jugada solo elimina { $cleared }.
fault-misses-mend = Hay un agujero en { verdict-columns }, y era el momento de arreglarlo.
fault-breaks-back-to-back = Esta { $piece } solo elimina { verdict-count-lines }, sin T-spin. Eso corta el bonus de back-to-back.
fault-small-clear = Esta { $piece } solo elimina { verdict-count-lines }. Cuatro de golpe valen mucho más.
fault-small-clear-or-spin = Esta { $piece } solo elimina { verdict-count-lines }. Cuatro de golpe o un T-spin valen mucho más.
fault-spends-t-of-slot = La T podía haber esperado a un { verdict-t-spin } en { verdict-columns }.
fault-misses-slot = Se podía preparar un { verdict-t-spin } en { verdict-columns }.
fault-wastes-t = Esta T no hace ningún T-spin. Podía haber esperado a uno en la reserva.
fault-wastes-i = Esta I se usa demasiado pronto. La columna { $column } la necesita para eliminar cuatro líneas.
slip-left = Quizá fue una tecla equivocada: se desvió una columna a la izquierda.
slip-right = Quizá fue una tecla equivocada: se desvió una columna a la derecha.
slip-rotation = Quizá fue una tecla equivocada: está girada al revés.
advice-no-hold = Aquí no uses la reserva.
advice-drop = { $hold ->
    [yes] Usa la reserva y pon
   *[no] Mejor pon
    } la { $piece } en { verdict-columns }.
advice-stand = { $hold ->
    [yes] Usa la reserva y pon
   *[no] Mejor pon
    } la { $piece } de pie en { verdict-columns }.
advice-slide = { $hold ->
    [yes] Usa la reserva. Baja
   *[no] Mejor baja
    } la { $piece } y deslízala a { verdict-columns }.
advice-spin = { $hold ->
    [yes] Usa la reserva. Baja
   *[no] Mejor baja
    } la { $piece } y encájala con un giro en { verdict-columns }.
advice-rotate = Pon la { $piece } también en { verdict-columns }, pero con otro giro.
gain-finishes = Así se completa la partida.
gain-kills = Eso podría decidir la ronda.
gain-cancels = Eso anula { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
    }, y no sube basura.
gain-digs = Así se llega antes a la basura.
gain-lines = Eso elimina { verdict-count-lines }.
gain-t-spin = Así sale un { verdict-t-spin }.
gain-perfect-clear = Eso vacía todo el tablero.
gain-opens-hole = Eso elimina { verdict-count-lines } y abre lo tapado en { verdict-columns }.
gain-fills-hole = Eso llena { $cells ->
    [one] una casilla tapada
   *[other] { $cells } casillas tapadas
    }.
gain-starts-perfect-clear = Eso inicia el perfect clear.
gain-builds-slot = Eso prepara una ranura para un T-spin.
gain-room = Así queda sitio para seguir jugando.
gain-no-hole = Así no se crean agujeros.
gain-less-harm = Así es más fácil de arreglar.
gain-spares-hole = Así no se tapa más el agujero.
gain-keeps-well = Así la columna sigue abierta.
gain-keeps-slot = Así el T-spin sigue siendo posible.
gain-lower = Así la pila queda más baja.
gain-keeps-rows = Así quedan filas para una jugada más grande.
gain-keeps-back-to-back = Así se conserva el bonus.
gain-saves-piece = Así la { $piece } queda para luego.
gain-flatter = Así la pila queda más plana.
gain-suits-queue = Así las próximas piezas encajan mejor.
sequel-lines = { verdict-later }, la { $piece } puede eliminar { verdict-count-lines }.
sequel-t-spin = { verdict-later }, la { $piece } puede hacer un { verdict-t-spin }.
sequel-perfect-clear = { verdict-later }, la { $piece } puede vaciar todo el tablero.
sequel-spins-under = Hace un agujero en { verdict-columns }, pero la { $piece } que viene puede entrar girando.
sequel-slides-under = Hace un agujero en { verdict-columns }, pero la { $piece } que viene puede deslizarse dentro.
sequel-uncovers = Hace un agujero en { verdict-columns }, pero la { $piece } que viene puede reabrirlo.
praise-perfect-clear = ¡Perfect clear! Esta { $piece } vacía el tablero.
praise-t-spin = Esta T hace un { verdict-t-spin } en { verdict-columns }.
praise-four-lines = Esta I elimina cuatro líneas de golpe.
praise-back-to-back = Gana el bonus de back-to-back.
praise-set-up = Esta { $piece } prepara una ranura para un { verdict-t-spin } en { verdict-columns }.
praise-fills-hole = Esta { $piece } llena el hueco tapado en { verdict-columns }.
praise-opens-hole = Esta { $piece } elimina { verdict-count-lines } y abre lo que estaba tapado en { verdict-columns }.
praise-only-move = Este es el único buen sitio para esta { $piece }.
reason-misses-finish = { $own ->
   *[yes] Podías
    [no] Podía
    } haber terminado antes.
reason-misses-kill = { $own ->
   *[yes] Podías
    [no] Podía
    } haber rematado al rival.
reason-takes-garbage = { $own ->
   *[yes] Recibiste
    [no] Recibió
    } basura con una línea lista.
reason-skips-digging = No { $own ->
   *[yes] excavaste
    [no] excavó
    } con la pila alta.
reason-costly-set-up = { $own ->
   *[yes] Pagaste
    [no] Pagó
    } demasiado por un T-spin.
reason-wastes-surge = { $own ->
   *[yes] Desperdiciaste
    [no] Desperdició
    } una oleada.
reason-tops-out = La pila llegó arriba.
reason-covers-hole = { $own ->
   *[yes] Hiciste
    [no] Hizo
    } un agujero.
reason-buries-hole = { $own ->
   *[yes] Pusiste
    [no] Puso
    } más bloques sobre un agujero.
reason-misses-mend = { $own ->
   *[yes] Podías
    [no] Podía
    } haber arreglado un agujero.
reason-blocks-column =
    { $own ->
       *[yes] Tapaste una columna necesaria para eliminar líneas.
        [no] Tapó una columna necesaria para eliminar líneas.
    }
reason-rough-surface = { $own ->
   *[yes] Dejaste
    [no] Dejó
    } la pila irregular.
reason-second-well = { $own ->
   *[yes] Dejaste
    [no] Dejó
    } un hueco que solo llena una I.
reason-stacks-high = { $own ->
   *[yes] Subiste
    [no] Subió
    } demasiado la pila.
reason-misses-clear = { $own ->
   *[yes] Podías
    [no] Podía
    } haber eliminado más líneas.
reason-misses-perfect-clear = { $own ->
   *[yes] Dejaste
    [no] Dejó
    } pasar un perfect clear.
reason-small-clear = { $own ->
   *[yes] Eliminaste
    [no] Eliminó
    } pocas líneas a la vez.
reason-breaks-back-to-back = { $own ->
   *[yes] Perdiste
    [no] Perdió
    } el bonus de back-to-back.
reason-misses-t-spin = { $own ->
   *[yes] Dejaste
    [no] Dejó
    } pasar un T-spin que estaba listo.
reason-blocks-slot = { $own ->
   *[yes] Bloqueaste
    [no] Bloqueó
    } un T-spin.
reason-misses-slot = { $own ->
   *[yes] Podías
    [no] Podía
    } haber preparado un T-spin.
reason-wastes-t = { $own ->
   *[yes] Usaste
    [no] Usó
    } una T sin T-spin.
reason-wastes-i = { $own ->
   *[yes] Usaste
    [no] Usó
    } una I demasiado pronto.
reason-suits-queue-less = No { $own ->
   *[yes] dejaste
    [no] dejó
    } buen sitio para las próximas piezas.
summary-no-pieces = No se colocó ninguna pieza.
summary-no-faults = No hubo errores.
summary-too-fast = A esta velocidad nada aguanta con { $taps } toques por segundo. Hacen falta unos 20.
summary-once = Ese fue el mayor problema, en la pieza { $first }.
summary-few = Ese fue el mayor problema, en las piezas { $pieces }.
summary-often = Ese fue el mayor problema. Pasó en { $times } jugadas, desde la pieza { $first }.
fault-ends-combo = Esta { $piece } no elimina ninguna línea, así que acaba el combo.
fault-ends-combo-next = Tras esta { $piece }, la siguiente pieza no puede eliminar una línea. Eso corta el combo.
fault-ends-combo-soon = Tras esta { $piece }, una de las próximas no puede eliminar una línea. Eso corta el combo.
gain-keeps-combo = Eso elimina una línea, y el combo puede seguir.
console-points-lost = En toda la partida, tu jugada le costaría a un buen jugador unos { $points } puntos.
console-four-lines-at = A { $taps } toques por segundo, la I no llega al pozo. A { $needed }, eliminaría cuatro líneas.
console-graded-at = Evaluado a { $taps } toques por segundo
console-retry = Es el nivel { $level }, a { $taps } toques por segundo.
console-out-of-reach = A la velocidad de este nivel, la pieza no llega a tiempo.
story-the-player = El jugador
story-spike = { $view ->
    [won] Ganaste con
    [lost] Perdiste por
   *[other] { $winner } ganó con
    } un spike: { $rows } filas en { $seconds } s.
story-garbage = { $view ->
    [won] Ganaste: tu rival recibió { $risen } filas de basura y quitó { $dug }.
    [lost] Perdiste por la basura: recibiste { $risen } filas y quitaste { $dug }.
   *[other] Ganó { $winner }: su rival recibió { $risen } filas de basura y quitó { $dug }.
    }
story-own-stack = { $view ->
    [won] Ganaste: tu rival llegó arriba con poca basura.
    [lost] Perdiste porque tus propias piezas llegaron arriba.
   *[other] Ganó { $winner }: su rival llegó arriba con poca basura.
    }
story-left = { $view ->
    [won] Ganaste porque tu rival dejó la ronda.
    [lost] Dejaste la ronda antes de que acabara.
   *[other] Ganó { $winner } porque su rival dejó la ronda.
    }
story-pace = { $view ->
    [won] Fuiste más rápido: { $more } piezas por segundo contra { $less }.
    [lost] Fuiste más lento: { $less } piezas por segundo contra { $more }.
   *[other] El ganador fue más rápido: { $more } piezas por segundo contra { $less }.
    }
story-attack = { $view ->
    [won] Atacaste mejor: { $more } filas por pieza contra { $less }.
    [lost] Atacaste menos: { $less } filas por pieza contra { $more }.
   *[other] El ganador atacó mejor: { $more } filas por pieza contra { $less }.
    }
story-turned = Los problemas empezaron en la pieza { $piece }, { $fault ->
    [garbage] donde subió basura con una línea lista
    [kill] donde se escapó un ataque ganador
    [dig] donde tocaba excavar
    [hole] que hizo un agujero
    [buried] que tapó el camino hacia abajo
    [attack] donde se desperdició un ataque
   *[other] con un error
    }.
cost-hesitating = Pensar
cost-wasted-keys = Pulsaciones de más
cost-slow-dropping = Caídas lentas
cost-surplus-pieces = Piezas de más
pace-no-loss = Casi no perdiste tiempo.
pace-hesitating = Lo que más tiempo costó fue pensar: { $seconds } s aprox.
pace-wasted-keys = Lo que más tiempo costó fueron las pulsaciones de más: { $seconds } s aprox.
pace-slow-dropping = Lo que más tiempo costó fueron las caídas lentas: { $seconds } s aprox.
pace-surplus-pieces = Lo que más tiempo costó fueron las piezas de más: { $seconds } s aprox.
remedy-faster-hands = Para ir más rápido, ya solo queda pulsar más deprisa.
remedy-hesitating = Mira la siguiente pieza y elige su sitio antes de que salga.
remedy-wasted-keys = Aprende a colocar las piezas con menos pulsaciones. Empieza por la { $piece }.
remedy-slow-dropping = Usa la caída rápida en cuanto la pieza esté sobre su sitio.
remedy-surplus-for-lines = Mantén la pila baja, para que al final queden pocos bloques.
remedy-surplus-for-garbage = No tapes el siguiente hueco de la basura.
