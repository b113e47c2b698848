### Model-translated from English. The terms are in glossary.md.

title-continue = Continuar
title-play = Jogar
title-modes = Modos
title-learn = Aprender
title-your-games = Seus jogos
title-settings = Ajustes
title-quit = Sair
hint-change = Mudar
hint-play = Jogar
no-record-yet = Ainda sem recorde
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
queue-bag = Saco { $number }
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
