### Model-translated from English. The terms are in glossary.md.

exercise-build = Constrúyelo
exercise-build-mirrored = Constrúyelo reflejado
exercise-follow-outlines = Pon cada pieza en su contorno.
exercise-retry = Pieza { $number }, otra vez
exercise-card = Del { $date }
exercise-your-placement = El marco rojo muestra dónde pusiste la pieza en tu partida.
exercise-find-better = Busca un sitio mejor.
exercise-find-good = Busca un buen sitio para esta pieza.
exercise-garbage-coming = { $rows ->
    [one] Llega { $rows } fila
   *[other] Llegan { $rows } filas
    } de basura.
exercise-back-to-back = Tienes el bonus de back-to-back.
exercise-mirrored = Esta vez el tablero está reflejado.
puzzle-theme-t-spin = T-spin
puzzle-theme-t-spin-triple = T-spin triple
puzzle-theme-spin-chain = Dos T-spins
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-four-lines = Cuatro líneas
puzzle-theme-combo = Combo
puzzle-theme-dig = Excavar
puzzle-theme-mend = Arreglar agujeros
exercise-how-to-mend = Llena cada casilla tapada o elimina las filas de encima.
exercise-what-is-a-hole = Un agujero es una casilla vacía con un bloque encima.
exercise-how-to-t-spin = Mete la T en un hueco: el último movimiento debe ser un giro.
exercise-lesson-helps = Lo enseña la lección «{ $lesson }».
exercise-open-lesson = Lección
defence-coming-rows-count = También cuentan las filas que están en camino.
defence-advice = Atacar anula la basura, y cualquier línea la hace esperar.
goal-pieces = Coloca { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
    }.
goal-lines = Elimina { verdict-count-lines }.
goal-lines-in-all = Elimina { verdict-count-lines } en total.
goal-spin-lines = Elimina { verdict-count-lines } con { $count ->
    [1] un T-spin
    [2] un T-spin
    [3] un T-spin
   *[other] T-spins
    }.
goal-garbage-lines = Elimina { $count ->
    [one] { $count } fila gris
   *[other] { $count } filas grises
    }.
goal-attack = Envía { $count ->
    [one] { $count } fila
   *[other] { $count } filas
    } de basura.
goal-back-to-backs = Haz { $count ->
    [one] un
   *[other] { $count }
    } back-to-back.
goal-streak = { $count ->
    [one] Elimina una línea.
   *[other] Elimina líneas con { $count } piezas seguidas.
    }
goal-four-lines = Elimina 4 líneas de golpe{ $count ->
    [1] { "" }
    [2] , dos veces
   *[other] , { $count } veces
    }.
goal-perfect-clear = Elimina todos los bloques del tablero.
goal-height = Termina con una pila de { $count ->
    [one] { $count } fila
   *[other] { $count } filas
    } como mucho.
goal-holes = { $count ->
    [0] No dejes agujeros.
    [one] Deja { $count } agujero como mucho.
   *[other] Deja { $count } agujeros como mucho.
    }
reached-pieces = Colocaste { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
    }.
reached-lines = { $count ->
    [0] No eliminaste ninguna línea.
   *[other] Eliminaste { verdict-count-lines }.
    }
reached-spin-lines = { $count ->
    [0] No eliminaste líneas con T-spin.
   *[other] Eliminaste { verdict-count-lines } con T-spin.
    }
reached-garbage-lines = { $count ->
    [0] No eliminaste filas grises.
    [one] Eliminaste { $count } fila gris.
   *[other] Eliminaste { $count } filas grises.
    }
reached-attack = { $count ->
    [0] No enviaste basura.
    [one] Enviaste { $count } fila de basura.
   *[other] Enviaste { $count } filas de basura.
    }
reached-back-to-backs = { $count ->
    [0] No hiciste ningún
    [one] Hiciste un
   *[other] Hiciste { $count }
    } back-to-back.
reached-streak = { $count ->
    [0] No eliminaste ninguna línea.
    [one] No hiciste ningún combo.
   *[other] Eliminaste líneas con { $count } piezas seguidas.
    }
reached-four-lines = { $count ->
    [0] No eliminaste 4 líneas de golpe.
    [1] Eliminaste 4 líneas de golpe.
   *[other] Eliminaste 4 líneas de golpe, { $count } veces.
    }
reached-perfect-clear = Eliminaste todos los bloques.
reached-no-perfect-clear = Aún quedan bloques en el tablero.
reached-height = La pila mide { $count ->
    [one] { $count } fila
   *[other] { $count } filas
    }.
reached-holes = { $count ->
    [0] No dejaste agujeros.
    [one] Dejaste { $count } agujero.
   *[other] Dejaste { $count } agujeros.
    }
solved-built = Cada pieza está en su sitio.
solved-best = Ese es el mejor sitio.
solved-good = Ese es un buen sitio.
wrong-off-outline = Esa pieza no está en su contorno.
wrong-place = Esa pieza no va ahí.
wrong-no-spin = El sitio es correcto, pero no fue un T-spin. El último movimiento de la T debe ser un giro.
wrong-too-soon = El sitio es correcto, pero antes debe ir otra pieza.
wrong-presses = El sitio es correcto, pero usaste { $count ->
    [one] { $count } pulsación
   *[other] { $count } pulsaciones
    } de más.
wrong-garbage-rose = No eliminaste ninguna línea, así que subió la basura.
wrong-covers = { $count ->
    [one] Eso tapa la casilla marcada. Una casilla vacía tapada es un agujero.
   *[other] Eso tapa las casillas marcadas. Las casillas vacías tapadas son agujeros.
    }
wrong-topped-out = La pila llegó arriba.
wrong-out-of-pieces = No quedan piezas.
wrong-holes-stay = Las piezas que quedan no pueden llenar todos los agujeros.
wrong-dead-end = Con las piezas que quedan no se llega al objetivo.
wrong-maybe-earlier = El fallo puede estar en una pieza anterior.
wrong-not-best = Hay un sitio mejor.
