### Model-translated from English. The terms are in glossary.md.

verdict-columns = 第{ $columns }列
verdict-t-spin = { $lines ->
    [1] T旋消一
    [2] T旋消二
   *[3] T旋消三
    }
verdict-count-lines = { $count }行
verdict-later = { $later ->
    [1] 接下来
   *[other] 再过{ $later }块
    }
verdict-range = { $first }-{ $last }
verdict-list = { $first }、{ $second }
verdict-list-end = { $first }和{ $last }
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误
worth-best = 同为最佳
worth-good = 相差无几
worth-inaccuracy = 稍差
worth-mistake = 较差
worth-blunder = 差很多
fault-misses-finish = 只差一步就能达成目标，位置在{ verdict-columns }。
fault-misses-kill = 对方只剩{ $room }行空间，而{ $rows }行的攻击已经就绪。
fault-takes-garbage = 这个{ $piece }没有消行，于是升起{ $rows }行垃圾，地形高达{ $height }行。当时本可以消行。
fault-skips-digging = 高度到了{ $height }行，该挖掘了。后续方块本可以消掉{ $rows }行垃圾。
fault-attacks-too-soon = 这个{ $piece }是为了攻击，但高度到了{ $height }行，该挖掘了。
fault-slows-digging = 放下这个{ $piece }后，要用更多方块才能挖到垃圾行。
fault-costly-set-up = 这个{ $piece }有助于接下来的T旋，但在{ verdict-columns }盖住了{ $cells }个格子。
fault-roof-for-single = 这个{ $piece }盖住了{ verdict-columns }，只换来一个T旋消一，得不偿失。
fault-wastes-surge = 这个{ $piece }中断了B2B。放出的{ $rows }行蓄力没有抵消任何垃圾，也不足以取胜。
fault-buries-garbage = 这个{ $piece }在第{ $column }列垃圾行的洞上方加了{ $cells }个砖块。挖掘会更费时。
fault-garbage-tops-out = 这个{ $piece }没有消行，于是升起{ $rows }行垃圾，地形触顶。
fault-over-the-top = 这个{ $piece }超出了场地顶部，游戏因此结束。
fault-blocks-entry = 这个{ $piece }挡住了新方块出现的位置，游戏因此结束。
fault-room-runs-out = 放下这个{ $piece }后，只能再放{ $pieces }块，地形就会触顶。
fault-blocks-well = 这个{ $piece }堵住了第{ $column }列。本来只差这一列就能消{ $rows }行。
fault-covers-hole = 这个{ $piece }盖住了{ verdict-columns }的{ $cells }个空格，形成了空洞。
fault-buries-hole = 这个{ $piece }在第{ $column }列的空洞上方加了{ $cells }个砖块。空洞更难打开了。
fault-deep-gap = 这个{ $piece }在第{ $column }列留下了{ $depth }行深的缺口，只有I能填。
fault-deeper-gap = 这个{ $piece }加深了第{ $column }列的缺口，只有I能填。
fault-another-gap = 第{ $column }列也需要I。
fault-stacks-high = 这个{ $piece }把地形堆到了{ $height }行高，而低处还有空间。
fault-no-place-for = 放下这个{ $piece }后，后面的{ $coming }落在哪里都会形成空洞。
fault-narrow-gap = 这个{ $piece }在第{ $column }列留下了窄缺口。能放进去的方块很少，只有{ $pieces }。
fault-narrow-gap-for-i = 这个{ $piece }在第{ $column }列留下了窄缺口，只有I放得进去。
fault-cliff = 这个{ $piece }堆出了高塔。第{ $high }列比第{ $low }列高{ $rows }行，旁边能放的方块很少。
fault-forces-hole = 放下这个{ $piece }后，后面的{ $coming }没有好位置，很可能在{ verdict-columns }形成空洞。
fault-suits-queue-less = 放下这个{ $piece }后，后续方块（{ $pieces }）的好位置变少了。
fault-suits-unseen-less = 这个{ $piece }让下一块的好位置变少了。
fault-misses-perfect-clear = { $pieces ->
    [1] 这一块本可以清空整个场地。
   *[other] 本可以用{ $pieces }块清空整个场地。
    }
