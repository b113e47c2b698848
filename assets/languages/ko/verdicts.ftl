### Model-translated from English. The terms are in glossary.md.

verdict-columns = { $columns }열
verdict-t-spin = { $lines ->
    [1] T스핀 싱글
    [2] T스핀 더블
   *[3] T스핀 트리플
    }
verdict-count-lines = { $count }줄
verdict-later = { $later ->
    [1] 다음에
   *[other] { $later }수 뒤에
    }
verdict-range = { $first }-{ $last }
verdict-list = { $first }, { $second }
verdict-list-end = { $first }, { $last }
grade-best = 최선
grade-good = 좋음
grade-inaccuracy = 부정확
grade-mistake = 실수
grade-blunder = 큰 실수
worth-best = 공동 최선
worth-good = 거의 비슷
worth-inaccuracy = 조금 나쁨
worth-mistake = 나쁨
worth-blunder = 훨씬 나쁨
fault-misses-finish = { verdict-columns }에 한 수만 놓으면 목표 달성이었습니다.
fault-misses-kill = 상대의 여유는 { $room }줄뿐이었고, { $rows }줄 공격이 준비되어 있었습니다.
fault-takes-garbage = { $piece } 미노로 줄을 못 지워 방해 줄 { $rows }줄이 올라왔고 높이가 { $height }줄이 됐습니다. 지울 수 있는 줄이 있었습니다.
fault-skips-digging = 높이가 { $height }줄이면 파야 합니다. 다음 미노들로 방해 줄 { $rows }줄을 지울 수 있었습니다.
fault-attacks-too-soon = { $piece } 미노로 공격을 노렸지만, 높이가 { $height }줄이면 파야 할 때입니다.
fault-slows-digging = 이 { $piece } 미노 때문에 방해 줄까지 파는 데 미노가 더 듭니다.
fault-costly-set-up = { $piece } 미노로 T스핀을 준비했지만 { verdict-columns }에 덮인 칸이 { $cells }개 남았습니다.
fault-roof-for-single = 1줄만 지우는 T스핀을 위해 { $piece } 미노로 { verdict-columns }을 덮었습니다. 수고에 비해 얻는 것이 적습니다.
fault-wastes-surge = { $piece } 미노로 백투백이 끊겼습니다. 서지 { $rows }줄은 아무것도 상쇄하지 못하고, 이기기에도 모자랍니다.
fault-buries-garbage = { $piece } 미노로 { $column }열의 방해 줄 구멍 위에 블록을 { $cells }개 얹었습니다. 파는 데 더 오래 걸립니다.
fault-garbage-tops-out = { $piece } 미노로 줄을 못 지워 방해 줄 { $rows }줄이 올라왔고 지형이 꼭대기에 닿았습니다.
fault-over-the-top = { $piece } 미노가 필드 위로 튀어나와 게임이 끝났습니다.
fault-blocks-entry = 새 미노가 나올 자리를 { $piece } 미노로 막아 게임이 끝났습니다.
fault-room-runs-out = 이 { $piece } 미노 뒤로는 { $pieces }개만 더 놓으면 지형이 꼭대기에 닿습니다.
fault-blocks-well = { $piece } 미노로 { $column }열을 막았습니다. 그 열만 채우면 { $rows }줄을 지울 수 있었습니다.
fault-covers-hole = { $piece } 미노가 { verdict-columns }의 빈칸 { $cells }개를 덮어 구멍이 생겼습니다.
fault-buries-hole = { $piece } 미노로 { $column }열의 구멍 위에 블록을 { $cells }개 얹었습니다. 구멍을 열기가 더 어려워집니다.
fault-deep-gap = { $piece } 미노로 { $column }열에 { $depth }줄 깊이의 틈이 생겼습니다. I로만 채울 수 있습니다.
fault-deeper-gap = { $piece } 미노로 { $column }열의 틈이 더 깊어졌습니다. I로만 채울 수 있습니다.
fault-another-gap = { $column }열에도 I가 필요합니다.
fault-stacks-high = { $piece } 미노로 높이가 { $height }줄이 됐습니다. 더 낮은 곳에 자리가 있습니다.
fault-no-place-for = 이 { $piece } 미노를 놓으면 곧 나올 { $coming } 미노는 어디에 떨어뜨려도 구멍이 생깁니다.
fault-narrow-gap = { $piece } 미노로 { $column }열에 좁은 틈이 생겼습니다. 거기에 맞는 미노는 { $pieces }뿐입니다.
fault-narrow-gap-for-i = { $piece } 미노로 { $column }열에 좁은 틈이 생겼습니다. I만 들어갑니다.
fault-cliff = { $piece } 미노로 탑이 생겼습니다. { $high }열이 { $low }열보다 { $rows }줄 높아져 그 옆에 맞는 미노가 적습니다.
fault-forces-hole = 이 { $piece } 미노를 놓으면 곧 나올 { $coming } 미노의 자리가 마땅치 않습니다. { verdict-columns }에 구멍이 생기기 쉽습니다.
fault-suits-queue-less = 이 { $piece } 미노 때문에 다음 미노({ $pieces })를 놓기 좋은 자리가 줄었습니다.
fault-suits-unseen-less = { $piece } 미노 때문에 다음 미노를 놓을 자리가 줄었습니다.
fault-misses-perfect-clear = { $pieces ->
    [1] 이 미노로
   *[other] 미노 { $pieces }개로
    } 필드를 모두 비울 수 있었습니다.
