### Model-translated from English. The terms are in glossary.md.

title-continue = 继续
title-play = 开始游戏
title-modes = 模式
title-learn = 学习
title-your-games = 我的对局
title-settings = 设置
title-quit = 退出
title-waits-game = 每日挑战
title-waits-game-streak = 每日挑战：已连续{ $count }天
title-waits-puzzle = 新谜题
title-waits-puzzle-streak = 谜题：已连续{ $count }天
title-waits-mistakes = { $count }道错题待重试
title-waits-nothing = 全部完成。明天有新的挑战。
today-title = 今日
today-puzzle = 每日谜题
today-puzzle-open = 尚未解出
today-puzzle-solved = 已解出
today-mistakes = 我的错题
today-mistakes-due = 今天有{ $count }道待重试
daily-title = 每日挑战
daily-rule = 今天所有人的出块顺序相同。取最好成绩。
daily-first-pieces = 今日开局方块
daily-start-streak = 完成挑战，开始连续打卡。
daily-keep-streak = 已连续{ $count }天，完成挑战即可延续。
daily-streak = 连续{ $count }天
daily-tries =
    { $count ->
        [1] 首次尝试
       *[other] { $count }次中的最佳
    }
daily-points = { $count }分
daily-chart-about = 你的地形高度。颜色表示单次最多消行。
daily-weekday =
    { $day ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
daily-best-try = 今日最佳
daily-not-best = 未超过今日最佳
daily-not-finished = 未完成
daily-try-again = 你可以再试一次
daily-copy = 复制结果
daily-copied = 已复制你的结果。粘贴到聊天中吧。
daily-message-title = Minofall每日挑战，{ $date }
hint-change = 更改
hint-play = 开始
no-record-yet = 暂无纪录
no-gravity = 无重力
fumen-title = Fumen
fumen-about = fumen是玩家以代码形式分享的场地，可以有多页。
fumen-turn-page = 翻页
fumen-build = 搭建
fumen-build-mirrored = 镜像搭建
fumen-play = 从本页开始
fumen-page-number = { $number }/{ $count }
fumen-page = 页
fumen-no-comment = 这一页没有注释。
fumen-hold = 暂存
fumen-next = 后续方块
queue-not-a-piece = 方块只有I、O、T、S、Z、J和L
queue-full = 不能再添加方块了
queue-bag = 第{ $number }包
queue-title = 选择方块
queue-help = 从当前方块开始，输入或点击你想要的方块。之后的方块随机。
invaders-ships = { $count }艘飞船
invaders-designs = { $count }种共享造型
invaders-hit = 击中{ $count }
invaders-flyweights-about = 享元是许多飞船共用的一种造型。再大的舰队也只需要十种。
invaders-flyweights = 享元
invaders-rows = 行数
invaders-columns = 列数
invaders-start = 开始
invaders-stop = 停止
invaders-restart = 重开
invaders-exit = 退出
invaders-won = 飞船已全部击中
invaders-won-time = 用时{ $time }，城市安全了
invaders-lost = 入侵者已登陆
invaders-lost-ships = { $count }艘飞船突破了防线
invaders-how-to-start = 选择“开始”即可观看
invaders-stopped = 已停止
