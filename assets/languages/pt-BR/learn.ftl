### Model-translated from English. The terms are in glossary.md.

learn-lessons = Lições
learn-lessons-about = Da primeira linha aos T-spins
learn-openers = Aberturas
learn-openers-about = Boas formas de começar
learn-puzzles = Puzzles
learn-puzzles-about = No seu nível, ou com tempo
learn-daily = Puzzle do dia
learn-daily-about = Um fácil e um difícil
learn-mistakes = Seus erros
learn-mistakes-about = Refaça jogadas dos seus jogos
learn-drills = Exercícios
learn-drills-about = Perfect clears e defesa
learn-drill-count = { $count ->
    [one] { $count } exercício
   *[other] { $count } exercícios
    }
learn-lessons-done = { $done } de { $all } feitas
learn-opener-count = { $count ->
    [one] { $count } abertura
   *[other] { $count } aberturas
    }
learn-rating = Seu rating é { $rating }
learn-daily-solved = Resolvido
learn-streak = { $count ->
    [one] { $count } dia seguido
   *[other] { $count } dias seguidos
    }
learn-daily-new = Novo hoje
learn-mistakes-due = { $count } para agora
learn-mistakes-none = Nenhum ainda
learn-mistakes-tomorrow = Mais amanhã
learn-mistakes-later = Mais em { $count ->
    [one] { $count } dia
   *[other] { $count } dias
    }
next-for-habit = AGORA · Uma lição para seu ponto fraco
next-in-course = AGORA · Sua próxima lição
next-basics = AGORA · O básico
next-halfway = Você fez { $solved } dos { $all } passos.
learn-continue = Continuar
learn-start = Começar
next-from-games = AGORA · Dos seus jogos
next-mistakes = Corrija { $count ->
    [one] { $count } erro
   *[other] { $count } erros
    }
next-daily = AGORA · Um puzzle novo por dia
next-daily-title = O puzzle de hoje
next-all-done = AGORA · Você fez tudo por hoje
next-rated = Puzzles no seu nível
next-rated-about = Ficam mais difíceis conforme seu rating sobe. Agora ele é { $rating }.
learn-take-lesson = Fazer a lição
learn-solve-puzzles = Resolver puzzles
learn-weakness = Seu ponto mais fraco
learn-no-weakness = Jogue uma ou duas vezes. O Minofall confere suas jogadas e diz aqui o que treinar.
learn-no-mistakes = Nenhum erro para refazer agora. Jogue mais
lessons-change-chapter = Mudar de capítulo
lessons-start-over = Recomeçar
lessons-done = Feita
lessons-steps = { $count ->
    [one] { $count } passo
   *[other] { $count } passos
    }
lessons-steps-done = { $solved } de { $all } passos
lessons-first-step = O primeiro passo
lessons-start = Começar a lição
lessons-next-step = Seu próximo passo
lessons-continue = Continuar a lição
openers-bag = { $number }. { $stage }
openers-ends-with-t-spin = O exercício segue até um segundo T-spin.
openers-ends-with-perfect-clear = O exercício segue até um perfect clear.
openers-practise = Treinar
openers-side = Lado
openers-outlines = Contornos
openers-as-drawn = Normal
openers-mirrored = Espelhado
openers-outlines-at-first = No início
openers-outlines-never = Nunca
openers-outlines-always = Sempre
openers-started = Iniciada
openers-about = Uma abertura é um plano para as primeiras peças. Aqui você só recebe peças que permitem montá-la.
openers-with-outlines = Com contornos
openers-from-memory = De memória
openers-successes = { $built } de { $tries }
openers-success-rate = Acertos
puzzles-change-theme = Mudar de tema
rush-again = Jogar de novo
puzzles-not-tried = Não jogado
puzzles-solved = { $solved } de { $all } resolvidos
puzzles-all-themes = Todos os temas
puzzles-rated = Puzzles com rating
puzzles-rated-about = Puzzles no seu nível. Só a primeira tentativa muda seu rating.
puzzles-daily-solved = Você resolveu. Amanhã tem outro.
puzzles-daily-about = Tema de hoje: { $theme }.
puzzles-daily-streak = Sua sequência é de { $count ->
    [one] { $count } dia
   *[other] { $count } dias
    }.
puzzles-daily-easy = Fácil
puzzles-daily-hard = Difícil
puzzles-change-daily = Fácil ou difícil
puzzles-difficulty = Dificuldade
puzzles-change-difficulty = Mudar a dificuldade
puzzles-easier = Mais fácil
puzzles-normal = Normal
puzzles-harder = Mais difícil
puzzles-rush = Corrida
puzzles-rush-about = Resolva quantos puder em três minutos. Três erros encerram a corrida.
puzzles-rating-rough = Jogue mais para calibrar
puzzles-rating-after = Após { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
    }
puzzles-rating = Seu rating
puzzles-chart = Evolução
puzzles-chart-empty = Jogue um puzzle com rating para iniciar este gráfico.
rush-time-up = Acabou o tempo
rush-three-mistakes = Três erros
rush-left = Você encerrou
rush-solved = { $count ->
    [0] { $count } resolvidos
    [one] { $count } resolvido
   *[other] { $count } resolvidos
    }
rush-new-best = Sua melhor marca
rush-best = Seu recorde é { $count }
drills-defence = Defesa
drills-defence-about = Vem muito lixo, e sua pilha está alta. Saia do perigo com poucas peças.
drills-any-opener = Abertura livre
drills-any-opener-about = Você recebe uma primeira bag qualquer. Escolha uma abertura possível e jogue até o fim.
drills-second = Segundo PC
drills-second-about = Um primeiro perfect clear deixa quatro peças de uma bag. Faça o segundo a partir daí.
drills-run = PCs sem fim
drills-run-about = Faça um perfect clear atrás do outro. Quantos você consegue sem errar?
queue-hold-nothing = Reserva: nada
queue-hold-piece = Reserva: { $piece }
queue-change-hold = Peça guardada
queue-pattern = Padrão
queue-pattern-help = Um padrão representa várias filas. Cada reinício dá uma delas, e “Resolver” testa todas.
queue-pattern-count = { $count ->
    [one] É { $count } fila.
   *[other] São { $count } filas.
    }
queue-example-any = Quaisquer quatro peças diferentes
queue-example-all = S, Z e O, em qualquer ordem
queue-example-but = Duas peças diferentes, sem o T
queue-example-then = Um T e depois três peças diferentes
practice-read-picture = O tabuleiro foi lido da imagem. Pinte por cima das casas erradas
solver-title = Perfect clear
solver-searching = Buscando
solver-out-of-reach = Nenhum perfect clear foi buscado. Ele deve caber em { $lines } linhas e enchê-las com no máximo { $pieces } peças inteiras.
solver-lines-chance = Chance em { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
    }
solver-chance = { $percent }%
solver-queues = Filas que limpam tudo: { $solvable } de { $count }.
solver-of-game = As filas são todas as ordens possíveis das peças que você não vê.
solver-of-pattern = As filas são as de { $pattern }.
solver-solution = Solução
solver-piece = Peça
solver-all-pieces = Todas
solver-failing-queue = Fila que falha
solver-lines = Linhas
solver-works-with = Funciona com estas peças
solver-fails-with = Estas peças não têm solução
solver-change = Mudar
solver-play = Jogar estas peças