fault-misses-t-spin = { verdict-columns }에 { verdict-t-spin }이 준비되어 있었는데 T를 다른 곳에 놓았습니다.
fault-turns-t-wrong = { verdict-columns }에 { verdict-t-spin }이 준비되어 있었는데 T가 다른 방향으로 들어갔습니다.
fault-delays-t-spin = { verdict-columns }에 { verdict-t-spin }이 준비되어 있었습니다. 미룰 이유가 없었습니다.
fault-blocks-slot = { verdict-columns }에 준비된 { verdict-t-spin }을 { $piece } 미노로 막았습니다.
fault-misses-clear = { verdict-columns }을 채웠다면 { verdict-count-lines }을 지웠을 것입니다.
fault-clears-fewer = { verdict-columns }을 채웠다면 { verdict-count-lines }을 지웠을 것입니다. 이 수로는 { $cleared }줄뿐입니다.
fault-misses-mend = { verdict-columns }에 구멍이 있고, 지금이 고칠 때였습니다.
fault-breaks-back-to-back = { $piece } 미노로 T스핀 없이 { verdict-count-lines }만 지워 백투백 보너스가 끊겼습니다.
fault-small-clear = { $piece } 미노로 { verdict-count-lines }만 지웠습니다. 4줄을 한 번에 지우는 편이 훨씬 이득입니다.
fault-small-clear-or-spin = { $piece } 미노로 { verdict-count-lines }만 지웠습니다. 4줄 지우기나 T스핀이 훨씬 이득입니다.
fault-spends-t-of-slot = T를 아꼈다가 { verdict-columns }에서 { verdict-t-spin }을 할 수 있었습니다.
fault-misses-slot = { verdict-columns }에 { verdict-t-spin }을 만들 방법이 있었습니다.
fault-wastes-t = T를 T스핀 없이 썼습니다. 홀드해 두고 기회를 기다릴 수 있었습니다.
fault-wastes-i = I를 너무 일찍 썼습니다. { $column }열에서 4줄을 지우는 데 필요합니다.
slip-left = 키를 잘못 누른 듯합니다. 왼쪽으로 한 칸 치우쳤습니다.
slip-right = 키를 잘못 누른 듯합니다. 오른쪽으로 한 칸 치우쳤습니다.
slip-rotation = 키를 잘못 누른 듯합니다. 회전 방향이 틀렸습니다.
advice-no-hold = 여기서는 홀드를 쓰지 마세요.
advice-drop = { $hold ->
    [yes] 홀드를 쓰고 { $piece } 미노를 { verdict-columns }에 놓으세요.
   *[no] 대신 { $piece } 미노를 { verdict-columns }에 놓으세요.
    }
advice-stand = { $hold ->
    [yes] 홀드를 쓰고 { $piece } 미노를 { verdict-columns }에 세우세요.
   *[no] 대신 { $piece } 미노를 { verdict-columns }에 세우세요.
    }
advice-slide = { $hold ->
    [yes] 홀드를 쓰세요. { $piece } 미노를 내린 뒤 { verdict-columns }로 밀어 넣으세요.
   *[no] 대신 { $piece } 미노를 내린 뒤 { verdict-columns }로 밀어 넣으세요.
    }
advice-spin = { $hold ->
    [yes] 홀드를 쓰세요. { $piece } 미노를 내린 뒤 { verdict-columns }로 돌려 넣으세요.
   *[no] 대신 { $piece } 미노를 내린 뒤 { verdict-columns }로 돌려 넣으세요.
    }
