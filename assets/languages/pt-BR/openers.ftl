### Model-translated from English. The terms are in glossary.md.

opener-tki = TKI
opener-tki-about = Faça um T-spin duplo com as sete primeiras peças e mantenha a pilha baixa. Precisa de um I cedo.
opener-perfect-clear-opener = Abertura de PC (PCO)
opener-perfect-clear-opener-about = Monte dois blocos com um vão no meio. As próximas peças costumam preencher o vão e esvaziar o tabuleiro.
opener-dt-cannon = DT cannon
opener-dt-cannon-about = Monte com duas bags de peças. Depois faça um T-spin duplo e, embaixo, um T-spin triplo.
opener-mko = MKO
opener-mko-about = Guarde o primeiro T. Depois faça dois T-spins duplos na segunda bag. Precisa de J e L cedo.
opener-albatross = Albatross
opener-albatross-about = Faça um T-spin duplo na primeira bag e um triplo na segunda. Precisa de um O cedo.
opener-hachispin = Hachispin
opener-hachispin-about = Faça um T-spin simples na primeira bag e um triplo na segunda. Precisa de um O cedo.
opener-pelican = Pelican
opener-pelican-about = Faça um T-spin duplo na primeira bag e outro na segunda.
opener-mr-t-spin-s-std = Simples, triplo, duplo
opener-mr-t-spin-s-std-about = Faça um T-spin em cada uma de três bags: simples, triplo e duplo. Precisa de S, Z e O cedo.
opener-bt-cannon = BT cannon
opener-bt-cannon-about = Faça um T-spin duplo e depois um triplo, uma coluna ao lado.
opener-c-spin = C-spin
opener-c-spin-about = Forme um C com o L e o J. Depois faça dentro dele um T-spin triplo e um duplo.
opener-grace-system = Grace system
opener-grace-system-about = Monte uma caixa com seis peças e guarde o T. Depois preencha o quadrado ao lado para um perfect clear.
opener-single-double-pc = Simples, duplo, PC
opener-single-double-pc-about = Faça um T-spin simples e um duplo. A terceira bag costuma dar um perfect clear.
opener-stickspin = Stickspin
opener-stickspin-about = Faça um T-spin simples na primeira bag. Depois um duplo em cada uma das duas seguintes.
opener-gamushiro = Gamushiro
opener-gamushiro-about = Guarde o primeiro L e faça um T-spin triplo na segunda bag. Qualquer primeira bag monta esta forma ou a espelhada.
opener-honey-cup = Honey cup
opener-honey-cup-about = Guarde o primeiro J e faça um T-spin triplo na segunda bag. A terceira muitas vezes dá um perfect clear.
opener-mountainous-stacking-2 = Mountainous stacking 2
opener-mountainous-stacking-2-about = Guarde o primeiro L e faça um T-spin triplo na segunda bag. Qualquer primeira bag monta esta forma ou a espelhada.
opener-stray-cannon = Stray cannon
opener-stray-cannon-about = Guarde o primeiro S e faça um T-spin triplo na segunda bag.
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = Deite o I e o J. Depois faça sobre eles um T-spin duplo, ainda na primeira bag.
stage-build = Montar
stage-t-spin = T-spin { $lines ->
    [1] simples
    [2] duplo
   *[3] triplo
    }
stage-perfect-clear = Perfect clear
drill-follow-outlines = Ponha cada peça no seu contorno. Se uma vier cedo demais, aperte { $hold } para guardá-la.
drill-from-memory = Monte de memória esta parte da abertura.
drill-spare-piece = Um { $piece } ainda não é necessário.
drill-ends-with-t-spin = Termine com um { verdict-t-spin }.
drill-ends-with-perfect-clear = Termine com um perfect clear.
drill-spin-now = O encaixe está pronto. Gire o T para dentro e faça um { verdict-t-spin }.
drill-find-perfect-clear = Ache um jeito de limpar todos os blocos com estas peças.
drill-follow-perfect-clear = Ponha cada peça no contorno para limpar tudo. Alguns contornos só aparecem depois de limpar uma linha.
drill-try-a-hint = Uma dica mostra onde vai a próxima peça.
drill-made-t-spin = Você fez o { verdict-t-spin }.
drill-made-perfect-clear = Você fez um perfect clear.
drill-own-way = Continue do seu jeito.
drill-one-way-on = Os contornos mostram um jeito de seguir com estas peças.
drill-choose-opener = Monte qualquer abertura que você saiba. Esta bag permite { $count }.
drill-possible-openers = Com esta bag você poderia montar { $openers }.
drill-clear-with-ten = Limpe todos os blocos com no máximo dez peças.
drill-new-bag = Uma nova bag começa agora.
drill-left-in-bag = No início, na bag { $count ->
    [one] resta { $count } peça
   *[other] restam { $count } peças
    }.
drill-stay-in-four-rows = Fique nas quatro linhas de baixo e mantenha juntas as casas vazias.
drill-new-run = Nova série
drill-perfect-clears = Perfect clears
drill-in-a-row = Seguidos
drill-best-run = Melhor série
