### Model-translated from English. The terms are in glossary.md.

title-continue = 이어 하기
title-play = 플레이
title-modes = 모드
title-learn = 배우기
title-your-games = 내 게임
title-settings = 설정
title-quit = 종료
title-waits-game = 오늘의 게임
title-waits-game-streak = 오늘의 게임: { $count }일 연속 이어 가기
title-waits-puzzle = 새 퍼즐
title-waits-puzzle-streak = 퍼즐: { $count }일 연속 이어 가기
title-waits-mistakes = 복습할 실수 { $count }개
title-waits-nothing = 모두 끝냈습니다. 내일 새 게임이 나옵니다.
today-title = 오늘
today-puzzle = 오늘의 퍼즐
today-puzzle-open = 미해결
today-puzzle-solved = 해결
today-mistakes = 내 실수
today-mistakes-due = 오늘의 복습 { $count }개
daily-title = 오늘의 게임
daily-rule = 오늘은 모두가 같은 미노를 받습니다. 최고 기록이 남습니다.
daily-first-pieces = 오늘의 첫 미노
daily-start-streak = 완주해서 연속 기록을 시작하세요.
daily-keep-streak = 완주해서 { $count }일 연속 기록을 이어 가세요.
daily-streak = { $count }일 연속
daily-tries =
    { $count ->
        [1] 첫 시도
       *[other] { $count }번 중 최고
    }
daily-points = { $count }점
daily-chart-about = 지형의 높이입니다. 색은 가장 큰 클리어를 나타냅니다.
daily-weekday =
    { $day ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
daily-best-try = 오늘의 최고 기록
daily-not-best = 최고 기록 아님
daily-not-finished = 미완주
daily-try-again = 다시 시도할 수 있습니다
daily-copy = 결과 복사
daily-copied = 결과를 복사했습니다. 채팅에 붙여 넣으세요.
daily-message-title = Minofall 오늘의 게임, { $date }
hint-change = 바꾸기
hint-play = 플레이
no-record-yet = 아직 기록 없음
no-gravity = 중력 없음
fumen-title = Fumen
fumen-about = fumen은 플레이어들이 코드로 공유하는 필드입니다. 여러 페이지일 수 있습니다.
fumen-turn-page = 페이지 넘기기
fumen-build = 쌓아 보기
fumen-build-mirrored = 반전해서 쌓기
fumen-play = 이 페이지부터 플레이
fumen-page-number = { $number }/{ $count }
fumen-page = 페이지
fumen-no-comment = 이 페이지에는 주석이 없습니다.
fumen-hold = 홀드
fumen-next = 다음 미노
queue-not-a-piece = 미노는 I, O, T, S, Z, J, L입니다
queue-full = 미노를 더 추가할 수 없습니다
queue-bag = 가방 { $number }
queue-title = 미노 고르기
queue-help = 현재 미노부터 원하는 미노를 입력하거나 클릭하세요. 그 뒤로는 무작위로 나옵니다.
invaders-ships = 우주선 { $count }대
invaders-designs = 공유 디자인 { $count }개
invaders-hit = { $count }대 격추
invaders-flyweights-about = 플라이웨이트는 여러 우주선이 함께 쓰는 디자인입니다. 가장 큰 함대도 10개면 됩니다.
invaders-flyweights = 플라이웨이트
invaders-rows = 행
invaders-columns = 열
invaders-start = 시작
invaders-stop = 정지
invaders-restart = 재시작
invaders-exit = 나가기
invaders-won = 우주선을 모두 격추했습니다
invaders-won-time = { $time } 만에 도시를 지켰습니다
invaders-lost = 침략자가 착륙했습니다
invaders-lost-ships = 우주선 { $count }대가 뚫고 들어왔습니다
invaders-how-to-start = '시작'을 고르면 쇼가 시작됩니다
invaders-stopped = 정지됨
