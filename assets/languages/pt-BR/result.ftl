### Model-translated from English. The terms are in glossary.md.

result-game-over = Fim de jogo
result-time-is-up = Acabou o tempo
result-finished = Concluído
result-points = { $count ->
    [1] ponto
   *[other] pontos
    }
result-lines-left = { $count ->
    [one] Falta { $count } linha
   *[other] Faltam { $count } linhas
    }
result-rows-left = { $count ->
    [one] Falta { $count } linha
   *[other] Faltam { $count } linhas
    }
result-topped-out = Os blocos chegaram ao topo.
accuracy = Precisão
result-about-accuracy = A precisão mede o quanto suas jogadas se aproximam das melhores.
result-seed = Semente { $seed }. A mesma semente dá as mesmas peças.
result-rank = Nº { $rank } dos seus jogos
result-new-record = Novo recorde
result-first-record = Agora tente superar
result-fewest-pieces = Seu mínimo de peças
result-fewer-pieces = { $count ->
    [one] { $count } peça
   *[other] { $count } peças
    } a menos
result-more-points = { $count ->
    [one] { $count } ponto
   *[other] { $count } pontos
    } a mais
result-more-lines = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
    } a mais
result-faster = { $seconds } s mais rápido
result-longer = { $seconds } s a mais
result-up-from-grade = Antes, grau { $grade }
result-play-again = Jogar de novo
result-try-again = Tentar de novo
result-rematch = Revanche
result-next-rival = Próximo rival: { $name }
result-next-round = Próxima rodada
result-last-round = Última rodada
result-more = Mais opções
result-fewer = Menos opções
result-watch = Ver o replay
result-same-pieces = As mesmas peças
result-from-first-piece = Desde a primeira peça
result-new-pieces = Peças novas
result-go-back = Voltar { $count } peças
result-any-key = Outra tecla: jogar de novo
result-tip = DICA
result-take-lesson = Fazer a lição
