### Model-translated from English. The terms are in glossary.md.

language-name = Português (Brasil)
thousands-separator = .
decimal-separator = ,
number = { $number }
percent = { $number }%
seconds = { $number } s
date-and-time = { $day }/{ $month }/{ $year } { $hour }:{ $minute }
no-date = Sem data
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
milliseconds = { $number } ms
date = { $day } { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
    } { $year }
count-lines = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
    }
count-rows = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
    }
count-wins = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
    }
level-number = Nível { $level }
back = Voltar
cancel = Cancelar
close = Fechar
done = Pronto
on = Sim
off = Não
hint-choose = Escolher
hint-select = Confirmar
hint-more = Mais
hint-move = Mover
hint-rotate = Girar
hint-half-turn = 180°
hint-type = Digitar
hint-erase = Apagar
hint-type-number = Digite um número
hint-type-time = Digite 100 para ms ou 6f para quadros
typing-needs-number = Digite um número
typing-needs-time = Digite um número, como 100 ou 6.5f
typing-most = O máximo é { $most }
typing-most-millis = O máximo é { $most } ms
typing-rounded = Arredondado para um inteiro
typing-too-long = No máximo { $most } caracteres
action-left = Esquerda
action-right = Direita
action-soft-drop = Queda suave
action-hard-drop = Queda rápida
action-rotate-right = Girar à direita
action-rotate-left = Girar à esquerda
action-rotate-180 = Girar 180°
action-hold = Guardar
action-of-player = { $action } (jogador { $player })
shortcut-pause = Pausa
shortcut-restart = Reiniciar
shortcut-mute = Silenciar
shortcut-full-screen = Tela cheia
shortcut-undo = Desfazer
shortcut-redo = Refazer
shortcut-hint = Dica
shortcut-analysis = Análise
shortcut-set-queue = Próximas peças
shortcut-add-garbage = Adicionar lixo
shortcut-solve = Resolver
shortcut-mirror = Espelhar
shortcut-copy = Copiar
shortcut-paste = Colar
shortcut-review = Revisão
shortcut-take-over = Jogar daqui
shortcut-play-this-game = Jogar estas peças
shortcut-keep-the-rules = Salvar as regras
key-space = Espaço
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-left = Esquerda
key-right = Direita
key-up = Cima
key-down = Baixo
key-left-shift = Shift esq.
key-right-shift = Shift dir.
key-left-ctrl = Ctrl esq.
key-right-ctrl = Ctrl dir.
key-left-alt = Alt esq.
key-right-alt = Alt dir.
key-with-ctrl = Ctrl+{ $key }
key-stick = Analóg.
sound-on = Som ligado
sound-off = Som desligado
pad-unplugged = Controle desconectado
mode-classic = Clássico
mode-marathon = Maratona
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Cavar
mode-shortris = Shortris
mode-practice = Treino
mode-zen = Zen
mode-versus = Versus
mode-retro = Retrô
mode-master = Mestre
mode-survival = Sobrevivência
mode-custom = Personalizado
mode-with-length = { $mode } { $length }
mode-endless = { $mode } sem fim
length-endless = Sem fim
two-players = Dois jogadores
about-classic = Jogue até perder. Acelera a cada dez linhas. Só as linhas dão pontos.
about-marathon = Limpe { $count } linhas, cada vez mais rápido. T-spins e combos dão pontos extras.
about-marathon-endless = Jogue até perder, cada vez mais rápido. T-spins e combos dão pontos extras.
about-sprint = Limpe { $count } linhas o mais rápido que puder.
about-ultra = Faça o máximo de pontos em dois minutos.
about-dig = Limpe { $count } linhas cinzas de lixo o mais rápido que puder. Cada uma tem um buraco.
about-shortris = Um jogo bem simples: quatro cores, sem reserva e sem ver a próxima peça.
about-practice = Jogue com dicas e podendo desfazer, ou monte sua própria posição.
about-zen = Jogue quanto quiser, no seu ritmo. Não dá para perder.
about-versus = Limpe linhas para enviar lixo cinza à CPU. Empurre a pilha dela até o topo para vencer.
about-retro = As regras exatas do jogo de console de 1989: sem reserva, sem fantasma e sem queda rápida.
about-master = Limpe 200 linhas na velocidade máxima. Cada 20 dão um grau, ou dois se você for rápido.
about-survival = Linhas cinzas de lixo sobem cada vez mais rápido. Aguente o quanto puder.
about-custom = Escolha cada regra, ou use um jogo pronto, como a pilha invisível.
ranked-by-score = Ranking por pontos
ranked-by-time = Ranking por tempo
ranked-by-endurance = Ranking por duração
ranked-by-grade = Ranking por grau
ranked-by-wins = Ranking por vitórias
ranked-by-nothing = Sem ranking
not-ranked = sem ranking
best-result = Recorde { $result }
result-won = Vitória
result-lost = Derrota
result-draw = Empate
result-unfinished = Incompleto
grade = Grau { $grade }
you-win-match = Vitória na partida
you-win-round = Vitória na rodada
you-lose-match = Derrota na partida
you-lose-round = Derrota na rodada
wins-match = { $name } vence a partida
wins-round = { $name } vence a rodada
unfinished-game-filed = Seu jogo incompleto de { $mode } está em Seus jogos
clear-plain = { $lines ->
    [1] Simples
    [2] Dupla
    [3] Tripla
   *[4] Quatro linhas
    }
