### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file }: adicionado
import-line-added-differing = { $file }: adicionado, mas { $count ->
    [one] um lado não bate
   *[other] { $count } lados não batem
    } com os totais do arquivo
import-line-known = { $file }: já está em Seus jogos
import-no-such-round = { $count ->
    [one] Este jogo só tem uma rodada.
   *[other] Esta partida só tem { $count } rodadas.
    }
import-none-found = Nenhum arquivo .ttr ou .ttrm foi encontrado.
import-side-differs = O Minofall refez este lado e obteve totais diferentes dos do arquivo. Por isso ele não é avaliado.
import-no-json = Isto não é um replay do TETR.IO, ou está danificado.
import-malformed = Isto não é um replay do TETR.IO, ou está danificado: { $detail }
import-cut-short = O arquivo está incompleto. Salve-o de novo no TETR.IO.
import-missing = A parte “{ $part }” deste replay está ausente ou danificada.
import-unsupported = Este jogo usa a opção “{ $option }”. O Minofall não consegue reproduzi-lo.
import-out-of-range = A opção “{ $option }” tem um valor impossível.
import-too-many-players = Este jogo tem mais de dois jogadores.
import-too-many-rounds = A partida tem mais de { $most } rodadas.
import-too-long = O jogo é longo demais. O limite é de { $round } horas por rodada e { $file } horas por arquivo.
import-too-many-events = O jogo tem toques ou ataques demais.
import-title = Importar do TETR.IO
import-independent = O Minofall só lê replays que você salvou. Ele não baixa nada e é independente do TETR.IO.
import-whole-folder = { $count ->
    [0] Nenhum replay nesta pasta
    [one] Importar o replay desta pasta
   *[other] Importar os { $count } replays desta pasta
    }
import-folder-up = Subir uma pasta
import-drop = Você também pode soltar arquivos nesta janela.
import-working = Importando { $done } de { $total }…
import-looking = Procurando replays…
import-added = Adicionados
import-known = Já existiam
import-failed = Não importados
import-show-games = Ver os jogos
drop-import-in-game = Os arquivos estão sendo importados. Eles ficam em Seus jogos.
drop-replay-in-game = Saia deste jogo primeiro. Depois solte o replay de novo.
own-name-title = Seu nome
own-name-question = Qual nome é o seu?
own-name-why = Jogos com seu nome entram em “Seus erros” e nos gráficos. Eles nunca mudam seus recordes.
own-name-none = Meu nome não está aqui
own-name-later = Depois
own-name-is = Você é { $name }
own-name-unknown = Escolha seu nome
imported-match = Partida do TETR.IO
imported-match-round = TETR.IO, rodada { $round }
imported-forty-lines = TETR.IO 40 Lines
imported-blitz = TETR.IO Blitz
imported-custom = Jogo do TETR.IO
imported-no-name = Sem nome
imported-opening = Abrindo o jogo…
imported-round = Rodada
imported-winner = Vencedor
imported-player = Jogador
imported-differs = Não bate
imported-differs-why = “Não bate”: o Minofall refez um lado e obteve totais diferentes dos do arquivo. Você pode assistir, mas ele pode estar errado e não é avaliado.
import-handling = Usar meu manejo do TETR.IO
import-handling-taken = Este é o seu manejo do TETR.IO
import-handling-help = Usa o manejo do seu último jogo importado.
