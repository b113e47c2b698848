### Model-translated from English. The terms are in glossary.md.

exercise-build = Monte
exercise-build-mirrored = Monte espelhado
exercise-follow-outlines = Ponha cada peça no seu contorno.
exercise-retry = Peça { $number }, de novo
exercise-card = De { $date }
exercise-your-placement = A moldura vermelha mostra onde você pôs a peça no seu jogo.
exercise-find-better = Ache um lugar melhor.
exercise-find-good = Ache um bom lugar para esta peça.
exercise-garbage-coming = { $rows ->
    [one] Vem { $rows } linha
   *[other] Vêm { $rows } linhas
    } de lixo.
exercise-back-to-back = Você tem o bônus de back-to-back.
exercise-mirrored = Desta vez o tabuleiro está espelhado.
puzzle-theme-t-spin = T-spin
puzzle-theme-t-spin-triple = T-spin triplo
puzzle-theme-spin-chain = Dois T-spins
puzzle-theme-perfect-clear = Perfect clear
puzzle-theme-four-lines = Quatro linhas
puzzle-theme-combo = Combo
puzzle-theme-dig = Cavar
puzzle-theme-mend = Consertar buracos
exercise-how-to-mend = Preencha cada casa coberta ou limpe as linhas acima dela.
exercise-what-is-a-hole = Um buraco é uma casa vazia com um bloco em cima.
exercise-how-to-t-spin = O último movimento do T deve ser um giro para dentro do vão.
exercise-lesson-helps = A lição “{ $lesson }” ensina isso.
exercise-open-lesson = Lição
defence-coming-rows-count = As linhas que ainda vêm também contam.
defence-advice = Ataques anulam o lixo, e limpar linhas o faz esperar.
goal-pieces = Coloque { $count ->
    [one] { $count } peça
   *[other] { $count } peças
    }.
goal-lines = Limpe { verdict-count-lines }.
goal-lines-in-all = Limpe { verdict-count-lines } no total.
goal-spin-lines = Limpe { verdict-count-lines } com { $count ->
    [1] um T-spin
    [2] um T-spin
    [3] um T-spin
   *[other] T-spins
    }.
goal-garbage-lines = Limpe { $count ->
    [one] { $count } linha cinza
   *[other] { $count } linhas cinzas
    }.
goal-attack = Envie { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
    } de lixo.
goal-back-to-backs = Faça { $count ->
    [one] um
   *[other] { $count }
    } back-to-back.
goal-streak = { $count ->
    [one] Limpe uma linha.
   *[other] Limpe linhas com { $count } peças seguidas.
    }
goal-four-lines = Limpe 4 linhas de uma vez{ $count ->
    [1] { "" }
    [2] , duas vezes
   *[other] , { $count } vezes
    }.
goal-perfect-clear = Limpe todos os blocos do tabuleiro.
goal-height = Termine com uma pilha de até { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
    }.
goal-holes = { $count ->
    [0] Não deixe buracos.
    [one] Deixe no máximo { $count } buraco.
   *[other] Deixe no máximo { $count } buracos.
    }
reached-pieces = Você colocou { $count ->
    [one] { $count } peça
   *[other] { $count } peças
    }.
reached-lines = { $count ->
    [0] Você não limpou nenhuma linha.
   *[other] Você limpou { verdict-count-lines }.
    }
reached-spin-lines = { $count ->
    [0] Você não limpou linhas com T-spin.
   *[other] Você limpou { verdict-count-lines } com T-spin.
    }
reached-garbage-lines = { $count ->
    [0] Você não limpou linhas cinzas.
    [one] Você limpou { $count } linha cinza.
   *[other] Você limpou { $count } linhas cinzas.
    }
reached-attack = { $count ->
    [0] Você não enviou lixo.
    [one] Você enviou { $count } linha de lixo.
   *[other] Você enviou { $count } linhas de lixo.
    }
reached-back-to-backs = { $count ->
    [0] Você não fez nenhum
    [one] Você fez um
   *[other] Você fez { $count }
    } back-to-back.
reached-streak = { $count ->
    [0] Você não limpou nenhuma linha.
    [one] Você não fez combo.
   *[other] Você limpou linhas com { $count } peças seguidas.
    }
reached-four-lines = { $count ->
    [0] Você não limpou 4 linhas de uma vez.
    [1] Você limpou 4 linhas de uma vez.
   *[other] Você limpou 4 linhas de uma vez, { $count } vezes.
    }
reached-perfect-clear = Você limpou todos os blocos.
reached-no-perfect-clear = Ainda há blocos no tabuleiro.
reached-height = A pilha tem { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
    } de altura.
reached-holes = { $count ->
    [0] Você não deixou buracos.
    [one] Você deixou { $count } buraco.
   *[other] Você deixou { $count } buracos.
    }
solved-built = Cada peça está no seu lugar.
solved-best = Esse é o melhor lugar.
solved-good = Esse é um bom lugar.
wrong-off-outline = Essa peça não está no contorno.
wrong-place = Essa peça não vai aí.
wrong-no-spin = O lugar está certo, mas não foi um T-spin. O último movimento do T deve ser um giro.
wrong-too-soon = O lugar está certo, mas outra peça deve ir antes.
wrong-presses = O lugar está certo, mas você usou { $count ->
    [one] { $count } toque
   *[other] { $count } toques
    } a mais.
wrong-garbage-rose = Isso não limpou nenhuma linha, então o lixo subiu.
wrong-covers = { $count ->
    [one] Isso cobre a casa marcada. Uma casa vazia coberta é um buraco.
   *[other] Isso cobre as casas marcadas. Casas vazias cobertas são buracos.
    }
wrong-topped-out = A pilha chegou ao topo.
wrong-out-of-pieces = Acabaram as peças.
wrong-holes-stay = As peças restantes não preenchem todos os buracos.
wrong-dead-end = As peças restantes não alcançam o objetivo.
wrong-maybe-earlier = O erro pode estar em uma peça anterior.
wrong-not-best = Há um lugar melhor.
