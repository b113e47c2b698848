### Model-translated from English. The terms are in glossary.md.

opener-tki = TKI
opener-tki-about = 用前七块做出T旋消二，并保持低地形。需要I来得早。
opener-perfect-clear-opener = 全消开局
opener-perfect-clear-opener-about = 搭出两堆，中间留出缺口。后续方块通常能填满缺口，清空场地。
opener-dt-cannon = DT炮
opener-dt-cannon-about = 用两包方块搭建。然后做一个T旋消二，再在它下面做T旋消三。
opener-mko = MKO
opener-mko-about = 暂存第一个T，然后在第二包做两个T旋消二。需要J和L来得早。
opener-albatross = 信天翁
opener-albatross-about = 第一包做T旋消二，第二包做T旋消三。需要O来得早。
opener-hachispin = Hachispin
opener-hachispin-about = 第一包做T旋消一，第二包做T旋消三。需要O来得早。
opener-pelican = 鹈鹕
opener-pelican-about = 第一包做T旋消二，第二包再做一个。
opener-mr-t-spin-s-std = Mr. T-Spin STD
opener-mr-t-spin-s-std-about = 三包各做一个T旋：依次消一、消三、消二。需要S、Z和O来得早。
opener-bt-cannon = BT炮
opener-bt-cannon-about = 先做T旋消二，再在旁边一列做T旋消三。
opener-c-spin = C-spin
opener-c-spin-about = 用L和J搭出C形，然后在里面做T旋消三和T旋消二。
opener-grace-system = Grace System
opener-grace-system-about = 用六块搭一个长方形，把T留在暂存里。再填满旁边的正方形，完成全消。
opener-single-double-pc = SDPC
opener-single-double-pc-about = 先做T旋消一和T旋消二。第三包通常就能全消。
opener-stickspin = Stickspin
opener-stickspin-about = 第一包做T旋消一，之后两包各做一个T旋消二。
opener-gamushiro = Gamushiro
opener-gamushiro-about = 暂存第一个L，在第二包做T旋消三。任何第一包都能搭出它或它的镜像。
opener-honey-cup = 蜂蜜炮
opener-honey-cup-about = 暂存第一个J，在第二包做T旋消三。第三包常常能全消。
opener-mountainous-stacking-2 = 山岳炮2号
opener-mountainous-stacking-2-about = 暂存第一个L，在第二包做T旋消三。任何第一包都能搭出它或它的镜像。
opener-stray-cannon = 迷走炮
opener-stray-cannon-about = 暂存第一个S，在第二包做T旋消三。
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = 把I和J平放，然后在它们上面做T旋消二，第一包内即可完成。
stage-build = 搭建
stage-t-spin = { $lines ->
    [1] T旋消一
    [2] T旋消二
   *[3] T旋消三
    }
stage-perfect-clear = 全消
drill-follow-outlines = 把每个方块放到它的轮廓上。方块来得太早时，按{ $hold }暂存。
drill-from-memory = 凭记忆搭出定式的这一部分。
drill-spare-piece = 有一个{ $piece }暂时用不上。
drill-ends-with-t-spin = 最后做一个{ verdict-t-spin }。
drill-ends-with-perfect-clear = 最后完成全消。
drill-spin-now = T槽已就绪。把T转进去，做出{ verdict-t-spin }。
drill-find-perfect-clear = 想办法用这些方块消掉所有砖块。
drill-follow-perfect-clear = 把每个方块放到轮廓上，消掉所有砖块。有些轮廓要消行后才出现。
drill-try-a-hint = 提示会显示下一块该放哪里。
drill-made-t-spin = 你做出了{ verdict-t-spin }。
drill-made-perfect-clear = 你完成了全消。
drill-own-way = 按你自己的思路继续。
drill-one-way-on = 轮廓显示了用这些方块继续的一种方法。
drill-choose-opener = 搭出任意一种你会的定式。这一包能搭成{ $count }种。
drill-possible-openers = 这一包可以搭{ $openers }。
drill-clear-with-ten = 在十块以内完成全消。
drill-new-bag = 现在开始新的一包。
drill-left-in-bag = 开始时这一包还剩{ $count }块。
drill-stay-in-four-rows = 不要超出最下面四行，并让空格连成一片。
drill-new-run = 新一轮
drill-perfect-clears = 全消次数
drill-in-a-row = 连续
drill-best-run = 最长连续
