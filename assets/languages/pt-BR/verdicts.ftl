### Model-translated from English. The terms are in glossary.md.

verdict-columns = { $width ->
    [one] na coluna
   *[other] nas colunas
    } { $columns }
verdict-t-spin = T-spin { $lines ->
    [1] simples
    [2] duplo
   *[3] triplo
    }
verdict-count-lines = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
    }
verdict-later = { $later ->
    [1] Em seguida
   *[other] Depois de { $later } peças
    }
verdict-range = { $first }-{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first } e { $last }
grade-best = Ótima
grade-good = Boa
grade-inaccuracy = Imprecisão
grade-mistake = Erro
grade-blunder = Erro grave
worth-best = Equivalente
worth-good = Quase igual
worth-inaccuracy = Um pouco pior
worth-mistake = Pior
worth-blunder = Muito pior
fault-misses-finish = O objetivo estava a uma jogada, { verdict-columns }.
fault-misses-kill = No outro lado só { $room ->
    [one] cabia mais { $room } linha
   *[other] cabiam mais { $room } linhas
    }, e havia um ataque de { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
    } pronto.
fault-takes-garbage = Este { $piece } não limpa nada, então { $rows ->
    [one] sobe { $rows } linha
   *[other] sobem { $rows } linhas
    } de lixo e a pilha fica com { $height } linhas. Dava para limpar.
fault-skips-digging = Com { $height } linhas de altura, era hora de cavar. As próximas peças podiam limpar { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
    } de lixo.
fault-attacks-too-soon = Este { $piece } prepara um ataque, mas com { $height } linhas de altura era hora de cavar.
fault-slows-digging = Depois deste { $piece }, é preciso usar mais peças para chegar ao lixo.
fault-costly-set-up = Este { $piece } ajuda o T-spin seguinte, mas deixa { $cells ->
    [one] uma casa coberta
   *[other] { $cells } casas cobertas
    } { verdict-columns }.
fault-roof-for-single = Este { $piece } faz um teto { verdict-columns } para um T-spin que limpa só 1 linha. É pouco para tanto trabalho.
fault-wastes-surge = Este { $piece } encerra o back-to-back. O surge de { $rows } linhas não anula nada e não basta para vencer.
fault-buries-garbage = Este { $piece } põe { $cells ->
    [one] um bloco
   *[other] { $cells } blocos
    } sobre o buraco do lixo na coluna { $column }. Agora cavar demora mais.
fault-garbage-tops-out = Este { $piece } não limpa nenhuma linha, então { $rows ->
    [one] sobe { $rows } linha
   *[other] sobem { $rows } linhas
    } de lixo e a pilha chega ao topo.
fault-over-the-top = Este { $piece } passa do topo do tabuleiro. Isso encerra o jogo.
fault-blocks-entry = Este { $piece } bloqueia o lugar onde as peças surgem. Isso encerra o jogo.
fault-room-runs-out = Depois deste { $piece }, só { $pieces ->
    [one] cabe mais { $pieces } peça
   *[other] cabem mais { $pieces } peças
    } antes de a pilha chegar ao topo.
fault-blocks-well = Este { $piece } tampa a coluna { $column }. Só faltava ela para limpar { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
    }.
fault-covers-hole = Este { $piece } cobre { $cells ->
    [one] uma casa vazia
   *[other] { $cells } casas vazias
    } { verdict-columns }. Isso cria { $cells ->
    [one] um buraco
   *[other] buracos
    }.
fault-buries-hole = Este { $piece } põe { $cells ->
    [one] um bloco
   *[other] { $cells } blocos
    } sobre o buraco da coluna { $column }. Agora é mais difícil abri-lo.
fault-deep-gap = Este { $piece } deixa um vão de { $depth } linhas na coluna { $column }. Só um I o preenche.
fault-deeper-gap = Este { $piece } aprofunda o vão da coluna { $column }. Só um I o preenche.
fault-another-gap = A coluna { $column } também precisa de um I.
fault-stacks-high = Este { $piece } leva a pilha a { $height } linhas. Há espaço mais embaixo.
fault-no-place-for = Depois deste { $piece }, o { $coming } que vem faz um buraco onde quer que caia.
fault-narrow-gap = Este { $piece } deixa um vão estreito na coluna { $column }. Poucas peças cabem ali: só { $pieces }.
fault-narrow-gap-for-i = Este { $piece } deixa um vão estreito na coluna { $column }. Só um I cabe nele.
fault-cliff = Este { $piece } faz uma torre. A coluna { $high } fica { $rows } linhas acima da { $low }, e poucas peças cabem ao lado.
fault-forces-hole = Depois deste { $piece }, o { $coming } que vem não tem bom lugar. Ele deve fazer um buraco { verdict-columns }.
fault-suits-queue-less = Depois deste { $piece }, as próximas peças ({ $pieces }) têm menos lugares bons.
fault-suits-unseen-less = Este { $piece } deixa menos lugares bons para a próxima peça.
fault-misses-perfect-clear = { $pieces ->
    [one] Esta peça podia
   *[other] { $pieces } peças podiam
    } limpar o tabuleiro inteiro.
