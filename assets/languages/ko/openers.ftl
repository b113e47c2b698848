### Model-translated from English. The terms are in glossary.md.

opener-tki = TKI
opener-tki-about = 첫 7개의 미노로 T스핀 더블을 하고 지형을 낮게 유지합니다. I가 일찍 나와야 합니다.
opener-perfect-clear-opener = 퍼펙트 클리어 오프너
opener-perfect-clear-opener-about = 틈을 사이에 두고 두 덩어리를 쌓습니다. 대개 다음 미노들로 틈을 채워 필드를 비울 수 있습니다.
opener-dt-cannon = DT포
opener-dt-cannon-about = 두 가방으로 쌓은 뒤 T스핀 더블을 하고, 그 밑에서 T스핀 트리플을 합니다.
opener-mko = MKO
opener-mko-about = 첫 T를 홀드하고 두 번째 가방에서 T스핀 더블을 두 번 합니다. J와 L이 일찍 나와야 합니다.
opener-albatross = 알바트로스
opener-albatross-about = 첫 가방에서 T스핀 더블, 두 번째 가방에서 T스핀 트리플을 합니다. O가 일찍 나와야 합니다.
opener-hachispin = 하치스핀
opener-hachispin-about = 첫 가방에서 T스핀 싱글, 두 번째 가방에서 T스핀 트리플을 합니다. O가 일찍 나와야 합니다.
opener-pelican = 펠리컨
opener-pelican-about = 첫 가방에서 T스핀 더블을 하고, 두 번째 가방에서 한 번 더 합니다.
opener-mr-t-spin-s-std = 싱글, 트리플, 더블
opener-mr-t-spin-s-std-about = 세 가방에서 T스핀을 한 번씩, 싱글, 트리플, 더블 순으로 합니다. S, Z, O가 일찍 나와야 합니다.
opener-bt-cannon = BT포
opener-bt-cannon-about = T스핀 더블을 한 뒤, 한 칸 옆에서 T스핀 트리플을 합니다.
opener-c-spin = C스핀
opener-c-spin-about = L과 J로 C 모양을 만들고, 그 안에서 T스핀 트리플과 T스핀 더블을 합니다.
opener-grace-system = 그레이스 시스템
opener-grace-system-about = 미노 6개로 상자를 쌓고 T는 홀드합니다. 상자 옆 정사각형을 채우면 퍼펙트 클리어입니다.
opener-single-double-pc = 싱글, 더블, 퍼클
opener-single-double-pc-about = T스핀 싱글과 T스핀 더블을 합니다. 세 번째 가방에서 대개 퍼펙트 클리어가 됩니다.
opener-stickspin = 스틱스핀
opener-stickspin-about = 첫 가방에서 T스핀 싱글을 하고, 다음 두 가방에서 T스핀 더블을 한 번씩 합니다.
opener-gamushiro = 가무시로
opener-gamushiro-about = 첫 L을 홀드하고 두 번째 가방에서 T스핀 트리플을 합니다. 어떤 첫 가방으로도 기본형이나 반전형을 쌓을 수 있습니다.
opener-honey-cup = 허니컵
opener-honey-cup-about = 첫 J를 홀드하고 두 번째 가방에서 T스핀 트리플을 합니다. 세 번째 가방에서 퍼펙트 클리어가 자주 됩니다.
opener-mountainous-stacking-2 = 산악 쌓기 2호
opener-mountainous-stacking-2-about = 첫 L을 홀드하고 두 번째 가방에서 T스핀 트리플을 합니다. 어떤 첫 가방으로도 기본형이나 반전형을 쌓을 수 있습니다.
opener-stray-cannon = 미주포
opener-stray-cannon-about = 첫 S를 홀드하고 두 번째 가방에서 T스핀 트리플을 합니다.
opener-ajanba-tsd = 아잔바
opener-ajanba-tsd-about = I와 J를 눕혀 놓고, 첫 가방 안에 그 위에서 T스핀 더블을 합니다.
stage-build = 쌓기
stage-t-spin = { $lines ->
    [1] T스핀 싱글
    [2] T스핀 더블
   *[3] T스핀 트리플
    }
stage-perfect-clear = 퍼펙트 클리어
drill-follow-outlines = 각 미노를 윤곽선에 놓으세요. 미노가 너무 일찍 나오면 { $hold } 키로 홀드하세요.
drill-from-memory = 오프너의 이 부분을 외워서 쌓으세요.
drill-spare-piece = { $piece } 미노 하나는 아직 필요 없습니다.
drill-ends-with-t-spin = { verdict-t-spin }로 마무리하세요.
drill-ends-with-perfect-clear = 퍼펙트 클리어로 마무리하세요.
drill-spin-now = 슬롯이 준비되었습니다. T를 돌려 넣어 { verdict-t-spin }을 하세요.
drill-find-perfect-clear = 이 미노들로 블록을 모두 지울 방법을 찾으세요.
drill-follow-perfect-clear = 각 미노를 윤곽선에 놓아 블록을 모두 지우세요. 줄이 지워진 뒤에 나타나는 윤곽선도 있습니다.
drill-try-a-hint = 힌트는 다음 미노의 자리를 보여 줍니다.
drill-made-t-spin = { verdict-t-spin }에 성공했습니다.
drill-made-perfect-clear = 퍼펙트 클리어에 성공했습니다.
drill-own-way = 나만의 방법으로 이어 가세요.
drill-one-way-on = 윤곽선은 이 미노들로 이어 가는 한 가지 방법입니다.
drill-choose-opener = 아는 오프너를 아무거나 쌓으세요. 이 가방으로는 { $count }가지를 쌓을 수 있습니다.
drill-possible-openers = 이 가방으로 쌓을 수 있는 오프너: { $openers }.
drill-clear-with-ten = 미노 10개 이하로 블록을 모두 지우세요.
drill-new-bag = 이제 새 가방이 시작됩니다.
drill-left-in-bag = 가방에 미노가 { $count }개 남은 채 시작합니다.
drill-stay-in-four-rows = 맨 아래 4줄을 벗어나지 말고, 빈칸을 한데 모으세요.
drill-new-run = 새 도전
drill-perfect-clears = 퍼펙트 클리어
drill-in-a-row = 연속
drill-best-run = 최고 연속
