### Model-translated from English. The terms are in glossary.md.

modes-for-points = Por puntos
modes-against-the-clock = Contra el reloj
modes-free-play = Juego libre
modes-against-a-rival = Contra un rival
modes-finesse = Finesse
modes-invaders = Invasores
modes-race = Reta a un amigo
modes-two-players-about = Juega un duelo contra un amigo, en este equipo o en dos.
modes-finesse-about = Aprende a colocar cada pieza con el mínimo de pulsaciones. A eso se le llama finesse.
modes-invaders-about = Mira un breve espectáculo de invasores espaciales. Se juega solo.
modes-race-about = Tú y un amigo escriben el mismo número, la semilla, y reciben las mismas piezas. Estas partidas no dan récords.
modes-practice-note = Deshacer y pistas
modes-zen-note = No puedes perder
modes-two-players-note = Tú y un amigo
modes-finesse-note = Pulsa menos
modes-invaders-note = Para mirar
modes-race-note = Mismas piezas
modes-own-rules = Tus reglas
modes-fewest-pieces = Récord { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
    }
modes-set-rules = Elegir las reglas
modes-watch = Ver
modes-change-length = Cambiar la duración
modes-change-level = Cambiar el nivel
modes-change-speed = Cambiar el ritmo
modes-speed = Ritmo { $speed }
modes-other-speed-about = Las victorias a este ritmo se cuentan aparte.
modes-options = Opciones
modes-next-option = Otra opción
seed-title = Escribe una semilla
seed-placeholder = Sin semilla: piezas nuevas cada vez
seed-about = Una semilla es un número cualquiera. La misma semilla y el mismo modo dan las mismas piezas.
seed-only-digits = Usa solo cifras en la semilla.
seed-chosen = Semilla { $seed }
seed-not-ranked = No da récord
seed-erase = Quitar la semilla
seed-stray-digit = Para escribir una semilla, elige Reta a un amigo
rival-name =
    { $level ->
        [1] Pomi
        [2] Bobu
        [3] Kibi
        [4] Dulo
        [5] Nilo
        [6] Tavi
        [7] Rako
        [8] Lumi
        [9] Senu
        [10] Vexa
        [11] Orin
        [12] Zaru
       *[13] Omra
    }
rival-style =
    { $level ->
        [1] { $name } nunca planea y suele colocar mal las piezas.
        [2] { $name } mantiene la pila baja, línea a línea.
        [3] { $name } usa la reserva y busca cuatro líneas a la vez.
        [4] { $name } prevé dos piezas para eliminar cuatro líneas.
        [5] { $name } desliza piezas bajo los techos.
        [6] { $name } es el primer rival que prepara T-spins.
        [7] { $name } encadena jugadas grandes.
        [8] { $name } falla menos de una pieza de cada 100.
        [9] { $name } planea con las cinco próximas piezas.
        [10] { $name } nunca coloca mal una pieza.
        [11] { $name } ha aprendido qué tableros ganan.
        [12] { $name } es aún más veloz y piensa más.
       *[13] { $name } juega lo mejor que puede la CPU.
    }
rivals-choose = Elegir rival
rivals-beaten = Ya venciste a este rival
rivals-next = Tu próximo rival
rivals-not-beaten = Por vencer
rivals-speed = { $speed } piezas por segundo
rivals-matches = Ganaste { $won } y perdiste { $lost }
rivals-other-speed = No es su ritmo habitual, así que ganar no da medalla.
medal-won =
    { $medal ->
        [bronze] Medalla de bronce
        [silver] Medalla de plata
       *[gold] Medalla de oro
    }
medal-all-won = Tienes la medalla de oro
medal-for-points =
    { $medal ->
        [bronze] Bronce: { $count } puntos
        [silver] Plata: { $count } puntos
       *[gold] Oro: { $count } puntos
    }
medal-for-time =
    { $medal ->
        [bronze] Bronce: menos de { $time }
        [silver] Plata: menos de { $time }
       *[gold] Oro: menos de { $time }
    }
medal-for-lasting =
    { $medal ->
        [bronze] Bronce: aguanta { $time }
        [silver] Plata: aguanta { $time }
       *[gold] Oro: aguanta { $time }
    }
medal-for-grade =
    { $medal ->
        [bronze] Bronce: grado { $grade }
        [silver] Plata: grado { $grade }
       *[gold] Oro: grado { $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] Bronce: vence a { $name }
        [silver] Plata: vence a { $name }
       *[gold] Oro: vence a { $name }
    }
versus-same-keyboard = Mismo teclado
versus-same-keyboard-about = Dos jugadores aquí, con teclas o con mandos.
versus-host = Crear
versus-host-about = Obtén un código para invitar a un amigo a distancia.
versus-join = Unirse
versus-join-about = Escribe o pega el código que te ha enviado un amigo.
versus-rounds = Rondas para ganar
versus-handicap = Ventaja
versus-name = Nombre
versus-handling = Manejo
versus-no-handicap = Ninguna
versus-handicap-steps = +{ $steps } al jugador { $player }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = Como en Ajustes
versus-rounds-help = Gana el duelo quien gane antes estas rondas. También vale contra la CPU.
versus-handicap-help = Ayuda al jugador más débil, que envía más basura. El otro envía menos.
versus-first-name-help = El nombre del jugador de la izquierda. También es el tuyo al crear o unirte.
versus-second-name-help = El nombre del jugador de la derecha, al compartir teclado.
versus-handling-help = Con teclado compartido, lo rápido que va su pieza al mantener una tecla.
versus-match = El duelo
versus-garbage = Elimina líneas para enviar filas grises de basura al rival. Llena su tablero para ganar.
versus-where = Dónde se juega