fault-misses-t-spin = Havia um { verdict-t-spin } pronto { verdict-columns }, mas o T foi para outro lugar.
fault-turns-t-wrong = Havia um { verdict-t-spin } pronto { verdict-columns }, mas o T entrou virado para o lado errado.
fault-delays-t-spin = Havia um { verdict-t-spin } pronto { verdict-columns }. Não havia por que esperar.
fault-blocks-slot = Este { $piece } bloqueia o { verdict-t-spin } que estava pronto { verdict-columns }.
fault-misses-clear = Uma peça { verdict-columns } teria limpado { verdict-count-lines }.
fault-clears-fewer = Uma peça { verdict-columns } teria limpado { verdict-count-lines }. Esta jogada só limpa { $cleared }.
fault-misses-mend = Há um buraco { verdict-columns }, e era a hora de consertá-lo.
fault-breaks-back-to-back = Este { $piece } só limpa { verdict-count-lines }, sem T-spin. Isso encerra o bônus de back-to-back.
fault-small-clear = Este { $piece } só limpa { verdict-count-lines }. Quatro de uma vez valem muito mais.
fault-small-clear-or-spin = Este { $piece } só limpa { verdict-count-lines }. Quatro de uma vez ou um T-spin valem muito mais.
fault-spends-t-of-slot = O T podia ter esperado um { verdict-t-spin } { verdict-columns }.
fault-misses-slot = Dava para montar um { verdict-t-spin } { verdict-columns }.
fault-wastes-t = Este T não faz T-spin. Ele podia ter esperado por um na reserva.
fault-wastes-i = Este I é usado cedo demais. A coluna { $column } precisa dele para limpar quatro linhas.
slip-left = Talvez tenha sido uma tecla errada: ficou uma coluna mais à esquerda.
slip-right = Talvez tenha sido uma tecla errada: ficou uma coluna mais à direita.
slip-rotation = Talvez tenha sido uma tecla errada: girou para o lado errado.
advice-no-hold = Não use a reserva aqui.
advice-drop = { $hold ->
    [yes] Use a reserva e ponha
   *[no] Em vez disso, ponha
    } o { $piece } { verdict-columns }.
advice-stand = { $hold ->
    [yes] Use a reserva e ponha
   *[no] Em vez disso, ponha
    } o { $piece } em pé { verdict-columns }.
advice-slide = { $hold ->
    [yes] Use a reserva. Desça
   *[no] Em vez disso, desça
    } o { $piece } e deslize para encaixar { verdict-columns }.
advice-spin = { $hold ->
    [yes] Use a reserva. Desça
   *[no] Em vez disso, desça
    } o { $piece } e gire para encaixar { verdict-columns }.
advice-rotate = Ponha o { $piece } também { verdict-columns }, mas com outro giro.
gain-finishes = Isso conclui o jogo.
gain-kills = Isso pode encerrar a rodada.
gain-cancels = Isso anula { $rows ->
    [one] { $rows } linha
   *[other] { $rows } linhas
    }, e o lixo não sobe.
gain-digs = Assim se chega antes ao lixo.
gain-lines = Isso limpa { verdict-count-lines }.
gain-t-spin = Isso faz um { verdict-t-spin }.
gain-perfect-clear = Isso limpa o tabuleiro inteiro.
gain-opens-hole = Isso limpa { verdict-count-lines } e abre o que está coberto { verdict-columns }.
gain-fills-hole = Isso preenche { $cells ->
    [one] uma casa coberta
   *[other] { $cells } casas cobertas
    }.
