### Model-translated from English. The terms are in glossary.md.

exercise-build = 쌓아 보기
exercise-build-mirrored = 반전해서 쌓기
exercise-follow-outlines = 각 미노를 윤곽선에 맞춰 놓으세요.
exercise-retry = { $number }번째 미노 다시
exercise-card = { $date } 게임
exercise-your-placement = 빨간 테두리는 실전에서 미노를 놓은 자리입니다.
exercise-find-better = 더 좋은 자리를 찾으세요.
exercise-find-good = 이 미노를 놓기 좋은 자리를 찾으세요.
exercise-garbage-coming = 방해 줄 { $rows }줄이 오고 있습니다.
exercise-back-to-back = 백투백 보너스가 있습니다.
exercise-mirrored = 이번에는 필드가 좌우 반전되어 있습니다.
puzzle-theme-t-spin = T스핀
puzzle-theme-t-spin-triple = T스핀 트리플
puzzle-theme-spin-chain = T스핀 두 번
puzzle-theme-perfect-clear = 퍼펙트 클리어
puzzle-theme-four-lines = 4줄 지우기
puzzle-theme-combo = 콤보
puzzle-theme-dig = 파기
puzzle-theme-mend = 구멍 고치기
exercise-how-to-mend = 덮인 칸을 채우거나 그 위의 줄을 지우세요.
exercise-what-is-a-hole = 구멍은 위에 블록이 있는 빈칸입니다.
exercise-how-to-t-spin = 마지막 동작으로 T를 돌려 틈에 넣으세요.
exercise-lesson-helps = “{ $lesson }” 레슨에서 배울 수 있습니다.
exercise-open-lesson = 레슨
defence-coming-rows-count = 아직 올라오지 않은 줄도 셉니다.
defence-advice = 공격은 방해 줄을 상쇄하고, 줄을 지우면 방해 줄이 미뤄집니다.
goal-pieces = 미노 { $count }개를 놓으세요.
goal-lines = { verdict-count-lines }을 지우세요.
goal-lines-in-all = 총 { verdict-count-lines }을 지우세요.
goal-spin-lines = { $count ->
    [1] T스핀으로 1줄을 지우세요.
    [2] T스핀으로 2줄을 지우세요.
    [3] T스핀으로 3줄을 지우세요.
   *[other] T스핀으로 총 { $count }줄을 지우세요.
    }
goal-garbage-lines = 회색 줄 { $count }개를 지우세요.
goal-attack = 방해 줄 { $count }줄을 보내세요.
goal-back-to-backs = 백투백을 { $count }번 하세요.
goal-streak = { $count ->
    [1] 한 줄을 지우세요.
   *[other] 미노 { $count }개로 연달아 줄을 지우세요.
    }
goal-four-lines = { $count ->
    [1] 4줄을 한 번에 지우세요.
    [2] 4줄 지우기를 두 번 하세요.
   *[other] 4줄 지우기를 { $count }번 하세요.
    }
goal-perfect-clear = 필드의 블록을 모두 지우세요.
goal-height = 지형 높이 { $count }줄 이하로 끝내세요.
goal-holes = { $count ->
    [0] 구멍을 남기지 마세요.
   *[other] 구멍은 { $count }개까지만 남기세요.
    }
reached-pieces = 미노 { $count }개를 놓았습니다.
reached-lines = { $count ->
    [0] 줄을 지우지 못했습니다.
   *[other] { verdict-count-lines }을 지웠습니다.
    }
reached-spin-lines = { $count ->
    [0] T스핀으로 지운 줄이 없습니다.
    [1] T스핀으로 1줄을 지웠습니다.
    [2] T스핀으로 2줄을 지웠습니다.
    [3] T스핀으로 3줄을 지웠습니다.
   *[other] T스핀으로 총 { $count }줄을 지웠습니다.
    }
reached-garbage-lines = { $count ->
    [0] 회색 줄을 지우지 못했습니다.
   *[other] 회색 줄 { $count }개를 지웠습니다.
    }
reached-attack = { $count ->
    [0] 방해 줄을 보내지 못했습니다.
   *[other] 방해 줄 { $count }줄을 보냈습니다.
    }
reached-back-to-backs = { $count ->
    [0] 백투백을 하지 못했습니다.
   *[other] 백투백을 { $count }번 했습니다.
    }
reached-streak = { $count ->
    [0] 줄을 지우지 못했습니다.
    [1] 콤보를 만들지 못했습니다.
   *[other] 미노 { $count }개로 연달아 줄을 지웠습니다.
    }
reached-four-lines = { $count ->
    [0] 4줄을 한 번에 지우지 못했습니다.
    [1] 4줄을 한 번에 지웠습니다.
    [2] 4줄 지우기를 두 번 했습니다.
   *[other] 4줄 지우기를 { $count }번 했습니다.
    }
reached-perfect-clear = 블록을 모두 지웠습니다.
reached-no-perfect-clear = 필드에 아직 블록이 남아 있습니다.
reached-height = 지형 높이는 { $count }줄입니다.
reached-holes = { $count ->
    [0] 구멍을 남기지 않았습니다.
   *[other] 구멍을 { $count }개 남겼습니다.
    }
solved-built = 모든 미노가 제자리에 놓였습니다.
solved-best = 최선의 자리입니다.
solved-good = 좋은 자리입니다.
wrong-off-outline = 미노가 윤곽선에 맞지 않습니다.
wrong-place = 그 미노의 자리가 아닙니다.
wrong-no-spin = 자리는 맞지만 T스핀이 아닙니다. 마지막 동작으로 T를 돌리세요.
wrong-too-soon = 자리는 맞지만 다른 미노를 먼저 놓아야 합니다.
wrong-presses = 자리는 맞지만 키를 { $count }번 더 눌렀습니다.
wrong-garbage-rose = 줄을 지우지 못해 방해 줄이 올라왔습니다.
wrong-covers = 표시된 칸을 덮습니다. 덮인 빈칸은 구멍이 됩니다.
wrong-topped-out = 지형이 꼭대기에 닿았습니다.
wrong-out-of-pieces = 남은 미노가 없습니다.
wrong-holes-stay = 남은 미노로는 구멍을 다 채울 수 없습니다.
wrong-dead-end = 남은 미노로는 목표를 이룰 수 없습니다.
wrong-maybe-earlier = 앞서 놓은 미노가 실수였을 수 있습니다.
wrong-not-best = 더 좋은 자리가 있습니다.
