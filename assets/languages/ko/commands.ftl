### Model-translated from English. The terms are in glossary.md.

command-cannot-write = 출력을 쓸 수 없습니다: { $cause }
command-progress = { $done } ({ $percent }%), 약 { $seconds }초 남음
command-placements-done = 배치 { $done }/{ $total }
command-queues-done = 순서 { $done }/{ $total }
command-sequences-done = 지금까지 수순 { $count }개
listing-no-opponent = 이 게임에는 상대가 없었습니다.
listing-placement = { $piece } { listing-facing }, { verdict-columns }{ $spin ->
    [mini] , 미니 스핀
    [full] , 스핀
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] 오른쪽 방향
    [south] 아래 방향
    [west] 왼쪽 방향
   *[north] 위 방향
    }
listing-fault = { $grade }. { $reason } 더 좋은 수: { $best }
listing-book = { $grade }. 오프너: { $opener }
listing-fine-move = { $number }번째 미노: 묘수
listing-moment = { $number }번째 미노: { $grade }
listing-turning-point = { $number }번째 미노: { $grade }. 여기서부터 게임이 꼬이기 시작했습니다.
listing-spike = { $number }번째 미노: { $grade }. 여기서 스파이크가 나왔습니다.
listing-played = 실전
listing-better = 더 좋은 수
listing-contest = 승률: { $chance }. 대기 중인 방해 줄: { $pending }. 상대 높이: { $height }, 상대의 대기 중인 방해 줄: { $theirs }.
listing-keys = 키: { $keys }
listing-then = 이후: { $placements }
listing-alternative = 또는: { $placement } ({ $worth })
listing-opener = 오프너: { $opener }.
listing-accuracy = 정확도 { $percent }% ({ $grades })
listing-grade-count = { $grade } { $count }
listing-key-left = 왼쪽
listing-key-right = 오른쪽
listing-key-down = 한 줄 아래
listing-key-to-left = 왼쪽 끝까지
listing-key-to-right = 오른쪽 끝까지
listing-key-soft-drop = 소프트 드롭
listing-key-hard-drop = 하드 드롭
listing-key-rotate-right = 우회전
listing-key-rotate-left = 좌회전
listing-key-rotate-180 = 180° 회전
listing-key-hold = 홀드
listing-time = 시간: 미노 { $pieces }개에 { $seconds }초
listing-split-lines = { $from }–{ $to }줄
listing-split-garbage = 방해 줄 { $from }–{ $to }
listing-split-pieces = 미노 { $pieces }개{ $whole ->
    [no] { " " }(미완료)
   *[yes] { "" }
    }