advice-rotate = { $piece } 미노를 똑같이 { verdict-columns }에 놓되, 다른 방향으로 돌리세요.
gain-finishes = 그러면 목표 달성입니다.
gain-kills = 그러면 라운드를 끝낼 수도 있습니다.
gain-cancels = 그러면 { $rows }줄을 상쇄해 방해 줄이 올라오지 않습니다.
gain-digs = 그러면 방해 줄에 더 빨리 닿습니다.
gain-lines = 그러면 { verdict-count-lines }이 지워집니다.
gain-t-spin = 그러면 { verdict-t-spin }이 됩니다.
gain-perfect-clear = 그러면 필드가 모두 비워집니다.
gain-opens-hole = 그러면 { verdict-count-lines }이 지워지고 { verdict-columns }의 덮인 곳이 열립니다.
gain-fills-hole = 그러면 덮인 칸 { $cells }개가 채워집니다.
gain-starts-perfect-clear = 그러면 퍼펙트 클리어가 시작됩니다.
gain-builds-slot = 그러면 T스핀 슬롯이 생깁니다.
gain-room = 그러면 계속할 공간이 남습니다.
gain-no-hole = 그러면 구멍이 생기지 않습니다.
gain-less-harm = 그편이 고치기 쉽습니다.
gain-spares-hole = 그러면 구멍 위에 아무것도 얹지 않습니다.
gain-keeps-well = 그러면 그 열이 열린 채로 남습니다.
gain-keeps-slot = 그러면 T스핀 기회가 남습니다.
gain-lower = 그러면 지형이 더 낮게 유지됩니다.
gain-keeps-rows = 그러면 줄을 아꼈다가 더 크게 지울 수 있습니다.
gain-keeps-back-to-back = 그러면 보너스가 유지됩니다.
gain-saves-piece = 그러면 { $piece } 미노를 아껴 둘 수 있습니다.
gain-flatter = 그러면 지형이 더 평평해집니다.
gain-suits-queue = 그러면 다음 미노들이 더 잘 맞습니다.
sequel-lines = { verdict-later } { $piece } 미노로 { verdict-count-lines }을 지울 수 있습니다.
sequel-t-spin = { verdict-later } { $piece } 미노로 { verdict-t-spin }을 할 수 있습니다.
sequel-perfect-clear = { verdict-later } { $piece } 미노로 필드를 모두 비울 수 있습니다.
sequel-spins-under = { verdict-columns }에 구멍이 생기지만 곧 나올 { $piece } 미노를 돌려 넣을 수 있습니다.
sequel-slides-under = { verdict-columns }에 구멍이 생기지만 곧 나올 { $piece } 미노를 밀어 넣을 수 있습니다.
sequel-uncovers = { verdict-columns }에 구멍이 생기지만 곧 나올 { $piece } 미노로 다시 열 수 있습니다.
praise-perfect-clear = 퍼펙트 클리어! { $piece } 미노로 필드를 비웠습니다.
praise-t-spin = { verdict-columns }에서 { verdict-t-spin }에 성공했습니다.
praise-four-lines = I로 4줄을 한 번에 지웠습니다.
praise-back-to-back = 백투백 보너스도 받았습니다.
praise-set-up = { $piece } 미노로 { verdict-columns }에 { verdict-t-spin } 슬롯을 만들었습니다.
praise-fills-hole = { $piece } 미노로 { verdict-columns }의 덮인 틈을 채웠습니다.
praise-opens-hole = { $piece } 미노로 { verdict-count-lines }을 지워 { verdict-columns }의 구멍을 열었습니다.
praise-only-move = 이 { $piece } 미노에 좋은 자리는 여기뿐입니다.
reason-misses-finish = { $own ->
   *[yes] 더 일찍 끝낼 수 있었습니다.
    [no] 상대는 더 일찍 끝낼 수 있었습니다.
    }
reason-misses-kill = { $own ->
   *[yes] 승부를 끝낼 수 있었습니다.
    [no] 상대는 승부를 끝낼 수 있었습니다.
    }
reason-takes-garbage = { $own ->
   *[yes] 지울 줄이 있는데도 방해 줄을 받았습니다.
    [no] 상대는 지울 줄이 있는데도 방해 줄을 받았습니다.
    }
reason-skips-digging = { $own ->
   *[yes] 지형이 높은데도 파지 않았습니다.
    [no] 상대는 지형이 높은데도 파지 않았습니다.
    }
reason-costly-set-up = { $own ->
   *[yes] T스핀에 너무 큰 대가를 치렀습니다.
    [no] 상대는 T스핀에 너무 큰 대가를 치렀습니다.
    }
reason-wastes-surge = { $own ->
   *[yes] 서지를 낭비했습니다.
    [no] 상대는 서지를 낭비했습니다.
    }