fault-misses-t-spin = { verdict-columns }的{ verdict-t-spin }已经就绪，T却放到了别处。
fault-turns-t-wrong = { verdict-columns }的{ verdict-t-spin }已经就绪，T却转错了方向。
fault-delays-t-spin = { verdict-columns }的{ verdict-t-spin }已经就绪，没有理由再等。
fault-blocks-slot = 这个{ $piece }堵住了{ verdict-columns }已经就绪的{ verdict-t-spin }。
fault-misses-clear = 填上{ verdict-columns }本可以消{ verdict-count-lines }。
fault-clears-fewer = 填上{ verdict-columns }本可以消{ verdict-count-lines }。这一步只消了{ $cleared }行。
fault-misses-mend = { verdict-columns }有空洞，这时正该修补。
fault-breaks-back-to-back = 这个{ $piece }只消了{ verdict-count-lines }，又不是T旋，B2B加成因此中断。
fault-small-clear = 这个{ $piece }只消了{ verdict-count-lines }。一次消四行的价值高得多。
fault-small-clear-or-spin = 这个{ $piece }只消了{ verdict-count-lines }。消四或T旋的价值高得多。
fault-spends-t-of-slot = 这个T本可以留着在{ verdict-columns }做{ verdict-t-spin }。
fault-misses-slot = 本来有办法在{ verdict-columns }搭出{ verdict-t-spin }。
fault-wastes-t = 这个T没有做T旋。本可以暂存起来等机会。
fault-wastes-i = 这个I用得太早。第{ $column }列需要它来消四行。
slip-left = 可能是按错了键：偏左了一列。
slip-right = 可能是按错了键：偏右了一列。
slip-rotation = 可能是按错了键：旋转方向不对。
advice-no-hold = 这里不要用暂存。
advice-drop = { $hold ->
    [yes] 使用暂存，把{ $piece }放在{ verdict-columns }。
   *[no] 应把{ $piece }放在{ verdict-columns }。
    }
advice-stand = { $hold ->
    [yes] 使用暂存，把{ $piece }竖着放在{ verdict-columns }。
   *[no] 应把{ $piece }竖着放在{ verdict-columns }。
    }
advice-slide = { $hold ->
    [yes] 使用暂存。软降{ $piece }，再滑入{ verdict-columns }。
   *[no] 应软降{ $piece }，再滑入{ verdict-columns }。
    }
advice-spin = { $hold ->
    [yes] 使用暂存。软降{ $piece }，再转进{ verdict-columns }。
   *[no] 应软降{ $piece }，再转进{ verdict-columns }。
    }
advice-rotate = { $piece }仍放在{ verdict-columns }，但换个朝向。
gain-finishes = 这样就能完成本局。
gain-kills = 这样有望终结本局。
gain-cancels = 这样能抵消{ $rows }行，垃圾行不会升起。
gain-digs = 这样能更快挖到垃圾行。
gain-lines = 这样能消{ verdict-count-lines }。
gain-t-spin = 这样能做出{ verdict-t-spin }。
gain-perfect-clear = 这样能清空整个场地。
gain-opens-hole = 这样能消{ verdict-count-lines }，并打开{ verdict-columns }被盖住的地方。
gain-fills-hole = 这样能填上{ $cells }个被盖住的格子。
gain-starts-perfect-clear = 这是全消的第一步。
gain-builds-slot = 这样能搭出T槽。
gain-room = 这样还有空间撑下去。
gain-no-hole = 这样不会形成空洞。
gain-less-harm = 这样更容易修补。
gain-spares-hole = 这样不会压在空洞上方。
gain-keeps-well = 这样那一列仍然敞开。
gain-keeps-slot = 这样仍能做T旋。
gain-lower = 这样地形更低。
gain-keeps-rows = 这样能把这些行留给更大的消除。
gain-keeps-back-to-back = 这样能保住加成。
gain-saves-piece = 这样能把{ $piece }留到以后用。
gain-flatter = 这样地形更平。
gain-suits-queue = 这样后续方块更好放。
sequel-lines = { verdict-later }，{ $piece }可以消{ verdict-count-lines }。
sequel-t-spin = { verdict-later }，{ $piece }可以做{ verdict-t-spin }。
sequel-perfect-clear = { verdict-later }，{ $piece }可以清空整个场地。
sequel-spins-under = 这会在{ verdict-columns }形成空洞，但后面的{ $piece }可以转进去。
sequel-slides-under = 这会在{ verdict-columns }形成空洞，但后面的{ $piece }可以滑进去。
sequel-uncovers = 这会在{ verdict-columns }形成空洞，但后面的{ $piece }可以把它重新打开。
praise-perfect-clear = 全消！这个{ $piece }清空了场地。
praise-t-spin = 这个T在{ verdict-columns }做出了{ verdict-t-spin }。
praise-four-lines = 这个I一次消了四行。
praise-back-to-back = 还获得了B2B加成。
praise-set-up = 这个{ $piece }在{ verdict-columns }搭出了{ verdict-t-spin }的槽。
praise-fills-hole = 这个{ $piece }填上了{ verdict-columns }被盖住的缺口。
praise-opens-hole = 这个{ $piece }消了{ verdict-count-lines }，并打开了{ verdict-columns }被盖住的地方。
praise-only-move = 这个{ $piece }只有这一个好位置。
reason-misses-finish = { $own ->
   *[yes] 你本可以更早完成。
    [no] 对方本可以更早完成。
    }