listing-hesitations = 가장 오래 멈춘 곳
listing-hesitation = 첫 키까지 { $first }초, 총 { $total }초
listing-wasted-keys = 불필요한 입력: { $count }
listing-shorter = 누른 키: { $pressed }. 더 짧은 방법: { $shorter }.
listing-no-keys-needed = 누른 키: { $pressed }. 떨어뜨리기만 하면 됐습니다.
listing-costs = 잃은 시간: { $costs }
listing-cost = { $cause } { $seconds }초
autoplay-taps = { $least }부터 { $most }까지의 정수여야 합니다.
solve-no-queue = 미노 순서가 없습니다. --queue '*p7'처럼 --queue 옵션으로 지정하세요.
solve-no-effect = 페이지 주석의 { $option } 옵션은 여기서 아무 효과가 없습니다.
solve-queue-in-comment = 페이지 주석의 미노 순서를 쓸 수 없습니다.
perft-bad-letter = 미노 순서의 '{ $character }' 문자는 I O T S Z J L 중 하나가 아닙니다.
perft-length = 미노 순서는 1~{ $most }개여야 합니다.
solve-no-such-page = { $page }페이지는 없습니다. 마지막은 { $last }페이지입니다.
solve-too-many-lines = 필드 첫 줄("{ $line }")의 줄 수가 너무 큽니다.
solve-unknown-option = 페이지 주석의 { $option } 옵션은 solve에서 쓸 수 없습니다.
solve-option-without-value = 페이지 주석의 { $option } 옵션에 값이 없습니다.
solve-option-value = 페이지 주석에 { $option } { $value } 설정이 있지만, solve는 다음 값만 받습니다: { $values }
solve-option-twice = 페이지 주석에 { $option } 옵션이 두 번 나옵니다.
solve-stray-word = 페이지 주석의 옵션 사이에 "{ $word }" 단어가 있습니다.
solve-not-locked = 이 페이지는 미노를 고정하지 않으므로 그 미노는 필드에 없습니다.
solve-not-in-quiz = 이 페이지의 미노는 퀴즈가 주는 미노가 아니므로 퀴즈의 미노가 모두 남습니다.
solve-stack-too-high = 지형 높이가 { $rows }줄로, 지울 줄 수보다 높습니다.
solve-uneven-cells = 지울 줄의 빈칸이 { $cells }개로, 4의 배수가 아닙니다.
solve-too-few-pieces = 줄을 채우려면 미노 { $needed }개가 필요한데, 순서에는 { $given }개뿐입니다.
solve-lines-limit = 퍼펙트 클리어는 1~{ $most }줄이어야 하며, { $lines }줄은 안 됩니다.
solve-pieces-limit = 줄을 채우려면 미노 { $needed }개가 필요한데, 솔버는 최대 { $most }개만 놓습니다.
solve-queues-limit = 탐색할 순서가 { $queues }개인데, { $lines }줄에서는 { $most }개까지만 됩니다.
pattern-empty = 패턴이 비어 있습니다.
pattern-length = "{ $pattern }" 패턴의 길이는 { $length }, 첫 패턴은 { $first }입니다. 길이는 모두 같아야 합니다.
pattern-too-many-queues = 순서가 10^{ $power }개를 넘습니다.
pattern-too-intricate = 패턴이 너무 많거나 너무 복잡하게 겹쳐서 셀 수 없습니다.
pattern-part = "{ $pattern }" 패턴에서 I O T S Z J L, *, [ 중 하나가 올 자리에 '{ $character }' 문자가 있습니다.
pattern-letter = "{ $pattern }" 패턴의 대괄호 안 '{ $character }' 문자는 I O T S Z J L 중 하나가 아닙니다.
pattern-twice = "{ $pattern }" 패턴의 한 대괄호 안에 { $piece } 미노가 두 번 있습니다.
pattern-unclosed = "{ $pattern }" 패턴에 [ 기호만 있고 ] 기호가 없습니다.
pattern-no-piece = "{ $pattern }" 패턴에 어떤 미노도 허용하지 않는 대괄호가 있습니다.
pattern-number = "{ $pattern }" 패턴의 p 뒤에는 1부터 { $most }까지의 숫자가 필요합니다.
pattern-too-long = "{ $pattern }" 패턴이 미노 { $most }개보다 깁니다.
language-started = 파일을 { $folder }에 넣었습니다. 그곳에서 수정한 뒤 설정에서 언어를 고르세요.
language-model-translated = { $name } (모델 번역)
language-translated = { $folder }에 메시지 { $all }개 중 { $count }개가 있습니다.
export-bad-name = 이름은 .png 또는 .gif로 끝나야 합니다.
export-bad-time = 12나 7.5처럼 초 단위 숫자를 입력하세요.
export-times-for-clip = --from과 --to는 .gif에만 씁니다. .png는 결과를 보여 줍니다.
export-backwards = --to는 클립의 시작보다 뒤여야 합니다.
export-after-end = --from이 게임의 끝보다 앞서야 합니다. 게임 길이는 { $length }입니다.
export-too-long = 클립 길이가 { $length }인데 최대 길이는 { $most }입니다. --from과 --to로 구간을 고르세요.
export-over-input = --out이 리플레이 자체를 가리킵니다. 다른 이름을 고르세요.
