### Model-translated from English. The terms are in glossary.md.

opener-tki = TKI
opener-tki-about = Haz un T-spin doble con las siete primeras piezas y mantén la pila baja. La I debe salir pronto.
opener-perfect-clear-opener = Apertura de PC (PCO)
opener-perfect-clear-opener-about = Construye dos bloques con un hueco en medio. Las siguientes piezas suelen poder llenarlo y vaciar el tablero.
opener-dt-cannon = DT cannon
opener-dt-cannon-about = Construye con dos bolsas. Luego haz un T-spin doble y, debajo, un T-spin triple.
opener-mko = MKO
opener-mko-about = Reserva la primera T. Luego haz dos T-spins dobles en la segunda bolsa. La J y la L deben salir pronto.
opener-albatross = Albatross
opener-albatross-about = Haz un T-spin doble en la primera bolsa y uno triple en la segunda. La O debe salir pronto.
opener-hachispin = Hachispin
opener-hachispin-about = Haz un T-spin simple en la primera bolsa y uno triple en la segunda. La O debe salir pronto.
opener-pelican = Pelican
opener-pelican-about = Haz un T-spin doble en la primera bolsa y otro en la segunda.
opener-mr-t-spin-s-std = Simple, triple, doble
opener-mr-t-spin-s-std-about = Haz un T-spin en cada una de tres bolsas: simple, triple y doble. S, Z y O deben salir pronto.
opener-bt-cannon = BT cannon
opener-bt-cannon-about = Haz un T-spin doble y luego uno triple, una columna más allá.
opener-c-spin = C-spin
opener-c-spin-about = Forma una C con la L y la J. Luego haz dentro un T-spin triple y uno doble.
opener-grace-system = Grace system
opener-grace-system-about = Haz una caja con seis piezas y reserva la T. Luego llena el cuadrado de al lado para un perfect clear.
opener-single-double-pc = Simple, doble, PC
opener-single-double-pc-about = Haz un T-spin simple y uno doble. La tercera bolsa suele dar luego un perfect clear.
opener-stickspin = Stickspin
opener-stickspin-about = Haz un T-spin simple en la primera bolsa. Luego uno doble en cada una de las dos siguientes.
opener-gamushiro = Gamushiro
opener-gamushiro-about = Reserva la primera L y haz un T-spin triple en la segunda bolsa. Cualquier primera bolsa permite esta forma o su reflejo.
opener-honey-cup = Honey cup
opener-honey-cup-about = Reserva la primera J y haz un T-spin triple en la segunda bolsa. La tercera suele dar un perfect clear.
opener-mountainous-stacking-2 = Mountainous stacking 2
opener-mountainous-stacking-2-about = Reserva la primera L y haz un T-spin triple en la segunda bolsa. Cualquier primera bolsa permite esta forma o su reflejo.
opener-stray-cannon = Stray cannon
opener-stray-cannon-about = Reserva la primera S y haz un T-spin triple en la segunda bolsa.
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = Tumba la I y la J. Luego haz encima un T-spin doble, aún en la primera bolsa.
stage-build = Construir
stage-t-spin = T-spin { $lines ->
    [1] simple
    [2] doble
   *[3] triple
    }
stage-perfect-clear = Perfect clear
drill-follow-outlines = Pon cada pieza en su contorno. Si una llega demasiado pronto, pulsa { $hold } para reservarla.
drill-from-memory = Construye de memoria esta parte de la apertura.
drill-spare-piece = Una { $piece } aún no hace falta.
drill-ends-with-t-spin = Termina con un { verdict-t-spin }.
drill-ends-with-perfect-clear = Termina con un perfect clear.
drill-spin-now = La ranura está lista. Mete la T girando para hacer un { verdict-t-spin }.
drill-find-perfect-clear = Busca cómo eliminar todos los bloques con estas piezas.
drill-follow-perfect-clear = Pon cada pieza en su contorno para eliminarlo todo. Algunos contornos aparecen tras eliminar una línea.
drill-try-a-hint = Una pista muestra dónde va la siguiente pieza.
drill-made-t-spin = Has hecho el { verdict-t-spin }.
drill-made-perfect-clear = Has hecho un perfect clear.
drill-own-way = Sigue a tu manera.
drill-one-way-on = Los contornos muestran una forma de seguir con estas piezas.
drill-choose-opener = Construye cualquier apertura que sepas. Con esta bolsa puedes hacer { $count }.
drill-possible-openers = Con esta bolsa podrías construir: { $openers }.
drill-clear-with-ten = Elimina todos los bloques con diez piezas como mucho.
drill-new-bag = Ahora empieza una bolsa nueva.
drill-left-in-bag = Al empezar, en la bolsa { $count ->
    [one] queda { $count } pieza
   *[other] quedan { $count } piezas
    }.
drill-stay-in-four-rows = No salgas de las cuatro filas de abajo y mantén juntas las casillas vacías.
drill-new-run = Nueva serie
drill-perfect-clears = Perfect clears
drill-in-a-row = Seguidos
drill-best-run = Mejor serie
