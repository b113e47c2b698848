### Model-translated from English. The terms are in glossary.md.

command-cannot-write = 无法写入输出：{ $cause }
command-progress = { $done }（{ $percent }%），约剩{ $seconds }秒
command-placements-done = { $done }/{ $total }次放置
command-queues-done = { $done }/{ $total }个序列
command-sequences-done = 目前已有{ $count }种走法
listing-no-opponent = 这局没有对手。
listing-placement = { $piece }{ listing-facing }，{ verdict-columns }{ $spin ->
    [mini] ，迷你旋
    [full] ，旋入
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] 朝右
    [south] 朝下
    [west] 朝左
   *[north] 朝上
    }
listing-fault = { $grade }。{ $reason }更好的放法：{ $best }
listing-book = { $grade }。定式：{ $opener }
listing-fine-move = 第{ $number }块：妙手
listing-moment = 第{ $number }块：{ $grade }
listing-turning-point = 第{ $number }块：{ $grade }。局面从这里开始变糟。
listing-spike = 第{ $number }块：{ $grade }。爆发出现在这里。
listing-played = 实战
listing-better = 更好
listing-contest = 胜率：{ $chance }。待升垃圾行：{ $pending }。对方高度：{ $height }，对方待升垃圾行：{ $theirs }。
listing-keys = 按键：{ $keys }
listing-then = 后续：{ $placements }
listing-alternative = 或者：{ $placement }（{ $worth }）
listing-opener = 定式：{ $opener }。
listing-accuracy = 准确率{ $percent }%（{ $grades }）
listing-grade-count = { $grade } { $count }
listing-key-left = 左移
listing-key-right = 右移
listing-key-down = 下移一行
listing-key-to-left = 左移到底
listing-key-to-right = 右移到底
listing-key-soft-drop = 软降
listing-key-hard-drop = 硬降
listing-key-rotate-right = 右转
listing-key-rotate-left = 左转
listing-key-rotate-180 = 转180°
listing-key-hold = 暂存
listing-time = 用时：{ $seconds }秒，共{ $pieces }块
listing-split-lines = 第{ $from }–{ $to }行
listing-split-garbage = 垃圾行{ $from }–{ $to }
listing-split-pieces = { $pieces }块{ $whole ->
    [no] （未完成）
   *[yes] { "" }
    }
listing-hesitations = 最长的停顿
listing-hesitation = 首次按键前{ $first }秒，共{ $total }秒
listing-wasted-keys = 多余按键：{ $count }
listing-shorter = 你按了：{ $pressed }。更短：{ $shorter }。
listing-no-keys-needed = 你按了：{ $pressed }。其实直接落下即可。
listing-costs = 损失的时间：{ $costs }
listing-cost = { $cause }{ $seconds }秒
autoplay-taps = 必须是{ $least }到{ $most }的整数。
solve-no-queue = 没有序列。请用 --queue 指定，例如 --queue '*p7'。
solve-no-effect = 本页注释中的 { $option } 在这里不起作用。
solve-queue-in-comment = 无法使用本页注释中的序列。
perft-bad-letter = 序列中有“{ $character }”，它不是 I O T S Z J L 之一。
perft-length = 序列必须有1到{ $most }块。
solve-no-such-page = 没有第{ $page }页。最后一页是第{ $last }页。
solve-too-many-lines = 场地首行“{ $line }”给出的行数太大。
solve-unknown-option = 本页注释中有选项 { $option }，solve 不支持它。
solve-option-without-value = 本页注释中的选项 { $option } 没有值。
solve-option-value = 本页注释中有 { $option } { $value }，而 solve 在此只接受：{ $values }
solve-option-twice = 本页注释重复给出了 { $option }。
solve-stray-word = 本页注释的选项中混有“{ $word }”。
solve-not-locked = 本页没有锁定方块，所以该方块不在场地上。
solve-not-in-quiz = 本页的方块不在题目提供的方块之中，所以题目保留全部方块。
solve-stack-too-high = 地形高{ $rows }行，超过了要消除的行数。
solve-uneven-cells = 这些行有{ $cells }个空格，不是4的倍数。
solve-too-few-pieces = 填满这些行需要{ $needed }块，而序列只有{ $given }块。
solve-lines-limit = 全消的行数须为1到{ $most }，不能是{ $lines }。
solve-pieces-limit = 填满这些行需要{ $needed }块，而求解器最多放置{ $most }块。
solve-queues-limit = 要搜索的序列有{ $queues }个，而{ $lines }行的上限是{ $most }个。
pattern-empty = 表达式为空。
pattern-length = 表达式“{ $pattern }”的长度为{ $length }，第一个为{ $first }，但长度必须全部相同。
pattern-too-many-queues = 序列超过10^{ $power }个。
pattern-too-intricate = 表达式太多或重叠太复杂，无法计数。
pattern-part = 表达式“{ $pattern }”中的“{ $character }”处应为 I O T S Z J L、* 或 [ 之一。
pattern-letter = 表达式“{ $pattern }”的方括号内有“{ $character }”，它不是 I O T S Z J L 之一。
pattern-twice = 表达式“{ $pattern }”的同一对方括号内有两个{ $piece }。
pattern-unclosed = 表达式“{ $pattern }”有 [ 却没有 ]。
pattern-no-piece = 表达式“{ $pattern }”中有不允许任何方块的方括号。
pattern-number = 表达式“{ $pattern }”中的 p 后面需要一个1到{ $most }的数字。
pattern-too-long = 表达式“{ $pattern }”的长度超过{ $most }块。
language-started = 文件已放入 { $folder }。请在那里编辑，然后在“设置”中选择该语言。
language-model-translated = { $name }（模型翻译）
language-translated = { $folder } 含有{ $all }条文本中的{ $count }条。
export-bad-name = 名称必须以 .png 或 .gif 结尾。
export-bad-time = 请给出秒数，例如12或7.5。
export-times-for-clip = --from 和 --to 只用于 .gif。.png 显示的是结果。
export-backwards = --to 必须晚于片段的起点。
export-after-end = --from 不在对局结束之前，对局时长为{ $length }。
export-too-long = 片段将长达{ $length }，上限是{ $most }。请用 --from 和 --to 选取一段。
export-over-input = --out 指向回放文件本身。请换一个名称。
