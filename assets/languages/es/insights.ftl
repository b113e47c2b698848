### Model-translated from English. The terms are in glossary.md.

insight-games = Según { $count ->
    [one] tu última partida
   *[other] tus últimas { $count } partidas
    }.
insight-rounds = Según { $count ->
    [one] tu última ronda
   *[other] tus últimas { $count } rondas
    } de Versus.
insight-sprints = Según { $count ->
    [one] tu último Sprint
   *[other] tus últimos { $count } Sprints
    }.
insight-retro-games = Según { $count ->
    [one] tu última partida
   *[other] tus últimas { $count } partidas
    } de Retro.
habit-covering = Tu mayor problema es hacer agujeros.
habit-burying = Tu mayor problema es no arreglar los agujeros.
habit-roughness = Tu mayor problema es una pila irregular.
habit-height = Tu mayor problema es una pila alta.
habit-defence = Tu mayor problema es dejar que se acumule la basura.
habit-blocking-the-well = Tu mayor problema es tapar la columna que guardabas para una I.
habit-small-clears = Tu mayor problema es eliminar pocas líneas a la vez.
habit-breaking-chains = Tu mayor problema es perder el bonus de back-to-back.
habit-missing-spins = Tu mayor problema es dejar pasar T-spins.
habit-missing-perfect-clears = Tu mayor problema es dejar pasar perfect clears.
tendency-improving = Vas mejorando.
tendency-steady = Aún no mejora.
tendency-worsening = Va a peor.
tip-fill-rows = Usa todo el ancho del tablero. Cada fila que llenas desaparece y deja sitio.
tip-keep-combo = Entre las paredes, elimina una línea con cada pieza. Si una pieza no puede, usa la reserva.
tip-covering = No tapes casillas vacías. Gira cada pieza hasta que encaje sin dejar hueco debajo.
tip-burying = Si tapas una casilla vacía, no pongas nada más encima. Elimina las filas de arriba y luego llénala.
tip-roughness = Pocas piezas encajan en torres y huecos hondos. Llena las zonas bajas y mantén la pila plana.
tip-height = Una pila alta te deja poco tiempo. Cuando llegue a medio tablero, elimina cualquier línea que puedas.
tip-defence = La basura solo sube si tu pieza no elimina nada. Cuando la barra roja esté alta, elimina una línea.
tip-blocking-the-well = Deja una columna vacía y llena las otras nueve. Así una I puede eliminar cuatro líneas.
tip-small-clears = Cuatro líneas de golpe valen mucho más que cuatro sueltas. Reserva una I hasta tener cuatro filas listas.
tip-breaking-chains = Cuatro líneas o un T-spin valen un 50 % más si siguen a otra de esas jugadas.
tip-missing-spins = Mete una T girando en un hueco con techo. Dos líneas así valen más que cuatro con una I.
tip-missing-perfect-clears = Con la pila baja, mira las próximas piezas. Quizá puedan eliminar todos los bloques.