reason-tops-out = 지형이 꼭대기에 닿았습니다.
reason-covers-hole = { $own ->
   *[yes] 구멍을 만들었습니다.
    [no] 상대는 구멍을 만들었습니다.
    }
reason-buries-hole = { $own ->
   *[yes] 구멍 위에 블록을 더 쌓았습니다.
    [no] 상대는 구멍 위에 블록을 더 쌓았습니다.
    }
reason-misses-mend = { $own ->
   *[yes] 구멍을 고칠 수 있었습니다.
    [no] 상대는 구멍을 고칠 수 있었습니다.
    }
reason-blocks-column =
    { $own ->
       *[yes] 줄을 지우는 데 필요한 열을 막았습니다.
        [no] 상대는 줄을 지우는 데 필요한 열을 막았습니다.
    }
reason-rough-surface = { $own ->
   *[yes] 지형을 울퉁불퉁하게 만들었습니다.
    [no] 상대는 지형을 울퉁불퉁하게 만들었습니다.
    }
reason-second-well = { $own ->
   *[yes] I로만 채울 수 있는 틈을 남겼습니다.
    [no] 상대는 I로만 채울 수 있는 틈을 남겼습니다.
    }
reason-stacks-high = { $own ->
   *[yes] 너무 높이 쌓았습니다.
    [no] 상대는 너무 높이 쌓았습니다.
    }
reason-misses-clear = { $own ->
   *[yes] 줄을 더 지울 수 있었습니다.
    [no] 상대는 줄을 더 지울 수 있었습니다.
    }
reason-misses-perfect-clear = { $own ->
   *[yes] 퍼펙트 클리어를 놓쳤습니다.
    [no] 상대는 퍼펙트 클리어를 놓쳤습니다.
    }
reason-small-clear = { $own ->
   *[yes] 한 번에 지운 줄이 너무 적었습니다.
    [no] 상대는 한 번에 지운 줄이 너무 적었습니다.
    }
reason-breaks-back-to-back = { $own ->
   *[yes] 백투백 보너스를 잃었습니다.
    [no] 상대는 백투백 보너스를 잃었습니다.
    }
reason-misses-t-spin = { $own ->
   *[yes] 준비된 T스핀을 놓쳤습니다.
    [no] 상대는 준비된 T스핀을 놓쳤습니다.
    }
reason-blocks-slot = { $own ->
   *[yes] T스핀 자리를 막았습니다.
    [no] 상대는 T스핀 자리를 막았습니다.
    }
reason-misses-slot = { $own ->
   *[yes] T스핀을 만들 수 있었습니다.
    [no] 상대는 T스핀을 만들 수 있었습니다.
    }
reason-wastes-t = { $own ->
   *[yes] T를 T스핀 없이 썼습니다.
    [no] 상대는 T를 T스핀 없이 썼습니다.
    }
reason-wastes-i = { $own ->
   *[yes] I를 너무 일찍 썼습니다.
    [no] 상대는 I를 너무 일찍 썼습니다.
    }
reason-suits-queue-less = { $own ->
   *[yes] 다음 미노를 놓을 자리를 남기지 않았습니다.
    [no] 상대는 다음 미노를 놓을 자리를 남기지 않았습니다.
    }
summary-no-pieces = 놓은 미노가 없습니다.
summary-no-faults = 실수가 없었습니다.
summary-too-fast = 이 속도에서는 초당 { $taps }회 연타로 버틸 수 없습니다. 20회쯤 필요합니다.
summary-once = 이것이 가장 큰 문제였고, { $first }번째 미노에서 나왔습니다.
summary-few = 이것이 가장 큰 문제였고, { $pieces }번째 미노에서 나왔습니다.
summary-often = 이것이 가장 큰 문제였습니다. { $first }번째 미노부터 모두 { $times }번 나왔습니다.
fault-ends-combo = { $piece } 미노로 줄을 못 지워 콤보가 끊겼습니다.
fault-ends-combo-next = 이 { $piece } 미노를 놓으면 다음 미노로 줄을 지울 수 없어 콤보가 끊깁니다.
fault-ends-combo-soon = 이 { $piece } 미노를 놓으면 곧 나올 미노 하나가 줄을 못 지워 콤보가 끊깁니다.
gain-keeps-combo = 그러면 줄이 지워져 콤보를 이어 갈 수 있습니다.
console-points-lost = 게임 전체로 보면, 이 수는 고수에게 약 { $points }점의 손해입니다.
console-four-lines-at = 초당 { $taps }회 연타로는 I가 우물에 닿지 않습니다. { $needed }회라면 4줄을 지웁니다.
console-graded-at = 초당 { $taps }회 연타 기준 평가
console-retry = 레벨 { $level }, 초당 { $taps }회 연타입니다.
console-out-of-reach = 이 레벨의 속도에서는 미노가 제때 거기까지 갈 수 없습니다.
story-the-player = 플레이어
story-spike = { $view ->
    [won] { $seconds }초간 { $rows }줄 스파이크로 이겼습니다.
    [lost] { $seconds }초간 { $rows }줄 스파이크를 맞고 졌습니다.
   *[other] { $winner } 쪽이 { $seconds }초간 { $rows }줄 스파이크로 이겼습니다.
    }
