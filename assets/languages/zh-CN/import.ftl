### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file }：已添加
import-line-added-differing = { $file }：已添加，但有{ $count }方与文件中的统计不符
import-line-known = { $file }：已在“我的对局”中
import-no-such-round = { $count ->
    [1] 这场游戏只有一局。
   *[other] 这场比赛只有{ $count }局。
    }
import-none-found = 未找到 .ttr 或 .ttrm 文件。
import-side-differs = Minofall重演了这一方，得到的统计与文件不符，因此不作评分。
import-no-json = 这不是TETR.IO回放，或已损坏。
import-malformed = 这不是TETR.IO回放，或已损坏：{ $detail }
import-cut-short = 文件不完整，请从TETR.IO重新保存。
import-missing = 此回放的“{ $part }”部分缺失或已损坏。
import-unsupported = 这局使用了选项“{ $option }”，Minofall无法重演。
import-out-of-range = 选项“{ $option }”的值无效。
import-too-many-players = 这局的玩家超过两人。
import-too-many-rounds = 这场比赛超过{ $most }局。
import-too-long = 对局太长。每局上限为{ $round }小时，每个文件上限为{ $file }小时。
import-too-many-events = 这局的按键或攻击次数过多。
import-title = 从TETR.IO导入
import-independent = Minofall只读取你保存的回放，不下载任何内容，与TETR.IO无关联。
import-whole-folder = { $count ->
    [0] 此文件夹中没有回放
   *[other] 导入此文件夹中的{ $count }个回放
    }
import-folder-up = 上一级文件夹
import-drop = 也可以把文件拖到此窗口。
import-working = 正在导入 { $done }/{ $total }…
import-looking = 正在查找回放…
import-added = 已添加
import-known = 已存在
import-failed = 未导入
import-show-games = 查看对局
drop-import-in-game = 正在导入文件，稍后可在“我的对局”中找到。
drop-replay-in-game = 请先退出本局，再重新拖入回放。
own-name-title = 你的名字
own-name-question = 哪个是你的名字？
own-name-why = 带有你名字的对局会计入你的错题和图表，但不会改变你的纪录。
own-name-none = 这里没有我的名字
own-name-later = 以后再说
own-name-is = 你是{ $name }
own-name-unknown = 选择你的名字
imported-match = TETR.IO比赛
imported-match-round = TETR.IO第{ $round }局
imported-forty-lines = TETR.IO 40行
imported-blitz = TETR.IO Blitz
imported-custom = TETR.IO对局
imported-no-name = 无名
imported-opening = 正在打开对局…
imported-round = 局
imported-winner = 胜者
imported-player = 玩家
imported-differs = 统计不符
imported-differs-why = “统计不符”：Minofall重演某一方后，统计与文件不同。仍可观看该方，但内容可能有误，也不作评分。
import-handling = 使用我的TETR.IO手感
import-handling-taken = 这就是你的TETR.IO手感
import-handling-help = 采用最近导入的对局中的手感设置。