gain-starts-perfect-clear = Isso começa o perfect clear.
gain-builds-slot = Isso monta um encaixe para T-spin.
gain-room = Isso deixa espaço para continuar.
gain-no-hole = Assim não fica buraco.
gain-less-harm = Assim é mais fácil consertar.
gain-spares-hole = Assim nada fica sobre o buraco.
gain-keeps-well = Isso mantém a coluna aberta.
gain-keeps-slot = Isso mantém o T-spin possível.
gain-lower = Isso deixa a pilha mais baixa.
gain-keeps-rows = Isso guarda as linhas para uma limpeza maior.
gain-keeps-back-to-back = Isso mantém o bônus.
gain-saves-piece = Isso guarda o { $piece } para depois.
gain-flatter = Isso deixa a pilha mais plana.
gain-suits-queue = Assim as próximas peças encaixam melhor.
sequel-lines = { verdict-later }, o { $piece } pode limpar { verdict-count-lines }.
sequel-t-spin = { verdict-later }, o { $piece } pode fazer um { verdict-t-spin }.
sequel-perfect-clear = { verdict-later }, o { $piece } pode limpar o tabuleiro inteiro.
sequel-spins-under = Faz um buraco { verdict-columns }, mas o { $piece } que vem pode entrar girando.
sequel-slides-under = Faz um buraco { verdict-columns }, mas o { $piece } que vem pode deslizar para dentro.
sequel-uncovers = Faz um buraco { verdict-columns }, mas o { $piece } que vem pode reabri-lo.
praise-perfect-clear = Perfect clear! Este { $piece } esvazia o tabuleiro.
praise-t-spin = Este T faz um { verdict-t-spin } { verdict-columns }.
praise-four-lines = Este I limpa quatro linhas de uma vez.
praise-back-to-back = Ele ganha o bônus de back-to-back.
praise-set-up = Este { $piece } monta um encaixe para um { verdict-t-spin } { verdict-columns }.
praise-fills-hole = Este { $piece } preenche o vão coberto { verdict-columns }.
praise-opens-hole = Este { $piece } limpa { verdict-count-lines } e abre o que estava coberto { verdict-columns }.
praise-only-move = Este é o único bom lugar para este { $piece }.
reason-misses-finish = { $own ->
   *[yes] Você
    [no] O jogador
    } podia ter terminado antes.
reason-misses-kill = { $own ->
   *[yes] Você
    [no] O jogador
    } podia ter derrubado o outro lado.
reason-takes-garbage = { $own ->
   *[yes] Você
    [no] O jogador
    } recebeu lixo quando dava para limpar.
reason-skips-digging = { $own ->
   *[yes] Você
    [no] O jogador
    } não cavou com a pilha alta.
reason-costly-set-up = { $own ->
   *[yes] Você
    [no] O jogador
    } pagou caro demais por um T-spin.
reason-wastes-surge = { $own ->
   *[yes] Você
    [no] O jogador
    } desperdiçou um surge.
reason-tops-out = A pilha chegou ao topo.
reason-covers-hole = { $own ->
   *[yes] Você
    [no] O jogador
    } fez um buraco.
reason-buries-hole = { $own ->
   *[yes] Você
    [no] O jogador
    } pôs mais blocos sobre um buraco.
reason-misses-mend = { $own ->
   *[yes] Você
    [no] O jogador
    } podia ter consertado um buraco.
reason-blocks-column =
    { $own ->
       *[yes] Você tampou uma coluna necessária para limpar linhas.
        [no] O jogador tampou uma coluna necessária para limpar linhas.
    }
reason-rough-surface = { $own ->
   *[yes] Você
    [no] O jogador
    } deixou a pilha irregular.
reason-second-well = { $own ->
   *[yes] Você
    [no] O jogador
    } deixou um vão que só um I preenche.
reason-stacks-high = { $own ->
   *[yes] Você
    [no] O jogador
    } subiu demais a pilha.
reason-misses-clear = { $own ->
   *[yes] Você
    [no] O jogador
    } podia ter limpado mais linhas.
reason-misses-perfect-clear = { $own ->
   *[yes] Você
    [no] O jogador
    } deixou passar um perfect clear.
reason-small-clear = { $own ->
   *[yes] Você
    [no] O jogador
    } limpou poucas linhas por vez.
reason-breaks-back-to-back = { $own ->
   *[yes] Você
    [no] O jogador
    } perdeu o bônus de back-to-back.
reason-misses-t-spin = { $own ->
   *[yes] Você
    [no] O jogador
    } deixou passar um T-spin pronto.
reason-blocks-slot = { $own ->
   *[yes] Você
    [no] O jogador
    } bloqueou um T-spin.
reason-misses-slot = { $own ->
   *[yes] Você
    [no] O jogador
    } podia ter montado um T-spin.
reason-wastes-t = { $own ->
   *[yes] Você
    [no] O jogador
    } usou um T sem T-spin.
reason-wastes-i = { $own ->
   *[yes] Você
    [no] O jogador
    } usou um I cedo demais.
reason-suits-queue-less = { $own ->
   *[yes] Você
    [no] O jogador
    } não deixou bom lugar para as próximas peças.
