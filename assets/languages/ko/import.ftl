### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file }: 추가됨
import-line-added-differing = { $file }: 추가했지만 { $count }명의 플레이가 파일의 합계와 다릅니다
import-line-known = { $file }: 이미 '내 게임'에 있음
import-no-such-round = { $count ->
    [1] 이 게임은 한 라운드뿐입니다.
   *[other] 이 매치는 { $count }라운드뿐입니다.
    }
import-none-found = .ttr 또는 .ttrm 파일을 찾지 못했습니다.
import-side-differs = Minofall이 이쪽 플레이를 재현한 결과가 파일의 합계와 달라 평가하지 않습니다.
import-no-json = TETR.IO 리플레이가 아니거나 손상되었습니다.
import-malformed = TETR.IO 리플레이가 아니거나 손상되었습니다: { $detail }
import-cut-short = 파일이 중간에 잘렸습니다. TETR.IO에서 다시 저장하세요.
import-missing = 이 리플레이의 "{ $part }" 부분이 없거나 손상되었습니다.
import-unsupported = 이 게임은 "{ $option }" 옵션을 사용하므로 Minofall이 재생할 수 없습니다.
import-out-of-range = "{ $option }" 옵션의 값이 올바르지 않습니다.
import-too-many-players = 이 게임은 플레이어가 두 명을 넘습니다.
import-too-many-rounds = 매치가 { $most }라운드를 넘습니다.
import-too-long = 게임이 너무 깁니다. 라운드는 { $round }시간, 파일은 { $file }시간까지입니다.
import-too-many-events = 게임의 키 입력이나 공격이 너무 많습니다.
import-title = TETR.IO에서 가져오기
import-independent = Minofall은 저장해 둔 리플레이만 읽습니다. 아무것도 내려받지 않으며 TETR.IO와 무관합니다.
import-whole-folder = { $count ->
    [0] 이 폴더에 리플레이가 없습니다
   *[other] 이 폴더의 리플레이 { $count }개 가져오기
    }
import-folder-up = 상위 폴더로
import-drop = 이 창에 파일을 끌어다 놓아도 됩니다.
import-working = 가져오는 중 { $done }/{ $total }…
import-looking = 리플레이 찾는 중…
import-added = 추가됨
import-known = 이미 있음
import-failed = 가져오지 못함
import-show-games = 게임 보기
drop-import-in-game = 파일을 가져오는 중입니다. '내 게임'에서 볼 수 있습니다.
drop-replay-in-game = 먼저 이 게임에서 나간 뒤 리플레이를 다시 끌어다 놓으세요.
own-name-title = 내 이름
own-name-question = 어느 이름이 본인인가요?
own-name-why = 내 이름이 있는 게임은 복습 카드와 차트에 반영됩니다. 기록은 바뀌지 않습니다.
own-name-none = 여기에 없습니다
own-name-later = 나중에
own-name-is = 내 이름: { $name }
own-name-unknown = 내 이름 고르기
imported-match = TETR.IO 매치
imported-match-round = TETR.IO { $round }라운드
imported-forty-lines = TETR.IO 40줄
imported-blitz = TETR.IO 블리츠
imported-custom = TETR.IO 게임
imported-no-name = 이름 없음
imported-opening = 게임 여는 중…
imported-round = 라운드
imported-winner = 승자
imported-player = 플레이어
imported-differs = 합계 불일치
imported-differs-why = "합계 불일치": Minofall이 한쪽 플레이를 재현한 결과가 파일의 합계와 다릅니다. 볼 수는 있지만 틀릴 수 있고, 평가하지 않습니다.
import-handling = 내 TETR.IO 감도 사용
import-handling-taken = 내 TETR.IO 감도입니다
import-handling-help = 가장 최근에 가져온 게임의 감도를 적용합니다.