story-garbage = { $view ->
    [won] 이겼습니다. 상대는 방해 줄 { $risen }줄을 받고 { $dug }줄을 팠습니다.
    [lost] 방해 줄에 밀려 졌습니다. { $risen }줄을 받고 { $dug }줄을 팠습니다.
   *[other] { $winner } 쪽이 이겼습니다. 진 쪽은 방해 줄 { $risen }줄을 받고 { $dug }줄을 팠습니다.
    }
story-own-stack = { $view ->
    [won] 이겼습니다. 상대는 방해 줄이 적은데도 꼭대기에 닿았습니다.
    [lost] 직접 쌓은 미노가 꼭대기에 닿아 졌습니다.
   *[other] { $winner } 쪽이 이겼습니다. 진 쪽은 방해 줄이 적은데도 꼭대기에 닿았습니다.
    }
story-left = { $view ->
    [won] 상대가 라운드에서 나가 이겼습니다.
    [lost] 라운드가 끝나기 전에 나왔습니다.
   *[other] 다른 쪽이 라운드에서 나가 { $winner } 쪽이 이겼습니다.
    }
story-pace = { $view ->
    [won] 초당 미노 { $more }개 대 { $less }개로 더 빨랐습니다.
    [lost] 초당 미노 { $less }개 대 { $more }개로 더 느렸습니다.
   *[other] 승자가 초당 미노 { $more }개 대 { $less }개로 더 빨랐습니다.
    }
story-attack = { $view ->
    [won] 미노당 공격 { $more }줄 대 { $less }줄로 앞섰습니다.
    [lost] 미노당 공격 { $less }줄 대 { $more }줄로 밀렸습니다.
   *[other] 승자가 미노당 공격 { $more }줄 대 { $less }줄로 앞섰습니다.
    }
story-turned = { $fault ->
    [garbage] 지울 줄이 있는데도 방해 줄을 받은 { $piece }번째 미노부터 꼬였습니다.
    [kill] 이길 수 있는 공격을 놓친 { $piece }번째 미노부터 꼬였습니다.
    [dig] 파야 할 때였던 { $piece }번째 미노부터 꼬였습니다.
    [hole] 구멍을 만든 { $piece }번째 미노부터 꼬였습니다.
    [buried] 내려갈 길을 막은 { $piece }번째 미노부터 꼬였습니다.
    [attack] 공격을 낭비한 { $piece }번째 미노부터 꼬였습니다.
   *[other] { $piece }번째 미노의 실수부터 꼬였습니다.
    }
cost-hesitating = 생각
cost-wasted-keys = 불필요한 입력
cost-slow-dropping = 느린 드롭
cost-surplus-pieces = 불필요한 미노
pace-no-loss = 잃은 시간이 거의 없습니다.
pace-hesitating = 가장 큰 손실은 생각한 시간으로, 약 { $seconds }초입니다.
pace-wasted-keys = 가장 큰 손실은 불필요한 입력으로, 약 { $seconds }초입니다.
pace-slow-dropping = 가장 큰 손실은 느린 드롭으로, 약 { $seconds }초입니다.
pace-surplus-pieces = 가장 큰 손실은 불필요한 미노로, 약 { $seconds }초입니다.
remedy-faster-hands = 이제 더 빨라지려면 키를 더 빨리 누르세요.
remedy-hesitating = 다음 미노를 보고, 나오기 전에 자리를 정하세요.
remedy-wasted-keys = 더 적은 입력으로 놓는 법을 익히세요. { $piece } 미노부터 시작하세요.
remedy-slow-dropping = 미노가 자리 위에 오면 바로 하드 드롭하세요.
remedy-surplus-for-lines = 끝날 때 블록이 적게 남도록 지형을 낮게 유지하세요.
remedy-surplus-for-garbage = 방해 줄의 다음 틈을 덮지 마세요.
