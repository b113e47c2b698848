### Model-translated from English. The terms are in glossary.md.

language-name = 한국어
thousands-separator = ,
decimal-separator = .
number = { $number }
percent = { $number }%
seconds = { $number }초
date-and-time = { $year }.{ $month }.{ $day } { $hour }:{ $minute }
no-date = 날짜 없음
two-sentences = { $first } { $second }
two-items = { $first } · { $second }
milliseconds = { $number }ms
date = { $year }년 { $month ->
    [1] 1월
    [2] 2월
    [3] 3월
    [4] 4월
    [5] 5월
    [6] 6월
    [7] 7월
    [8] 8월
    [9] 9월
    [10] 10월
    [11] 11월
   *[12] 12월
    } { $day }일
count-lines = { $count }줄
count-rows = { $count }줄
count-wins = { $count }승
level-number = 레벨 { $level }
back = 뒤로
cancel = 취소
close = 닫기
done = 완료
on = 켜짐
off = 꺼짐
hint-choose = 선택
hint-select = 확인
hint-more = 더 보기
hint-move = 이동
hint-rotate = 회전
hint-half-turn = 180°
hint-type = 입력
hint-erase = 지우기
hint-type-number = 숫자 입력
hint-type-time = ms는 100, 프레임은 6f처럼 입력
typing-needs-number = 숫자를 입력하세요
typing-needs-time = 100이나 6.5f 같은 숫자를 입력하세요
typing-most = 최대 { $most }입니다
typing-most-millis = 최대 { $most }ms입니다
typing-rounded = 정수로 반올림했습니다
typing-too-long = 최대 { $most }자입니다
action-left = 왼쪽
action-right = 오른쪽
action-soft-drop = 소프트 드롭
action-hard-drop = 하드 드롭
action-rotate-right = 우회전
action-rotate-left = 좌회전
action-rotate-180 = 180° 회전
action-hold = 홀드
action-of-player = { $action } (플레이어 { $player })
shortcut-pause = 일시정지
shortcut-restart = 재시작
shortcut-mute = 음소거
shortcut-full-screen = 전체 화면
shortcut-undo = 무르기
shortcut-redo = 다시 놓기
shortcut-hint = 힌트
shortcut-analysis = 분석
shortcut-set-queue = 다음 미노
shortcut-add-garbage = 방해 줄 추가
shortcut-solve = 솔버
shortcut-mirror = 반전
shortcut-copy = 복사
shortcut-paste = 붙여넣기
shortcut-review = 복기
shortcut-take-over = 여기서 플레이
shortcut-play-this-game = 이 순서로 플레이
shortcut-keep-the-rules = 규칙 저장
key-space = Space
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-left = 왼쪽
key-right = 오른쪽
key-up = 위
key-down = 아래
key-left-shift = 왼쪽 Shift
key-right-shift = 오른쪽 Shift
key-left-ctrl = 왼쪽 Ctrl
key-right-ctrl = 오른쪽 Ctrl
key-left-alt = 왼쪽 Alt
key-right-alt = 오른쪽 Alt
key-with-ctrl = Ctrl+{ $key }
key-stick = 스틱
sound-on = 소리 켜짐
sound-off = 소리 꺼짐
pad-unplugged = 게임패드 연결 끊김
mode-classic = 클래식
mode-marathon = 마라톤
mode-sprint = 스프린트
mode-ultra = 울트라
mode-dig = 디그
mode-shortris = Shortris
mode-practice = 연습
mode-zen = 젠
mode-versus = 대전
mode-retro = 레트로
mode-master = 마스터
mode-survival = 서바이벌
mode-custom = 커스텀
mode-with-length = { $mode } { $length }
mode-endless = 무한 { $mode }
length-endless = 무한
two-players = 2인 플레이
about-classic = 질 때까지 플레이합니다. 10줄마다 빨라지고, 줄을 지워야만 점수를 얻습니다.
about-marathon = 점점 빨라지는 속도에서 { $count }줄을 지우세요. T스핀과 콤보는 추가 점수를 줍니다.
about-marathon-endless = 점점 빨라지는 속도에서 질 때까지 플레이합니다. T스핀과 콤보는 추가 점수를 줍니다.
about-sprint = { $count }줄을 최대한 빨리 지우세요.
about-ultra = 2분 동안 최대한 많은 점수를 내세요.
about-dig = 회색 방해 줄 { $count }줄을 최대한 빨리 지우세요. 줄마다 구멍이 하나 있습니다.
about-shortris = 아주 단순한 게임입니다. 색은 네 가지, 홀드가 없고 다음 미노도 보이지 않습니다.
about-practice = 무르기와 힌트를 쓰며 플레이하거나, 원하는 상황을 직접 만드세요.
about-zen = 원하는 속도로 원하는 만큼 플레이하세요. 지는 일이 없습니다.
about-versus = 줄을 지워 CPU에게 회색 방해 줄을 보내세요. 상대 지형을 꼭대기까지 밀어 올리면 이깁니다.
about-retro = 1989년 콘솔 게임의 규칙 그대로입니다. 홀드, 고스트, 하드 드롭이 없습니다.
about-master = 최고 속도에서 200줄을 지우세요. 20줄마다 한 등급, 빠르면 두 등급 오릅니다.
about-survival = 회색 방해 줄이 점점 빨리 올라옵니다. 오래 버티세요.
about-custom = 모든 규칙을 직접 정하거나, 투명 지형 같은 준비된 게임을 고르세요.
ranked-by-score = 점수로 순위 결정
ranked-by-time = 시간으로 순위 결정
ranked-by-endurance = 버틴 시간으로 순위 결정
ranked-by-grade = 등급으로 순위 결정
ranked-by-wins = 승수로 순위 결정
ranked-by-nothing = 순위 없음
not-ranked = 순위 제외
best-result = 최고 { $result }
result-won = 승리
result-lost = 패배
result-draw = 무승부
result-unfinished = 미완료
grade = 등급 { $grade }
you-win-match = 매치 승리
you-win-round = 라운드 승리
you-lose-match = 매치 패배
you-lose-round = 라운드 패배
wins-match = { $name } 매치 승리
wins-round = { $name } 라운드 승리
unfinished-game-filed = 끝내지 않은 { $mode } 게임은 '내 게임'에 있습니다
clear-plain = { $lines ->
    [1] 싱글
    [2] 더블
    [3] 트리플
   *[4] 쿼드
    }