reason-misses-kill = { $own ->
   *[yes] 你本可以让对方触顶。
    [no] 对方本可以一击制胜。
    }
reason-takes-garbage = { $own ->
   *[yes] 你本可以消行，却吃下了垃圾行。
    [no] 对方本可以消行，却吃下了垃圾行。
    }
reason-skips-digging = { $own ->
   *[yes] 你在地形很高时没有挖掘。
    [no] 对方在地形很高时没有挖掘。
    }
reason-costly-set-up = { $own ->
   *[yes] 你为T旋付出的代价太大。
    [no] 对方为T旋付出的代价太大。
    }
reason-wastes-surge = { $own ->
   *[yes] 你浪费了蓄力。
    [no] 对方浪费了蓄力。
    }
reason-tops-out = 地形触顶了。
reason-covers-hole = { $own ->
   *[yes] 你留下了空洞。
    [no] 对方留下了空洞。
    }
reason-buries-hole = { $own ->
   *[yes] 你在空洞上方又堆了砖块。
    [no] 对方在空洞上方又堆了砖块。
    }
reason-misses-mend = { $own ->
   *[yes] 你本可以修补空洞。
    [no] 对方本可以修补空洞。
    }
reason-blocks-column =
    { $own ->
       *[yes] 你堵住了消行所需的一列。
        [no] 对方堵住了消行所需的一列。
    }
reason-rough-surface = { $own ->
   *[yes] 你把地形堆得不平。
    [no] 对方把地形堆得不平。
    }
reason-second-well = { $own ->
   *[yes] 你留下了只有I能填的缺口。
    [no] 对方留下了只有I能填的缺口。
    }
reason-stacks-high = { $own ->
   *[yes] 你堆得太高了。
    [no] 对方堆得太高了。
    }
reason-misses-clear = { $own ->
   *[yes] 你本可以消更多行。
    [no] 对方本可以消更多行。
    }
reason-misses-perfect-clear = { $own ->
   *[yes] 你错过了全消。
    [no] 对方错过了全消。
    }
reason-small-clear = { $own ->
   *[yes] 你一次消的行太少。
    [no] 对方一次消的行太少。
    }
reason-breaks-back-to-back = { $own ->
   *[yes] 你失去了B2B加成。
    [no] 对方失去了B2B加成。
    }
reason-misses-t-spin = { $own ->
   *[yes] 你错过了已就绪的T旋。
    [no] 对方错过了已就绪的T旋。
    }
reason-blocks-slot = { $own ->
   *[yes] 你堵住了T旋。
    [no] 对方堵住了T旋。
    }
reason-misses-slot = { $own ->
   *[yes] 你本可以搭出T旋。
    [no] 对方本可以搭出T旋。
    }
reason-wastes-t = { $own ->
   *[yes] 你用掉了T却没做T旋。
    [no] 对方用掉了T却没做T旋。
    }
reason-wastes-i = { $own ->
   *[yes] 你的I用得太早。
    [no] 对方的I用得太早。
    }
reason-suits-queue-less = { $own ->
   *[yes] 你没给后续方块留好位置。
    [no] 对方没给后续方块留好位置。
    }
