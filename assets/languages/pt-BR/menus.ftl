### Model-translated from English. The terms are in glossary.md.

title-continue = Continuar
title-play = Jogar
title-modes = Modos
title-learn = Aprender
title-your-games = Seus jogos
title-settings = Ajustes
title-quit = Sair
title-waits-game = Jogo do dia
title-waits-game-streak =
    { $count ->
        [one] Jogo do dia: sua sequência é de { $count } dia
       *[other] Jogo do dia: sua sequência é de { $count } dias
    }
title-waits-puzzle = Um puzzle novo
title-waits-puzzle-streak =
    { $count ->
        [one] Puzzle: sua sequência é de { $count } dia
       *[other] Puzzle: sua sequência é de { $count } dias
    }
title-waits-mistakes =
    { $count ->
        [one] { $count } erro para refazer
       *[other] { $count } erros para refazer
    }
title-waits-nothing = Tudo feito. Amanhã tem jogo novo.
today-title = Hoje
today-puzzle = Puzzle do dia
today-puzzle-open = Não resolvido
today-puzzle-solved = Resolvido
today-mistakes = Seus erros
today-mistakes-due = { $count } para refazer hoje
daily-title = Jogo do dia
daily-rule = Hoje todos recebem as mesmas peças. Vale sua melhor tentativa.
daily-first-pieces = Primeiras peças de hoje
daily-start-streak = Termine para começar uma sequência.
daily-keep-streak =
    { $count ->
        [one] Termine para manter sua sequência de { $count } dia.
       *[other] Termine para manter sua sequência de { $count } dias.
    }
daily-streak =
    { $count ->
        [one] Sequência: { $count } dia
       *[other] Sequência: { $count } dias
    }
daily-tries =
    { $count ->
        [1] Primeira tentativa
       *[other] Melhor de { $count } tentativas
    }
daily-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
daily-chart-about = A altura da sua pilha. As cores mostram suas maiores limpezas.
daily-weekday =
    { $day ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
daily-best-try = Sua melhor tentativa
daily-not-best = Não foi a sua melhor
daily-not-finished = Incompleto
daily-try-again = Você pode tentar de novo
daily-copy = Copiar resultado
daily-copied = Resultado copiado. Cole em um chat.
daily-message-title = Jogo do dia do Minofall, { $date }
hint-change = Mudar
hint-play = Jogar
no-record-yet = Sem recorde
no-gravity = Sem gravidade
fumen-title = Fumen
fumen-about = Um fumen é um tabuleiro compartilhado como um código. Pode ter várias páginas.
fumen-turn-page = Mudar de página
fumen-build = Montar
fumen-build-mirrored = Montar espelhado
fumen-play = Jogar desta página
fumen-page-number = { $number } de { $count }
fumen-page = Página
fumen-no-comment = Esta página não tem comentário.
fumen-hold = Reserva
fumen-next = Próximas peças
queue-not-a-piece = As peças são I, O, T, S, Z, J e L
queue-full = Não cabem mais peças
queue-bag = Bag { $number }
queue-title = Escolha as peças
queue-help = Digite ou clique nas peças que quiser, começando pela atual. Depois vêm peças aleatórias.
invaders-ships = { $count ->
    [one] { $count } nave
   *[other] { $count } naves
    }
invaders-designs = { $count ->
    [one] { $count } modelo comum
   *[other] { $count } modelos comuns
    }
invaders-hit = Abates: { $count }
invaders-flyweights-about = Um flyweight é um modelo que muitas naves compartilham. Até a maior frota só precisa de dez.
invaders-flyweights = Flyweights
invaders-rows = Linhas
invaders-columns = Colunas
invaders-start = Iniciar
invaders-stop = Parar
invaders-restart = Reiniciar
invaders-exit = Sair
invaders-won = Todas as naves abatidas
invaders-won-time = A cidade está salva após { $time }
invaders-lost = Os invasores pousaram
invaders-lost-ships = { $count ->
    [one] { $count } nave passou
   *[other] { $count } naves passaram
    }
invaders-how-to-start = Escolha Iniciar para ver o show
invaders-stopped = Parado