summary-no-pieces = Nenhuma peça foi colocada.
summary-no-faults = Não houve erros.
summary-too-fast = Nesta velocidade nada resiste com { $taps } toques por segundo. São precisos uns 20.
summary-once = Esse foi o maior problema, na peça { $first }.
summary-few = Esse foi o maior problema, nas peças { $pieces }.
summary-often = Esse foi o maior problema. Aconteceu em { $times } jogadas, a partir da peça { $first }.
fault-ends-combo = Este { $piece } não limpa nenhuma linha, então o combo acaba.
fault-ends-combo-next = Depois deste { $piece }, a próxima peça não limpa nenhuma linha. Isso encerra o combo.
fault-ends-combo-soon = Depois deste { $piece }, uma das próximas não limpa nenhuma linha. Isso encerra o combo.
gain-keeps-combo = Isso limpa uma linha, e o combo pode continuar.
console-points-lost = No jogo inteiro, sua jogada custaria a um bom jogador cerca de { $points } pontos.
console-four-lines-at = A { $taps } toques por segundo, o I não chega ao poço. A { $needed }, ele limparia quatro linhas.
console-graded-at = Avaliado a { $taps } toques por segundo
console-retry = Este é o nível { $level }, a { $taps } toques por segundo.
console-out-of-reach = Na velocidade deste nível, a peça não chega lá a tempo.
story-the-player = O jogador
story-spike = { $view ->
    [won] Você venceu com
    [lost] Você perdeu para
   *[other] { $winner } venceu com
    } um spike: { $rows } linhas em { $seconds } s.
story-garbage = { $view ->
    [won] Você venceu: o adversário recebeu { $risen } linhas de lixo e cavou { $dug }.
    [lost] Você perdeu sob o lixo: recebeu { $risen } linhas e cavou { $dug }.
   *[other] { $winner } venceu: o outro lado recebeu { $risen } linhas de lixo e cavou { $dug }.
    }
story-own-stack = { $view ->
    [won] Você venceu: o adversário chegou ao topo com pouco lixo.
    [lost] Você perdeu porque suas próprias peças chegaram ao topo.
   *[other] { $winner } venceu: o outro lado chegou ao topo com pouco lixo.
    }
story-left = { $view ->
    [won] Você venceu porque o adversário saiu da rodada.
    [lost] Você saiu da rodada antes do fim.
   *[other] { $winner } venceu porque o outro lado saiu da rodada.
    }
story-pace = { $view ->
    [won] Você foi mais rápido: { $more } peças por segundo contra { $less }.
    [lost] Você foi mais lento: { $less } peças por segundo contra { $more }.
   *[other] O vencedor foi mais rápido: { $more } peças por segundo contra { $less }.
    }
story-attack = { $view ->
    [won] Você atacou melhor: { $more } linhas por peça contra { $less }.
    [lost] Você atacou menos: { $less } linhas por peça contra { $more }.
   *[other] O vencedor atacou melhor: { $more } linhas por peça contra { $less }.
    }
story-turned = Os problemas começaram na peça { $piece }, { $fault ->
    [garbage] em que o lixo subiu quando dava para limpar
    [kill] em que escapou um ataque vencedor
    [dig] em que era hora de cavar
    [hole] que fez um buraco
    [buried] que bloqueou o caminho para baixo
    [attack] em que um ataque foi desperdiçado
   *[other] com um erro
    }.
cost-hesitating = Pensar
cost-wasted-keys = Toques a mais
cost-slow-dropping = Quedas lentas
cost-surplus-pieces = Peças a mais
pace-no-loss = Você quase não perdeu tempo.
pace-hesitating = Pensar foi o que mais tomou tempo: cerca de { $seconds } s.
pace-wasted-keys = A maior perda foi com toques a mais: cerca de { $seconds } s.
pace-slow-dropping = A maior perda foi com quedas lentas: cerca de { $seconds } s.
pace-surplus-pieces = A maior perda foi com peças a mais: cerca de { $seconds } s.
remedy-faster-hands = Para ir mais rápido agora, aperte as teclas mais depressa.
remedy-hesitating = Olhe a próxima peça e escolha o lugar dela antes que ela surja.
remedy-wasted-keys = Aprenda a colocar as peças com menos toques. Comece pelo { $piece }.
remedy-slow-dropping = Use a queda rápida assim que a peça estiver sobre o lugar dela.
remedy-surplus-for-lines = Mantenha a pilha baixa, para sobrarem poucos blocos no fim.
remedy-surplus-for-garbage = Não cubra o próximo vão do lixo.
