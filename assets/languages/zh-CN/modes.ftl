### Model-translated from English. The terms are in glossary.md.

modes-for-points = 比得分
modes-against-the-clock = 比时间
modes-free-play = 自由玩
modes-against-a-rival = 对抗
modes-finesse = 极简操作
modes-invaders = 入侵者
modes-race = 与好友比拼
modes-two-players-about = 与好友比赛，可共用这台电脑，也可各用一台。
modes-finesse-about = 学习用最少的按键放置每个方块。玩家称之为极简操作。
modes-invaders-about = 观看一段太空入侵者的小动画，无需操作。
modes-race-about = 你和好友输入同一个数字，即“种子”，就会得到相同的方块。这些对局不计纪录。
modes-practice-note = 可撤销，有提示
modes-zen-note = 不会失败
modes-two-players-note = 你和好友
modes-finesse-note = 少按几次键
modes-invaders-note = 一段小动画
modes-race-note = 出块顺序相同
modes-own-rules = 你自己的规则
modes-fewest-pieces = 最少{ $count }块
modes-set-rules = 选择规则
modes-watch = 观看
modes-change-length = 调整行数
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
rival-name =
    { $level ->
        [1] 波米
        [2] 博布
        [3] 奇比
        [4] 杜洛
        [5] 尼洛
        [6] 塔维
        [7] 拉科
        [8] 露米
        [9] 塞努
        [10] 维克萨
        [11] 奥林
        [12] 扎鲁
       *[13] 奥姆拉
    }
rival-style =
    { $level ->
        [1] { $name }从不规划，经常放错方块。
        [2] { $name }靠小消压低地形。
        [3] { $name }会用暂存，并争取一次消四行。
        [4] { $name }会提前规划两块来消四行。
        [5] { $name }会把方块滑到屋檐下。
        [6] { $name }是第一个会搭T旋的对手。
        [7] { $name }会接连打出大消。
        [8] { $name }放错方块的概率不到1%。
        [9] { $name }会用全部五块预览来规划。
        [10] { $name }从不放错方块。
        [11] { $name }懂得什么局面能赢。
        [12] { $name }更快，也想得更深。
       *[13] { $name }是电脑的最强水平。
    }
rivals-choose = 选择对手
rivals-beaten = 你已战胜这位对手
rivals-next = 你的下一位对手
rivals-not-beaten = 尚未战胜
rivals-speed = 每秒{ $speed }块
rivals-matches = 你{ $won }胜{ $lost }负
rivals-other-speed = 这不是它平常的速度，获胜也没有奖牌。
medal-won =
    { $medal ->
        [bronze] 铜牌
        [silver] 银牌
       *[gold] 金牌
    }
medal-all-won = 你已获得金牌
medal-for-points =
    { $medal ->
        [bronze] 铜牌：{ $count }分
        [silver] 银牌：{ $count }分
       *[gold] 金牌：{ $count }分
    }
medal-for-time =
    { $medal ->
        [bronze] 铜牌：少于{ $time }
        [silver] 银牌：少于{ $time }
       *[gold] 金牌：少于{ $time }
    }
medal-for-lasting =
    { $medal ->
        [bronze] 铜牌：坚持{ $time }
        [silver] 银牌：坚持{ $time }
       *[gold] 金牌：坚持{ $time }
    }
medal-for-grade =
    { $medal ->
        [bronze] 铜牌：段位{ $grade }
        [silver] 银牌：段位{ $grade }
       *[gold] 金牌：段位{ $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] 铜牌：战胜{ $name }
        [silver] 银牌：战胜{ $name }
       *[gold] 金牌：战胜{ $name }
    }
versus-same-keyboard = 共用键盘
versus-same-keyboard-about = 在这里一起玩，用键盘或手柄都行。
versus-host = 创建房间
versus-host-about = 获取邀请码，发给另一台电脑上的好友。
versus-join = 加入
versus-join-about = 输入或粘贴好友的邀请码。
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
versus-garbage = 消行即可向对方发送灰色垃圾行。让对方触顶即获胜。
versus-where = 对战方式