summary-no-pieces = 没有放置方块。
summary-no-faults = 没有失误。
summary-too-fast = 在这个速度下，每秒点按{ $taps }次怎么放都撑不住，大约需要20次。
summary-once = 这是最大的问题，出现在第{ $first }块。
summary-few = 这是最大的问题，出现在第{ $pieces }块。
summary-often = 这是最大的问题。从第{ $first }块起，共有{ $times }步犯了这个错。
fault-ends-combo = 这个{ $piece }没有消行，连击因此中断。
fault-ends-combo-next = 放下这个{ $piece }后，下一块无法消行，连击会中断。
fault-ends-combo-soon = 放下这个{ $piece }后，后面有一块无法消行，连击会中断。
gain-keeps-combo = 这样能消行，连击得以继续。
console-points-lost = 即使是高手，这一步也会让整局少得约{ $points }分。
console-four-lines-at = 每秒点按{ $taps }次时，I到不了井。达到{ $needed }次就能消四行。
console-graded-at = 评价基准：{ $taps }次/秒
console-retry = 当前为等级{ $level }，每秒点按{ $taps }次。
console-out-of-reach = 以这个等级的速度，方块来不及到达那里。
story-the-player = 玩家
story-spike = { $view ->
    [won] 你靠一波爆发获胜：{ $seconds }秒内{ $rows }行。
    [lost] 你输给了一波爆发：{ $seconds }秒内{ $rows }行。
   *[other] { $winner }靠一波爆发获胜：{ $seconds }秒内{ $rows }行。
    }
story-garbage = { $view ->
    [won] 你赢了：对手吃下{ $risen }行垃圾，挖掉{ $dug }行。
    [lost] 你被垃圾行压垮：吃下{ $risen }行，挖掉{ $dug }行。
   *[other] { $winner }获胜：另一方吃下{ $risen }行垃圾，挖掉{ $dug }行。
    }
story-own-stack = { $view ->
    [won] 你赢了：对手没吃多少垃圾行就触顶了。
    [lost] 你输了，因为自己的方块堆到了顶。
   *[other] { $winner }获胜：另一方没吃多少垃圾行就触顶了。
    }
story-left = { $view ->
    [won] 对手退出了本局，你因此获胜。
    [lost] 你在本局结束前退出了。
   *[other] 另一方退出了本局，{ $winner }因此获胜。
    }
story-pace = { $view ->
    [won] 你更快：每秒{ $more }块，对手{ $less }块。
    [lost] 你更慢：每秒{ $less }块，对手{ $more }块。
   *[other] 胜者更快：每秒{ $more }块，另一方{ $less }块。
    }
story-attack = { $view ->
    [won] 你的攻击更高效：每块{ $more }行，对手{ $less }行。
    [lost] 你的攻击效率低：每块{ $less }行，对手{ $more }行。
   *[other] 胜者的攻击更高效：每块{ $more }行，另一方{ $less }行。
    }
story-turned = { $fault ->
    [garbage] 转折在第{ $piece }块：本可以消行，却让垃圾行升了起来。
    [kill] 转折在第{ $piece }块：错过了制胜的攻击。
    [dig] 转折在第{ $piece }块：当时该挖掘了。
    [hole] 转折在第{ $piece }块：它形成了空洞。
    [buried] 转折在第{ $piece }块：它堵住了向下挖的路。
    [attack] 转折在第{ $piece }块：浪费了一次攻击。
   *[other] 局面从第{ $piece }块的失误起变差。
    }
cost-hesitating = 思考
cost-wasted-keys = 多余按键
cost-slow-dropping = 落块太慢
cost-surplus-pieces = 多余方块
pace-no-loss = 你几乎没有损失时间。
pace-hesitating = 思考最费时间：约{ $seconds }秒。
pace-wasted-keys = 多余按键最费时间：约{ $seconds }秒。
pace-slow-dropping = 落块慢损失最多：约{ $seconds }秒。
pace-surplus-pieces = 多余方块最费时间：约{ $seconds }秒。
remedy-faster-hands = 想再快，就得提高手速。
remedy-hesitating = 看着下一块，在它出现前就选好位置。
remedy-wasted-keys = 学着用更少的按键放置方块。先从{ $piece }练起。
remedy-slow-dropping = 方块一对准落点就硬降。
remedy-surplus-for-lines = 保持低地形，让结束时剩下的砖块尽量少。
remedy-surplus-for-garbage = 别盖住垃圾行的下一个缺口。
