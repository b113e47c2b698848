### Model-translated from English. The terms are in glossary.md.

modes-for-points = 점수 도전
modes-against-the-clock = 시간 도전
modes-free-play = 자유 플레이
modes-against-a-rival = 라이벌과 대결
modes-finesse = 피네스
modes-invaders = 인베이더
modes-race = 친구와 경주
modes-two-players-about = 이 컴퓨터 한 대로, 또는 두 대로 친구와 겨룹니다.
modes-finesse-about = 가장 적은 입력으로 미노를 놓는 법을 배웁니다. 이것을 피네스라고 합니다.
modes-invaders-about = 우주 침략자가 나오는 짧은 쇼를 감상하세요. 저절로 진행됩니다.
modes-race-about = 친구와 같은 숫자(시드)를 입력하면 둘에게 같은 미노가 나옵니다. 이 게임은 기록에 남지 않습니다.
modes-practice-note = 무르기와 힌트
modes-zen-note = 지지 않는 게임
modes-two-players-note = 친구와 둘이서
modes-finesse-note = 더 적게 누르기
modes-invaders-note = 감상용 쇼
modes-race-note = 같은 미노로
modes-own-rules = 나만의 규칙
modes-fewest-pieces = 최소 { $count }미노
modes-set-rules = 규칙 고르기
modes-watch = 보기
modes-change-length = 길이 바꾸기
modes-change-level = 레벨 바꾸기
modes-change-speed = 속도 바꾸기
modes-speed = 속도 { $speed }
modes-other-speed-about = 이 속도에서의 승리는 따로 셉니다.
modes-options = 옵션
modes-next-option = 다음 옵션
seed-title = 시드 입력
seed-placeholder = 시드 없음: 게임마다 새 미노
seed-about = 시드는 아무 숫자나 됩니다. 시드와 모드가 같으면 같은 미노가 나옵니다.
seed-only-digits = 시드에는 숫자만 쓰세요.
seed-chosen = 시드 { $seed }
seed-not-ranked = 기록 안 됨
seed-erase = 시드 지우기
seed-stray-digit = 시드를 입력하려면 '친구와 경주'를 고르세요
rival-name =
    { $level ->
        [1] 포미
        [2] 보부
        [3] 키비
        [4] 둘로
        [5] 닐로
        [6] 타비
        [7] 라코
        [8] 루미
        [9] 세누
        [10] 벡사
        [11] 오린
        [12] 자루
       *[13] 옴라
    }
rival-style =
    { $level ->
        [1] { $name } 선수는 계획 없이 놓고 실수가 잦습니다.
        [2] { $name } 선수는 작은 클리어로 지형을 낮게 둡니다.
        [3] { $name } 선수는 홀드를 쓰고 4줄 지우기를 노립니다.
        [4] { $name } 선수는 두 미노 앞을 보고 4줄을 지웁니다.
        [5] { $name } 선수는 지붕 밑으로 미노를 밀어 넣습니다.
        [6] { $name } 선수는 T스핀을 만드는 첫 라이벌입니다.
        [7] { $name } 선수는 큰 클리어를 연달아 합니다.
        [8] { $name } 선수는 실수가 100번에 한 번도 안 됩니다.
        [9] { $name } 선수는 다음 미노 다섯 개를 모두 내다봅니다.
        [10] { $name } 선수는 미노를 잘못 놓는 일이 없습니다.
        [11] { $name } 선수는 이기는 지형을 학습했습니다.
        [12] { $name } 선수는 더 빠르고 더 깊이 생각합니다.
       *[13] { $name } 선수는 가장 강한 CPU입니다.
    }
rivals-choose = 라이벌 선택
rivals-beaten = 이미 이긴 라이벌
rivals-next = 다음 라이벌
rivals-not-beaten = 아직 못 이김
rivals-speed = 초당 미노 { $speed }개
rivals-matches = { $won }승 { $lost }패
rivals-other-speed = 평소 속도가 아니므로 이겨도 메달을 받지 못합니다.
medal-won =
    { $medal ->
        [bronze] 동메달
        [silver] 은메달
       *[gold] 금메달
    }
medal-all-won = 금메달을 땄습니다
medal-for-points =
    { $medal ->
        [bronze] 동메달: { $count }점
        [silver] 은메달: { $count }점
       *[gold] 금메달: { $count }점
    }
medal-for-time =
    { $medal ->
        [bronze] 동메달: { $time } 미만
        [silver] 은메달: { $time } 미만
       *[gold] 금메달: { $time } 미만
    }
medal-for-lasting =
    { $medal ->
        [bronze] 동메달: { $time } 버티기
        [silver] 은메달: { $time } 버티기
       *[gold] 금메달: { $time } 버티기
    }
medal-for-grade =
    { $medal ->
        [bronze] 동메달: 등급 { $grade }
        [silver] 은메달: 등급 { $grade }
       *[gold] 금메달: 등급 { $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] 동메달: { $name } 이기기
        [silver] 은메달: { $name } 이기기
       *[gold] 금메달: { $name } 이기기
    }
versus-same-keyboard = 키보드 하나로
versus-same-keyboard-about = 키보드나 게임패드로 여기서 함께 플레이합니다.
versus-host = 방 만들기
versus-host-about = 다른 컴퓨터의 친구에게 보낼 코드를 받습니다.
versus-join = 참가
versus-join-about = 친구가 보낸 코드를 입력하거나 붙여 넣습니다.
versus-rounds = 승리 라운드 수
versus-handicap = 핸디캡
versus-name = 이름
versus-handling = 감도
versus-no-handicap = 없음
versus-handicap-steps = 플레이어 { $player }에게 +{ $steps }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = 설정과 같게
versus-rounds-help = 이만큼의 라운드를 먼저 이기면 매치에서 승리합니다. CPU와 할 때도 적용됩니다.
versus-handicap-help = 약한 쪽이 방해 줄을 더 많이 보내게 합니다. 다른 쪽은 더 적게 보냅니다.
versus-first-name-help = 왼쪽 플레이어의 이름입니다. 방을 만들거나 참가할 때의 내 이름이기도 합니다.
versus-second-name-help = 키보드를 함께 쓸 때 오른쪽 플레이어의 이름입니다.
versus-handling-help = 키보드를 함께 쓸 때, 키를 누르고 있는 동안 이 플레이어의 미노가 움직이는 속도입니다.
versus-match = 매치
versus-garbage = 줄을 지워 상대에게 회색 방해 줄을 보내세요. 상대 지형을 꼭대기까지 밀어 올리면 이깁니다.
versus-where = 대전 방식
