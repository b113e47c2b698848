### Model-translated from English. The terms are in glossary.md.

opener-tki = TKI
opener-tki-about = T-спин дабл из первых семи фигур при низком стеке. Нужна ранняя I.
opener-perfect-clear-opener = PC-опенер
opener-perfect-clear-opener-about = Постройте две стопки с просветом между ними. Следующие фигуры обычно заполняют его и очищают стакан.
opener-dt-cannon = DT Cannon
opener-dt-cannon-about = Строится из двух мешков. Затем сделайте T-спин дабл, а под ним T-спин трипл.
opener-mko = MKO
opener-mko-about = Оставьте первую T в холде. Во втором мешке сделайте два T-спин дабла. Нужны ранние J и L.
opener-albatross = Albatross
opener-albatross-about = T-спин дабл в первом мешке и T-спин трипл во втором. Нужна ранняя O.
opener-hachispin = Hachispin
opener-hachispin-about = T-спин сингл в первом мешке и T-спин трипл во втором. Нужна ранняя O.
opener-pelican = Pelican
opener-pelican-about = T-спин дабл в первом мешке и ещё один во втором.
opener-mr-t-spin-s-std = Сингл, трипл, дабл
opener-mr-t-spin-s-std-about = По T-спину в каждом из трёх мешков: сингл, трипл и дабл. Нужны ранние S, Z и O.
opener-bt-cannon = BT Cannon
opener-bt-cannon-about = T-спин дабл, а затем T-спин трипл в соседнем столбце.
opener-c-spin = C-spin
opener-c-spin-about = Сложите из L и J букву C. Затем сделайте внутри неё T-спин трипл и T-спин дабл.
opener-grace-system = Grace System
opener-grace-system-about = Сложите прямоугольник из шести фигур, оставив T в холде. Заполните квадрат рядом, и выйдет полная очистка.
opener-single-double-pc = Сингл, дабл, PC
opener-single-double-pc-about = T-спин сингл и T-спин дабл. После них третий мешок обычно даёт полную очистку.
opener-stickspin = Stickspin
opener-stickspin-about = T-спин сингл в первом мешке, затем по T-спин даблу в двух следующих.
opener-gamushiro = Gamushiro
opener-gamushiro-about = Оставьте первую L в холде и сделайте T-спин трипл во втором мешке. Строится из любого первого мешка, прямо или зеркально.
opener-honey-cup = Honey Cup
opener-honey-cup-about = Оставьте первую J в холде и сделайте T-спин трипл во втором мешке. Третий часто даёт полную очистку.
opener-mountainous-stacking-2 = Mountainous Stacking 2
opener-mountainous-stacking-2-about = Оставьте первую L в холде и сделайте T-спин трипл во втором мешке. Строится из любого первого мешка, прямо или зеркально.
opener-stray-cannon = Stray Cannon
opener-stray-cannon-about = Оставьте первую S в холде и сделайте T-спин трипл во втором мешке.
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = Положите I и J плашмя. Затем сделайте на них T-спин дабл, ещё в первом мешке.
stage-build = Основа
stage-t-spin = { $lines ->
    [1] T-спин сингл
    [2] T-спин дабл
   *[3] T-спин трипл
    }
stage-perfect-clear = Полная очистка
drill-follow-outlines = Ставьте фигуры на контуры. Если фигура пришла рано, отложите её: нажмите { $hold }.
drill-from-memory = Постройте эту часть опенера по памяти.
drill-spare-piece = Одна { $piece } пока не нужна.
drill-ends-with-t-spin = В конце сделайте { verdict-t-spin }.
drill-ends-with-perfect-clear = Закончите полной очисткой.
drill-spin-now = Слот готов. Вкрутите в него T, и выйдет { verdict-t-spin }.
drill-find-perfect-clear = Найдите, как убрать все блоки этими фигурами.
drill-follow-perfect-clear = Ставьте фигуры на контуры, чтобы убрать все блоки. Часть контуров появится после очистки линии.
drill-try-a-hint = Подсказка покажет место следующей фигуры.
drill-made-t-spin = Вы сделали { verdict-t-spin }.
drill-made-perfect-clear = Вы сделали полную очистку.
drill-own-way = Продолжайте по-своему.
drill-one-way-on = Контуры показывают одно из продолжений с этими фигурами.
drill-choose-opener = Постройте любой знакомый опенер. Для этого мешка есть { $count ->
    [one] { $count } вариант
    [few] { $count } варианта
    [many] { $count } вариантов
   *[other] { $count } варианта
    }.
drill-possible-openers = Из этого мешка можно построить { $openers }.
drill-clear-with-ten = Уберите все блоки максимум за десять фигур.
drill-new-bag = Начинается новый мешок.
drill-left-in-bag = Вначале в мешке ещё { $count ->
    [one] { $count } фигура
    [few] { $count } фигуры
    [many] { $count } фигур
   *[other] { $count } фигуры
    }.
drill-stay-in-four-rows = Не выходите из четырёх нижних рядов и не разделяйте пустые клетки.
drill-new-run = Заново
drill-perfect-clears = Полные очистки
drill-in-a-row = Подряд
drill-best-run = Рекорд