clear-spin = { $lines ->
    [0] { $piece }스핀
    [1] { $piece }스핀 싱글
    [2] { $piece }스핀 더블
    [3] { $piece }스핀 트리플
   *[4] { $piece }스핀 쿼드
    }
clear-mini-spin = { $piece }스핀 미니
clear-perfect = 퍼펙트 클리어
player-number = 플레이어 { $number }
player-you = 나
player-friend = 친구
player-cpu = CPU { $level }
player-rival-at-speed = { $name } ({ $speed }/초)
waiting-for = { $name } 기다리는 중
waiting-for-friend = 친구를 기다리는 중
ping = 핑 { $millis }ms
handicap = 보내는 방해 줄: { $first } { $first_sends }%, { $second } { $second_sends }%
leave-match-again = 한 번 더 누르면 매치에서 나갑니다
left-match = 매치에서 나왔습니다
invitation =
    같이 Minofall 해요! '2인 플레이'에서 '참가'를 고르고 이 메시지를 통째로 붙여 넣으세요. Minofall이 인식하지 못하면 업데이트하세요.
    코드: { $code }
invitation-nearby =
    같이 Minofall 해요! '2인 플레이'에서 '참가'를 고르고 이 메시지를 통째로 붙여 넣으세요. 저와 같은 Wi-Fi나 네트워크에서만 돼요. Minofall이 인식하지 못하면 업데이트하세요.
    코드: { $code }
invitation-copied = 초대장을 복사했습니다
chart-latest-and-best = 최근 { $latest } · 최고 { $best }
chart-average = 평균 { $average }
rules-no-goal = 목표 없음
rules-every = { $time }마다
rules-faster-by-lines = { $count }줄마다 가속
rules-faster-by-seconds = { $count }초마다 가속
rules-four-wide = 4와이드
rules-invisible = 투명
rules-starting-garbage = 방해 줄 { $count }줄
rules-rising = { $time }마다 한 줄
rules-rising-faster = { $time }마다 한 줄, 점점 빠르게
rules-messiness = 분산도 { $percent }%
rules-no-hold = 홀드 없음
rules-previews = 넥스트 { $count }개
rules-no-ghost = 고스트 없음
rules-lock-delay = 고정까지 { $millis }ms
rules-clear-pause = 지운 뒤 잠깐 멈춤
rules-random-pieces = 무작위 미노
rules-retro-pieces = 레트로 미노
rules-no-kicks = 킥 없음
rules-retro-rotation = 레트로 회전
rules-classic-scoring = 클래식 점수
rules-retro-scoring = 레트로 점수
