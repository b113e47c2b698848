### Model-translated from English. The terms are in glossary.md.

modes-for-points = 比得分
modes-against-the-clock = 比速度
modes-free-play = 自由玩
modes-against-a-rival = 与人对抗
modes-finesse = 极简操作
modes-invaders = 入侵者
modes-race = 与好友比拼
modes-two-players-about = 与好友比赛，可共用这台电脑，也可各用一台。
modes-finesse-about = 学习用最少的按键放置每个方块。玩家称之为极简操作。
modes-invaders-about = 观看一段太空入侵者的小演出。它会自动进行。
modes-race-about = 你和好友输入同一个数字，即“种子”，就会得到相同的方块。这些对局不计纪录。
modes-cpu-speed = 它每秒放{ $speed }块。
modes-practice-note = 可撤销，有提示
modes-zen-note = 不会失败
modes-two-players-note = 你和好友
modes-finesse-note = 少按几次键
modes-invaders-note = 一段小演出
modes-race-note = 得到相同的方块
modes-own-rules = 你自己的规则
modes-fewest-pieces = 最少{ $count }块
modes-set-rules = 选择规则
modes-watch = 观看
modes-change-length = 调整长度
modes-change-level = 调整等级
modes-change-speed = 调整速度
modes-speed = 速度{ $speed }
modes-other-speed-about = 此速度下的胜场单独统计。
modes-options = 选项
modes-next-option = 下一选项
seed-title = 输入种子
seed-placeholder = 无种子：每局方块都不同
seed-about = 种子可以是任意数字。种子和模式相同的玩家会得到相同的方块。
seed-only-digits = 种子只能包含数字。
seed-chosen = 种子{ $seed }
seed-not-ranked = 不计纪录
seed-erase = 清除种子
seed-stray-digit = 要输入种子，请选择“与好友比拼”
cpu-skill = { $level ->
    [1] 它不做规划，经常失误。
    [2] 它会提前规划一块。
    [3] 它会使用暂存。
    [4] 它会堆高后一次消四行。
    [5] 它会把方块滑到屋檐下。
    [6] 它会尝试T旋。
    [7] 它会接连打出大消。
    [8] 它很少失误。
    [9] 它会提前规划五块。
    [10] 它从不放错方块。
    [11] 它对局面的判断比等级10更准。
    [12] 它比等级11想得更深。
   *[13] 它会全力以赴。
    }
versus-same-keyboard = 共用键盘
versus-same-keyboard-about = 在这里一起玩，用键盘或手柄都行。
versus-host = 创建房间
versus-host-about = 获取邀请码，发给另一台电脑上的好友。
versus-join = 加入
versus-join-about = 输入或粘贴好友发来的邀请码。
versus-rounds = 获胜局数
versus-handicap = 让分
versus-name = 名字
versus-handling = 手感
versus-no-handicap = 无
versus-handicap-steps = 玩家{ $player } +{ $steps }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = 同“设置”
versus-rounds-help = 先赢下这么多局的玩家获胜。与电脑对战时同样适用。
versus-handicap-help = 帮助较弱的一方，使其发送更多垃圾行，另一方则发送更少。
versus-first-name-help = 左侧玩家的名字。创建或加入房间时，这也是你的名字。
versus-second-name-help = 共用键盘时右侧玩家的名字。
versus-handling-help = 共用键盘时，这位玩家按住按键后方块移动的速度。
versus-match = 比赛
versus-garbage = 消行即可向对方发送灰色垃圾行。把对方的地形推到顶就获胜。
versus-where = 在哪里玩
