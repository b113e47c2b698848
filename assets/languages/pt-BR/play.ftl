### Model-translated from English. The terms are in glossary.md.

box-hold = RESERVA
box-next = PRÓX.
callout-back-to-back = Back-to-back{ $count ->
    [0] { "" }
    [1] { "" }
   *[other] { " " }×{ $count }
    }
callout-surge = Surge +{ $rows }
callout-combo = Combo { $count }
hold-to-restart = Segure para reiniciar
box-so-far = ATÉ AGORA
box-hint = DICA
box-keys = TECLAS
main-menu = Menu principal
hint-leave = Sair
place-of = { $place } de { $count }
unranked-second-try = Segunda tentativa, sem ranking
unranked-chosen-pieces = Peças escolhidas, sem ranking
record-beaten-by = Recorde +{ $lead }
copied-position = Posição copiada como fumen
copied-line = Jogadas copiadas como fumen
copied-game = Jogo copiado como fumen
cannot-paste = Não dá para colar: { $cause }
cannot-copy = Não dá para copiar: { $cause }
pause-title = Pausa
pause-resume = Continuar
pause-settings = Ajustes
pause-finish = Encerrar o jogo
stat-score = Pontos
stat-level = Nível
stat-lines = Linhas
stat-time = Tempo
stat-time-left = Restam
stat-rows-left = Faltam
stat-lines-left = Faltam
stat-pieces = Peças
stat-pace = Peças/s
stat-keys-per-piece = Toques/peça
stat-wasted-keys = Toques a mais
stat-finesse = Finesse
stat-attack = Ataque
stat-attack-rate = Ataque/min
stat-attack-per-piece = Ataque/peça
stat-versus-score = Pontos VS
stat-received = Recebidas
stat-cancelled = Anuladas
stat-dug = Cavadas
stat-back-to-back = Back-to-back
stat-surge = Surge
stat-best-back-to-back = Maior back-to-back
stat-fours = 4 linhas
stat-since-i = Desde o último I
stat-longest-without-i = Máximo sem I
stat-burns = Queimadas
stat-tap-rate = Toques/s
stat-projection = Projeção
stat-at-level = No nível { $level }
stat-grade = Grau
stat-par = Para grau extra
stat-rise-gap = Uma linha a cada
stat-best-combo = Melhor combo
prompt-fill-row = Preencha uma linha inteira para limpá-la
prompt-rotate = Gire a peça para encaixar
prompt-drop = Solte a peça de uma vez
prompt-hold = Guarde uma peça para depois
race-title = SEU RECORDE
race-no-split = Sem linhas ainda
race-ahead = à frente
race-even = igual
race-behind = atrás
step-to-the-floor = Até o chão
step-to-the-wall = Até a parede
step-times = { $action } × { $times }
step-long-press = Segurar
step-long-beside-key = (longo)
practice-start-empty = Começar vazio
practice-pages = { $count ->
    [one] { $count } página
   *[other] { $count } páginas
    }
practice-paint-with = Pintar com
practice-back-to-game = Você voltou ao jogo anterior
practice-no-room = Não cabe mais lixo
analysis-thinking = Pensando
analysis-perfect-clear = Perfect clear!
analysis-no-perfect-clear = Sem perfect clear à vista
analysis-clear-in = Limpa com { $count ->
    [one] { $count } peça
   *[other] { $count } peças
    }
analysis-best = A melhor
analysis-next-best = Seguinte
analysis-with-hold = { $worth } (reserva)
trainer-title = Finesse
trainer-streak = Seguidas
trainer-clean = Certas
trainer-missed = Erradas
trainer-task = Ponha cada peça no contorno com o mínimo de toques.
trainer-wrong-place = Lugar errado
trainer-too-many-keys = { $count ->
    [one] { $count } toque
   *[other] { $count } toques
    } a mais
trainer-shortest-way = O mais curto:
player-you-second-try = Você, 2ª tentativa
player-with-handicap = { $name } · envia { $percent }%
ready = Pronto
ready-title = Teste suas teclas
ready-no-key = Sem tecla
ready-press-drop = Aperte sua tecla de queda rápida quando estiver pronto
ready-start-now = Começar já
remote-left = { $name } saiu
remote-disconnected = { $name } está sem conexão
remote-ready = { $name } quer continuar
remote-games-differ = Os dois jogos diferem
remote-in-doubt = Este resultado pode estar errado
remote-reconnecting = Reconectando, faltam { $seconds } s
remote-behind = O jogo dele está atrasado
remote-way-back = Se o jogo dele fechou, ele pode entrar com este código.
remote-copy-invitation = Copiar o convite
remote-go-back-to-copy = Volte para copiá-lo.
remote-unfinished-round = A rodada incompleta está em Seus jogos
exercise-your-move = Sua vez
exercise-try-again = Tente de novo
exercise-hint = Dica
exercise-hint-place = Ponha esta peça no contorno. As teclas estão à direita.
exercise-hint-hold = Guarde esta peça e ponha a outra no contorno. As teclas estão à direita.
exercise-watch = Veja
exercise-watch-then-try = Veja e depois tente
exercise-then-your-turn = Depois é a sua vez.
exercise-solved = Resolvido
exercise-goal = Objetivo: { $goal }
exercise-help-costs = Pedir dica ou desfazer conta como erro.
exercise-leaving-costs = Desfazer, reiniciar ou sair agora conta como erro.
exercise-show-me = Mostrar
exercise-skip = Pular
exercise-next = Próximo
exercise-later = Depois
exercise-give-up = Desistir
exercise-next-lesson = Próxima lição
exercise-lesson-done = Lição concluída
exercise-lessons-done = Lições feitas
exercise-step-of = Passo { $place } de { $count }
card-comes-back = Volta
card-comes-back-in = { $days ->
    [1] Amanhã
   *[other] Em { $days } dias
    }
card-learned = Nunca: aprendido
drill-new-pieces = Peças novas
drill-built = Abertura montada
drill-part = Parte { $part }
drill-part-mirrored = Parte { $part }, espelhada
drill-clean-builds = Montada sem erro
drill-success-rate = Acertos
drill-latest-tries = Últimas tentativas
puzzle-your-rating = Seu rating
puzzle-rating-change = Variação
puzzle-seen-before = Já visto
puzzle-its-rating = Rating do puzzle
puzzle-days-in-a-row = Dias seguidos
puzzle-rush-note = Corrida
puzzle-rush-solved = Resolvidos
puzzle-rush-mistakes = Erros
mouse-invitation = Para jogar com o mouse, clique no tabuleiro.
mouse-drop = Clique: soltar
mouse-rotate = Roda: girar
mouse-soft-drop = Clique longo: descer
mouse-hold = Botão do meio: guardar
mouse-plays = O mouse joga
