### Model-translated from English. The terms are in glossary.md.

exercise-build = 搭建
exercise-build-mirrored = 镜像搭建
exercise-follow-outlines = 把每个方块放到它的轮廓上。
exercise-retry = 重试第{ $number }块
exercise-card = 来自{ $date }
exercise-your-placement = 红框是你在实战中放的位置。
exercise-find-better = 找一个更好的位置。
exercise-find-good = 为这个方块找个好位置。
exercise-garbage-coming = 有{ $rows }行垃圾即将到来。
exercise-back-to-back = 你有B2B加成。
exercise-mirrored = 这次场地是左右镜像的。
puzzle-theme-t-spin = T旋
puzzle-theme-t-spin-triple = T旋消三
puzzle-theme-spin-chain = 两次T旋
puzzle-theme-perfect-clear = 全消
puzzle-theme-four-lines = 消四
puzzle-theme-combo = 连击
puzzle-theme-dig = 挖掘
puzzle-theme-mend = 修补空洞
exercise-how-to-mend = 填上每个被盖住的格子，或消掉它上方的行。
exercise-what-is-a-hole = 空洞是上方有砖块的空格。
exercise-how-to-t-spin = 把T转进缺口，最后一步须是旋转。
exercise-lesson-helps = 可参考课程“{ $lesson }”。
exercise-open-lesson = 课程
defence-coming-rows-count = 还没升起的垃圾行也算在内。
defence-advice = 攻击能抵消垃圾行，任何消行都能让它暂缓。
goal-pieces = 放置{ $count }个方块。
goal-lines = 消除{ verdict-count-lines }。
goal-lines-in-all = 总共消除{ verdict-count-lines }。
goal-spin-lines = { $count ->
    [1] 用T旋消除1行。
    [2] 用T旋消除2行。
    [3] 用T旋消除3行。
   *[other] 用T旋共消除{ $count }行。
    }
goal-garbage-lines = 消除{ $count }行灰色垃圾。
goal-attack = 发送{ $count }行垃圾。
goal-back-to-backs = 完成{ $count }次B2B消除。
goal-streak = { $count ->
    [1] 消除一行。
   *[other] 连续{ $count }块都消行。
    }
goal-four-lines = { $count ->
    [1] 一次消除4行。
    [2] 完成两次消四。
   *[other] 完成{ $count }次消四。
    }
goal-perfect-clear = 消除场地上的所有砖块。
goal-height = 结束时地形不高于{ $count }行。
goal-holes = { $count ->
    [0] 不留空洞。
   *[other] 最多留{ $count }个空洞。
    }
reached-pieces = 你放置了{ $count }个方块。
reached-lines = { $count ->
    [0] 你没有消行。
   *[other] 你消除了{ verdict-count-lines }。
    }
reached-spin-lines = { $count ->
    [0] 你没有用T旋消行。
    [1] 你用T旋消除了1行。
    [2] 你用T旋消除了2行。
    [3] 你用T旋消除了3行。
   *[other] 你用T旋共消除了{ $count }行。
    }
reached-garbage-lines = { $count ->
    [0] 你没有消除垃圾行。
   *[other] 你消除了{ $count }行灰色垃圾。
    }
reached-attack = { $count ->
    [0] 你没有发送垃圾行。
   *[other] 你发送了{ $count }行垃圾。
    }
reached-back-to-backs = { $count ->
    [0] 你没有完成B2B消除。
   *[other] 你完成了{ $count }次B2B消除。
    }
reached-streak = { $count ->
    [0] 你没有消行。
    [1] 你没有打出连击。
   *[other] 你连续{ $count }块都消了行。
    }
reached-four-lines = { $count ->
    [0] 你没能一次消除4行。
    [1] 你一次消除了4行。
    [2] 你完成了两次消四。
   *[other] 你完成了{ $count }次消四。
    }
reached-perfect-clear = 你消除了所有砖块。
reached-no-perfect-clear = 场地上还有砖块。
reached-height = 地形高{ $count }行。
reached-holes = { $count ->
    [0] 你没有留下空洞。
   *[other] 你留下了{ $count }个空洞。
    }
solved-built = 每个方块都已就位。
solved-best = 这是最佳位置。
solved-good = 这是个好位置。
wrong-off-outline = 这个方块不在它的轮廓上。
wrong-place = 这个方块不该放在那里。
wrong-no-spin = 位置对了，但不是T旋。T的最后一步必须是旋转。
wrong-too-soon = 位置对了，但要先放另一个方块。
wrong-presses = 位置对了，但多按了{ $count }次。
wrong-garbage-rose = 没有消行，所以垃圾行升起来了。
wrong-covers = 这会盖住标记的格子。被盖住的空格就是空洞。
wrong-topped-out = 地形触顶了。
wrong-out-of-pieces = 没有方块了。
wrong-holes-stay = 剩下的方块填不完所有空洞。
wrong-dead-end = 剩下的方块无法达成目标。
wrong-maybe-earlier = 问题可能出在更早的方块上。
wrong-not-best = 还有更好的位置。
