### Model-translated from English. The terms are in glossary.md.

language-name = 简体中文
thousands-separator = ,
decimal-separator = .
number = { $number }
percent = { $number }%
seconds = { $number }秒
date-and-time = { $year }-{ $month }-{ $day } { $hour }:{ $minute }
no-date = 无日期
two-sentences = { $first }{ $second }
two-items = { $first } · { $second }
milliseconds = { $number }毫秒
date = { $year }年{ $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
    }{ $day }日
count-lines = { $count }行
count-rows = { $count }行
count-wins = { $count }胜
level-number = 等级{ $level }
back = 返回
cancel = 取消
close = 关闭
done = 完成
on = 开
off = 关
hint-choose = 选择
hint-select = 确定
hint-more = 更多
hint-move = 移动
hint-rotate = 旋转
hint-half-turn = 180°
hint-type = 输入
hint-erase = 删除
hint-type-number = 输入数字
hint-type-time = 毫秒输100，帧输6f
typing-needs-number = 请输入数字
typing-needs-time = 请输入数字，如100或6.5f
typing-most = 最大为{ $most }
typing-most-millis = 最大为{ $most }毫秒
typing-rounded = 已取整
typing-too-long = 最多{ $most }个字符
action-left = 左移
action-right = 右移
action-soft-drop = 软降
action-hard-drop = 硬降
action-rotate-right = 右转
action-rotate-left = 左转
action-rotate-180 = 转180°
action-hold = 暂存
action-of-player = { $action }（玩家{ $player }）
shortcut-pause = 暂停
shortcut-restart = 重开
shortcut-mute = 静音
shortcut-full-screen = 全屏
shortcut-undo = 撤销
shortcut-redo = 重做
shortcut-hint = 提示
shortcut-analysis = 分析
shortcut-set-queue = 后续方块
shortcut-add-garbage = 加垃圾行
shortcut-solve = 求解器
shortcut-mirror = 镜像
shortcut-copy = 复制
shortcut-paste = 粘贴
shortcut-review = 复盘
shortcut-take-over = 由此接手
shortcut-play-this-game = 玩此序列
shortcut-keep-the-rules = 保存规则
key-space = 空格
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-left = 左
key-right = 右
key-up = 上
key-down = 下
key-left-shift = 左Shift
key-right-shift = 右Shift
key-left-ctrl = 左Ctrl
key-right-ctrl = 右Ctrl
key-left-alt = 左Alt
key-right-alt = 右Alt
key-with-ctrl = Ctrl+{ $key }
key-stick = 摇杆
sound-on = 声音已开
sound-off = 声音已关
pad-unplugged = 手柄已断开
mode-classic = 经典
mode-marathon = 马拉松
mode-sprint = 竞速
mode-ultra = 限时
mode-dig = 挖掘
mode-shortris = Shortris
mode-practice = 练习
mode-zen = 禅
mode-versus = 对战
mode-retro = 复古
mode-master = 大师
mode-survival = 生存
mode-custom = 自定义
mode-with-length = { $mode } { $length }
mode-endless = 无尽{ $mode }
length-endless = 无尽
two-players = 双人
about-classic = 一直玩到失败为止。每消十行加速一次。只有消行才得分。
about-marathon = 消除{ $count }行，速度逐渐加快。T旋和连击有额外得分。
about-marathon-endless = 速度逐渐加快，直到失败。T旋和连击有额外得分。
about-sprint = 尽快消除{ $count }行。
about-ultra = 在两分钟内尽量多得分。
about-dig = 尽快消除{ $count }行灰色垃圾。每行有一个洞。
about-shortris = 极其简单的玩法：四种颜色，没有暂存，也看不到下一块。
about-practice = 可以撤销、看提示，也可以自己摆局面。
about-zen = 按自己的节奏，想玩多久就玩多久。不会失败。
about-versus = 消行即可向电脑发送灰色垃圾行。让它触顶即获胜。
about-retro = 完全还原1989年主机版规则：没有暂存、影子和硬降。
about-master = 以最高速度消除200行。每20行升一段，够快则升两段。
about-survival = 灰色垃圾行越升越快。尽量坚持下去。
about-custom = 自己决定每条规则，或选择隐形等现成玩法。
ranked-by-score = 按得分排名
ranked-by-time = 按用时排名
ranked-by-endurance = 按坚持时间排名
ranked-by-grade = 按段位排名
ranked-by-wins = 按胜场排名
ranked-by-nothing = 不计排名
not-ranked = 不计排名
best-result = 最佳 { $result }
result-won = 胜
result-lost = 负
result-draw = 平局
result-unfinished = 未完成
grade = 段位{ $grade }
you-win-match = 你赢了比赛
you-win-round = 你赢了本局
you-lose-match = 你输了比赛
you-lose-round = 你输了本局
wins-match = { $name }赢了比赛
wins-round = { $name }赢了本局
unfinished-game-filed = 未完成的“{ $mode }”已存入“我的对局”
clear-plain = { $lines ->
    [1] 消一
    [2] 消二
    [3] 消三
   *[4] 消四
    }
clear-spin = { $lines ->
    [0] { $piece }旋
    [1] { $piece }旋消一
    [2] { $piece }旋消二
    [3] { $piece }旋消三
   *[4] { $piece }旋消四
    }
clear-mini-spin = 迷你{ $piece }旋
clear-perfect = 全消
player-number = 玩家{ $number }
player-you = 你
player-friend = 好友
player-cpu = 电脑{ $level }
player-rival-at-speed = { $name }（{ $speed }/秒）
waiting-for = 正在等待{ $name }
waiting-for-friend = 正在等待好友
ping = 延迟{ $millis }毫秒
handicap = { $first }发送正常垃圾量的{ $first_sends }%，{ $second }发送{ $second_sends }%
leave-match-again = 再按一次退出比赛
left-match = 你已退出比赛
invitation =
    来和我一起玩Minofall吧！选择“双人”，再选“加入”，然后粘贴这整条消息。如果Minofall不接受这条消息，请更新游戏。
    邀请码是 { $code }
invitation-nearby =
    来和我一起玩Minofall吧！选择“双人”，再选“加入”，然后粘贴这整条消息。需要连上我的Wi-Fi或网络才行。如果Minofall不接受这条消息，请更新游戏。
    邀请码是 { $code }
invitation-copied = 已复制邀请
chart-latest-and-best = 最近 { $latest } · 最佳 { $best }
chart-average = 平均 { $average }
rules-no-goal = 无目标
rules-every = 每{ $time }
rules-faster-by-lines = 每{ $count }行加速
rules-faster-by-seconds = 每{ $count }秒加速
rules-four-wide = 四宽
rules-invisible = 隐形
rules-starting-garbage = { $count }行垃圾
rules-rising = 每{ $time }升一行
rules-rising-faster = 每{ $time }升一行，逐渐加快
rules-messiness = 散乱度{ $percent }%
rules-no-hold = 无暂存
rules-previews = 预览{ $count }块
rules-no-ghost = 无影子
rules-lock-delay = { $millis }毫秒锁定
rules-clear-pause = 消行后停顿
rules-random-pieces = 随机出块
rules-retro-pieces = 复古出块
rules-no-kicks = 无踢墙
rules-retro-rotation = 复古旋转
rules-classic-scoring = 经典计分
rules-retro-scoring = 复古计分
