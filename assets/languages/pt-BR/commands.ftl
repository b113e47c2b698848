### Model-translated from English. The terms are in glossary.md.

command-cannot-write = Não foi possível escrever a saída: { $cause }
command-progress = { $done } ({ $percent }%), faltam cerca de { $seconds } s
command-placements-done = { $done } de { $total } jogadas
command-queues-done = { $done } de { $total } filas
command-sequences-done = { $count } sequências até agora
listing-no-opponent = Este jogo não teve adversário.
listing-placement = { $piece } { listing-facing }, { verdict-columns }{ $spin ->
    [mini] , mini spin
    [full] , spin
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] para a direita
    [south] para baixo
    [west] para a esquerda
   *[north] para cima
    }
listing-fault = { $grade }. { $reason } Melhor: { $best }
listing-book = { $grade }. Abertura: { $opener }
listing-fine-move = Peça { $number }: bela jogada
listing-moment = Peça { $number }: { $grade }
listing-turning-point = Peça { $number }: { $grade }. Aqui o jogo começou a dar errado.
listing-spike = Peça { $number }: { $grade }. O spike veio aqui.
listing-played = Jogada
listing-better = Melhor
listing-contest = Chance de vencer: { $chance }. Lixo à espera: { $pending }. Altura do adversário: { $height }, e o lixo à espera dele: { $theirs }.
listing-keys = Teclas: { $keys }
listing-then = Depois: { $placements }
listing-alternative = Ou: { $placement } ({ $worth })
listing-opener = Abertura: { $opener }.
listing-accuracy = Precisão { $percent }% ({ $grades })
listing-grade-count = { $grade } { $count }
listing-key-left = esquerda
listing-key-right = direita
listing-key-down = descer uma linha
listing-key-to-left = até a parede esquerda
listing-key-to-right = até a parede direita
listing-key-soft-drop = queda suave
listing-key-hard-drop = queda rápida
listing-key-rotate-right = girar à direita
listing-key-rotate-left = girar à esquerda
listing-key-rotate-180 = girar 180°
listing-key-hold = guardar
listing-time = Tempo: { $seconds } s para { $pieces ->
    [one] { $pieces } peça
   *[other] { $pieces } peças
    }
listing-split-lines = Linhas { $from }–{ $to }
listing-split-garbage = Linhas de lixo { $from }–{ $to }
listing-split-pieces = { $pieces ->
    [one] { $pieces } peça
   *[other] { $pieces } peças
    }{ $whole ->
    [no] { " " }(incompleto)
   *[yes] { "" }
    }
listing-hesitations = Esperas mais longas
listing-hesitation = { $first } s antes da primeira tecla, { $total } s no total
listing-wasted-keys = Toques a mais: { $count }
listing-shorter = Você apertou: { $pressed }. Mais curto: { $shorter }.
listing-no-keys-needed = Você apertou: { $pressed }. Bastava soltar a peça.
listing-costs = Tempo perdido: { $costs }
listing-cost = { $cause } { $seconds } s
autoplay-taps = Deve ser um inteiro de { $least } a { $most }.
solve-no-queue = Não há fila. Informe uma com --queue, como --queue "*p7".
solve-no-effect = { $option } no comentário da página não muda nada aqui.
solve-queue-in-comment = Não dá para usar a fila do comentário da página.
perft-bad-letter = A fila tem “{ $character }”, que não é I O T S Z J L.
perft-length = A fila deve ter de 1 a { $most } peças.
solve-no-such-page = Não existe a página { $page }. A última é a { $last }.
solve-too-many-lines = A primeira linha do campo, “{ $line }”, é um número de linhas grande demais.
solve-unknown-option = O comentário da página tem a opção { $option }, que solve não aceita.
solve-option-without-value = O comentário da página tem a opção { $option } sem valor.
solve-option-value = O comentário da página tem { $option } { $value }, e ali solve só aceita: { $values }
solve-option-twice = O comentário da página repete { $option }.
solve-stray-word = O comentário da página tem “{ $word }” entre as opções.
solve-not-locked = A página não trava a peça, então ela não está no tabuleiro.
solve-not-in-quiz = O quiz da página não oferece a peça dela, então mantém todas as suas.
solve-stack-too-high = A pilha tem { $rows } linhas de altura, mais do que as linhas a limpar.
solve-uneven-cells = As linhas têm { $cells } casas vazias, o que não é múltiplo de quatro.
solve-too-few-pieces = São necessárias { $needed } peças para encher as linhas, e a fila tem { $given }.
solve-lines-limit = Um perfect clear pode ter de 1 a { $most } linhas, não { $lines }.
solve-pieces-limit = São necessárias { $needed } peças para encher as linhas, e o máximo é { $most }.
solve-queues-limit = Há { $queues } filas a buscar, e para { $lines } linhas o limite é { $most }.
pattern-empty = O padrão está vazio.
pattern-length = O padrão “{ $pattern }” tem tamanho { $length } e o primeiro tem { $first }, mas todos devem ser iguais.
pattern-too-many-queues = Há mais de 10^{ $power } filas.
pattern-too-intricate = Há padrões demais, ou sobreposições demais, para contar.
pattern-part = O padrão “{ $pattern }” tem “{ $character }” onde deveria haver I O T S Z J L, * ou [.
pattern-letter = O padrão “{ $pattern }” tem “{ $character }” entre colchetes, que não é I O T S Z J L.
pattern-twice = O padrão “{ $pattern }” repete { $piece } nos mesmos colchetes.
pattern-unclosed = O padrão “{ $pattern }” tem um [ sem ].
pattern-no-piece = O padrão “{ $pattern }” tem colchetes que não admitem nenhuma peça.
pattern-number = O padrão “{ $pattern }” tem um p que precisa ser seguido de um número de 1 a { $most }.
pattern-too-long = O padrão “{ $pattern }” tem mais de { $most } peças.
language-started = Os arquivos estão em { $folder }. Edite-os lá e escolha o idioma em Ajustes.
language-model-translated = { $name } (traduzido por um modelo)
language-translated = { $folder } tem { $count } das { $all } mensagens.
export-bad-name = O nome deve terminar em .png ou .gif.
export-bad-time = Informe um número de segundos, como 12 ou 7.5.
export-times-for-clip = --from e --to são para um .gif. Um .png mostra o resultado.
export-backwards = --to deve vir depois do início do clipe.
export-after-end = --from não vem antes do fim do jogo, que dura { $length }.
export-too-long = O clipe duraria { $length }, e o máximo é { $most }. Escolha um trecho com --from e --to.
export-over-input = --out é o próprio replay. Escolha outro nome.
