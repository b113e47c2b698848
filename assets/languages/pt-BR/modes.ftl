### Model-translated from English. The terms are in glossary.md.

modes-for-points = Por pontos
modes-against-the-clock = Contra o relógio
modes-free-play = Jogo livre
modes-against-a-rival = Contra um rival
modes-finesse = Finesse
modes-invaders = Invasores
modes-race = Desafie um amigo
modes-two-players-about = Jogue uma partida contra um amigo, neste computador ou em dois.
modes-finesse-about = Aprenda a colocar cada peça com o mínimo de toques. Isso se chama finesse.
modes-invaders-about = Veja um show curto de invasores espaciais. Ele roda sozinho.
modes-race-about = Você e um amigo digitam o mesmo número, a semente, e recebem as mesmas peças. Estes jogos não valem recorde.
modes-practice-note = Desfazer e dicas
modes-zen-note = Sem derrota
modes-two-players-note = Você e um amigo
modes-finesse-note = Menos toques
modes-invaders-note = Para assistir
modes-race-note = Mesmas peças
modes-own-rules = Suas regras
modes-fewest-pieces = Recorde { $count ->
    [one] { $count } peça
   *[other] { $count } peças
    }
modes-set-rules = Escolher as regras
modes-watch = Ver
modes-change-length = Mudar a duração
modes-change-level = Mudar o nível
modes-change-speed = Mudar a velocidade
modes-speed = Ritmo { $speed }
modes-other-speed-about = Vitórias neste ritmo contam à parte.
modes-options = Opções
modes-next-option = Próxima opção
seed-title = Digite uma semente
seed-placeholder = Sem semente: peças novas a cada jogo
seed-about = Uma semente é um número qualquer. A mesma semente no mesmo modo dá as mesmas peças.
seed-only-digits = Use só dígitos na semente.
seed-chosen = Semente { $seed }
seed-not-ranked = Sem ranking
seed-erase = Tirar a semente
seed-stray-digit = Para digitar uma semente, escolha Desafie um amigo
rival-name =
    { $level ->
        [1] Pomi
        [2] Bobu
        [3] Kibi
        [4] Dulo
        [5] Nilo
        [6] Tavi
        [7] Rako
        [8] Lumi
        [9] Senu
        [10] Vexa
        [11] Orin
        [12] Zaru
       *[13] Omra
    }
rival-style =
    { $level ->
        [1] { $name } nunca planeja e erra muitas peças.
        [2] { $name } mantém a pilha baixa, com limpezas pequenas.
        [3] { $name } usa a reserva e tenta quatro linhas de uma vez.
        [4] { $name } prevê duas peças para limpar quatro linhas.
        [5] { $name } desliza peças sob os tetos.
        [6] { $name } é o primeiro rival a montar T-spins.
        [7] { $name } faz uma limpeza grande atrás da outra.
        [8] { $name } erra menos de uma peça em 100.
        [9] { $name } planeja com as cinco próximas peças.
        [10] { $name } nunca erra uma peça.
        [11] { $name } aprendeu quais tabuleiros vencem.
        [12] { $name } é ainda mais veloz e pensa mais.
       *[13] { $name } joga o melhor que a CPU consegue.
    }
rivals-choose = Escolher rival
rivals-beaten = Você já venceu este rival
rivals-next = Seu próximo rival
rivals-not-beaten = Ainda não vencido
rivals-speed = { $speed } peças por segundo
rivals-matches = Você venceu { $won } e perdeu { $lost }
rivals-other-speed = Esta não é a velocidade normal, então vencer não dá medalha.
medal-won =
    { $medal ->
        [bronze] Medalha de bronze
        [silver] Medalha de prata
       *[gold] Medalha de ouro
    }
medal-all-won = Você tem a medalha de ouro
medal-for-points =
    { $medal ->
        [bronze] Bronze: { $count } pontos
        [silver] Prata: { $count } pontos
       *[gold] Ouro: { $count } pontos
    }
medal-for-time =
    { $medal ->
        [bronze] Bronze: menos de { $time }
        [silver] Prata: menos de { $time }
       *[gold] Ouro: menos de { $time }
    }
medal-for-lasting =
    { $medal ->
        [bronze] Bronze: sobreviva por { $time }
        [silver] Prata: sobreviva por { $time }
       *[gold] Ouro: sobreviva por { $time }
    }
medal-for-grade =
    { $medal ->
        [bronze] Bronze: grau { $grade }
        [silver] Prata: grau { $grade }
       *[gold] Ouro: grau { $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] Bronze: vença { $name }
        [silver] Prata: vença { $name }
       *[gold] Ouro: vença { $name }
    }
versus-same-keyboard = Mesmo teclado
versus-same-keyboard-about = Joguem juntos aqui, com teclas ou controles.
versus-host = Criar
versus-host-about = Receba um código para um amigo em outro computador.
versus-join = Entrar
versus-join-about = Digite ou cole o código que um amigo enviou.
versus-rounds = Rodadas para vencer
versus-handicap = Vantagem
versus-name = Nome
versus-handling = Manejo
versus-no-handicap = Nenhuma
versus-handicap-steps = +{ $steps } ao jogador { $player }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = Como em Ajustes
versus-rounds-help = Quantas rodadas é preciso ganhar para vencer a partida. Vale também contra a CPU.
versus-handicap-help = Ajuda o jogador mais fraco, que envia mais lixo. O outro envia menos.
versus-first-name-help = O nome do jogador da esquerda. Também é o seu ao criar ou entrar.
versus-second-name-help = O nome do jogador da direita, ao dividir o teclado.
versus-handling-help = A rapidez da peça deste jogador ao segurar uma tecla, no modo Mesmo teclado.
versus-match = A partida
versus-garbage = Limpe linhas para enviar lixo cinza ao outro jogador. Empurre a pilha dele até o topo para vencer.
versus-where = Onde jogar
