### Model-translated from English. The terms are in glossary.md.

insight-games = Com base { $count ->
    [one] no seu último jogo
   *[other] nos seus últimos { $count } jogos
    }.
insight-rounds = Com base { $count ->
    [one] na sua última rodada
   *[other] nas suas últimas { $count } rodadas
    } de Versus.
insight-sprints = Com base { $count ->
    [one] no seu último Sprint
   *[other] nos seus últimos { $count } Sprints
    }.
insight-retro-games = Com base { $count ->
    [one] no seu último jogo
   *[other] nos seus últimos { $count } jogos
    } de Retrô.
habit-covering = Seu maior problema é fazer buracos.
habit-burying = Seu maior problema é não consertar os buracos.
habit-roughness = Seu maior problema é a pilha irregular.
habit-height = Seu maior problema é a pilha alta.
habit-defence = Seu maior problema é deixar o lixo acumular.
habit-blocking-the-well = Seu maior problema é tampar a coluna guardada para um I.
habit-small-clears = Seu maior problema é limpar poucas linhas por vez.
habit-breaking-chains = Seu maior problema é perder o bônus de back-to-back.
habit-missing-spins = Seu maior problema é deixar passar T-spins.
habit-missing-perfect-clears = Seu maior problema é deixar passar perfect clears.
tendency-improving = Você está melhorando.
tendency-steady = Ainda não melhorou.
tendency-worsening = Está piorando.
tip-fill-rows = Use toda a largura do tabuleiro. Uma linha cheia some e abre espaço.
tip-keep-combo = Entre as paredes, limpe uma linha com cada peça. Se uma peça não servir, use a reserva.
tip-covering = Não cubra casas vazias. Gire cada peça até encaixar sem deixar vão embaixo.
tip-burying = Se cobrir uma casa vazia, não ponha mais nada em cima. Limpe as linhas acima e depois preencha.
tip-roughness = Poucas peças encaixam em torres e vãos fundos. Preencha primeiro as partes baixas e mantenha a pilha plana.
tip-height = Pilha alta dá pouco tempo. Quando chegar à metade do tabuleiro, limpe qualquer linha que puder.
tip-defence = O lixo só sobe quando sua peça não limpa nada. Com a barra vermelha alta, limpe uma linha.
tip-blocking-the-well = Deixe uma coluna vazia e preencha as outras nove. Assim um I limpa quatro linhas ali.
tip-small-clears = Quatro linhas de uma vez valem muito mais que quatro separadas. Guarde um I até ter quatro prontas.
tip-breaking-chains = Quatro linhas ou um T-spin valem 50% a mais se a limpeza anterior também foi assim.
tip-missing-spins = Gire um T para dentro de um vão com teto. Duas linhas assim valem mais que quatro com um I.
tip-missing-perfect-clears = Com a pilha baixa, olhe as próximas peças. Talvez elas limpem todos os blocos.
