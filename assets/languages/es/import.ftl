### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file }: añadido
import-line-added-differing = { $file }: añadido, pero { $count ->
    [one] un lado no coincide
   *[other] { $count } lados no coinciden
    } con los totales del archivo
import-line-known = { $file }: ya está en Tus partidas
import-no-such-round = { $count ->
    [one] Esta partida solo tiene una ronda.
   *[other] Este duelo solo tiene { $count } rondas.
    }
import-none-found = No se encontraron archivos .ttr ni .ttrm.
import-side-differs = Minofall reprodujo este lado y obtuvo totales distintos de los del archivo. Por eso no se evalúa.
import-no-json = Esto no es una repetición de TETR.IO, o está dañada.
import-malformed = Esto no es una repetición de TETR.IO, o está dañada: { $detail }
import-cut-short = El archivo está incompleto. Vuelve a guardarlo desde TETR.IO.
import-missing = La parte «{ $part }» de esta repetición falta o está dañada.
import-unsupported = Esta partida usa la opción «{ $option }». Minofall no puede reproducirla.
import-out-of-range = La opción «{ $option }» tiene un valor imposible.
import-too-many-players = Esta partida tiene más de dos jugadores.
import-too-many-rounds = El duelo tiene más de { $most } rondas.
import-too-long = La partida es demasiado larga. El límite es de { $round } horas por ronda y { $file } horas por archivo.
import-too-many-events = La partida tiene demasiadas pulsaciones o ataques.
import-title = Importar de TETR.IO
import-independent = Minofall solo lee repeticiones que hayas guardado. No descarga nada y es independiente de TETR.IO.
import-whole-folder = { $count ->
    [0] No hay repeticiones en esta carpeta
    [one] Importar la repetición de esta carpeta
   *[other] Importar las { $count } repeticiones de aquí
    }
import-folder-up = Subir una carpeta
import-drop = También puedes soltar archivos en esta ventana.
import-working = Importando { $done } de { $total }…
import-looking = Buscando repeticiones…
import-added = Añadidas
import-known = Ya estaban
import-failed = Sin importar
import-show-games = Ver las partidas
drop-import-in-game = Se están importando los archivos. Los verás en Tus partidas.
drop-replay-in-game = Sal primero de esta partida. Luego suelta otra vez la repetición.
own-name-title = Tu nombre
own-name-question = ¿Cuál es tu nombre?
own-name-why = Las partidas con tu nombre se usan en tus repasos y gráficas. Nunca cambian tus récords.
own-name-none = Mi nombre no está
own-name-later = Más tarde
own-name-is = Eres { $name }
own-name-unknown = Elige tu nombre
imported-match = Duelo de TETR.IO
imported-match-round = TETR.IO, ronda { $round }
imported-forty-lines = TETR.IO 40 Lines
imported-blitz = TETR.IO Blitz
imported-custom = Partida de TETR.IO
imported-no-name = Sin nombre
imported-opening = Abriendo la partida…
imported-round = Ronda
imported-winner = Ganador
imported-player = Jugador
imported-differs = No cuadra
imported-differs-why = «No cuadra»: Minofall reprodujo un lado y obtuvo totales distintos de los del archivo. Puedes verlo, pero quizá esté mal, y no se evalúa.
import-handling = Usar mi manejo de TETR.IO
import-handling-taken = Este es tu manejo de TETR.IO
import-handling-help = Toma el manejo de tu última partida importada.