clear-spin = { $piece }-spin{ $lines ->
    [0] { "" }
    [1] { " " }simples
    [2] { " " }duplo
    [3] { " " }triplo
   *[4] { " " }quádruplo
    }
clear-mini-spin = Mini { $piece }-spin
clear-perfect = Perfect clear
player-number = Jogador { $number }
player-you = Você
player-friend = Seu amigo
player-cpu = CPU { $level }
player-rival-at-speed = { $name } ({ $speed }/s)
waiting-for = Esperando { $name }
waiting-for-friend = Esperando seu amigo
ping = Ping { $millis } ms
handicap = { $first } envia { $first_sends }% do lixo normal, e { $second } envia { $second_sends }%
leave-match-again = Aperte de novo para sair da partida
left-match = Você saiu da partida
invitation = Jogue Minofall comigo! Escolha Dois jogadores, depois Entrar, e cole esta mensagem inteira. Se o Minofall recusar, atualize o jogo.
    O código é { $code }
invitation-nearby = Jogue Minofall comigo! Escolha Dois jogadores, depois Entrar, e cole esta mensagem inteira. Só funciona no meu Wi-Fi ou na minha rede. Se o Minofall recusar, atualize o jogo.
    O código é { $code }
invitation-copied = Convite copiado
chart-latest-and-best = Último { $latest } · melhor { $best }
chart-average = Média { $average }
rules-no-goal = Sem objetivo
rules-every = A cada { $time }
rules-faster-by-lines = Acelera a cada { $count ->
    [one] linha
   *[other] { $count } linhas
    }
rules-faster-by-seconds = Acelera a cada { $count } s
rules-four-wide = Four-wide
rules-invisible = Invisível
rules-starting-garbage = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
    } de lixo
rules-rising = Uma linha a cada { $time }
rules-rising-faster = Uma linha a cada { $time }, e acelera
rules-messiness = { $percent }% de bagunça
rules-no-hold = Sem reserva
rules-previews = { $count ->
    [0] { $count } peças
    [one] { $count } peça
   *[other] { $count } peças
    } à vista
rules-no-ghost = Sem fantasma
rules-lock-delay = Trava em { $millis } ms
rules-clear-pause = Pausa após cada linha
rules-random-pieces = Peças aleatórias
rules-retro-pieces = Peças do Retrô
rules-no-kicks = Sem kicks
rules-retro-rotation = Giro do Retrô
rules-classic-scoring = Pontos do Clássico
rules-retro-scoring = Pontos do Retrô
