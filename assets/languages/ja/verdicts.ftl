### Model-translated from English. The terms are in glossary.md.

verdict-columns = { $columns }列目
verdict-t-spin = { $lines ->
    [1] Tスピンシングル
    [2] Tスピンダブル
   *[3] Tスピントリプル
    }
verdict-count-lines = { $count }ライン
verdict-later = { $later ->
    [1] 次の手で
   *[other] その{ $later }手後に
    }
verdict-range = { $first }～{ $last }
verdict-list = { $first }、{ $second }
verdict-list-end = { $first }、{ $last }
grade-best = 最善手
grade-good = 好手
grade-inaccuracy = 疑問手
grade-mistake = 悪手
grade-blunder = 大悪手
worth-best = 同じく最善
worth-good = ほぼ同等
worth-inaccuracy = やや劣る
worth-mistake = 劣る
worth-blunder = 大きく劣る
fault-misses-finish = { verdict-columns }に置けば、あと1手で目標達成でした。
fault-misses-kill = 相手の余裕はあと{ $room }段だけで、{ $rows }段の攻撃が打てる状態でした。
fault-takes-garbage = この{ $piece }は何も消さないため、おじゃまが{ $rows }段せり上がり、高さが{ $height }段になります。消せる手がありました。
fault-skips-digging = 高さ{ $height }段では掘るべき場面でした。続くミノでおじゃまを{ $rows }段消せました。
fault-attacks-too-soon = この{ $piece }は攻撃を狙う手ですが、高さ{ $height }段では掘るべき場面でした。
fault-slows-digging = この{ $piece }の後は、おじゃままで掘るのに余計な手数がかかります。
fault-costly-set-up = この{ $piece }は続くTスピンに役立ちますが、{ verdict-columns }にふさがれたマスが{ $cells }個残ります。
fault-roof-for-single = この{ $piece }は、1ラインしか消せないTスピンのために{ verdict-columns }をふさぎます。手間に見合いません。
fault-wastes-surge = この{ $piece }でBtBが切れます。{ $rows }段のサージは何も相殺せず、倒すにも足りません。
fault-buries-garbage = この{ $piece }は、{ $column }列目のおじゃまの穴の上にブロックを{ $cells }個積みます。掘るのが遅くなります。
fault-garbage-tops-out = この{ $piece }はラインを消さないため、おじゃまが{ $rows }段せり上がり、上まで届いてしまいます。
fault-over-the-top = この{ $piece }は盤面の上にはみ出し、ゲームオーバーになります。
fault-blocks-entry = この{ $piece }はミノの出現位置をふさぎ、ゲームオーバーになります。
fault-room-runs-out = この{ $piece }の後は、あと{ $pieces }個しか置けずに上まで届いてしまいます。
fault-blocks-well = この{ $piece }は{ $column }列目をふさぎます。その列さえ埋めれば{ $rows }段消せる形でした。
fault-covers-hole = この{ $piece }は{ verdict-columns }の空きマスを{ $cells }個ふさぎ、穴を作ります。
fault-buries-hole = この{ $piece }は、{ $column }列目の穴の上にブロックを{ $cells }個積みます。穴を掘り返しにくくなります。
fault-deep-gap = この{ $piece }は、{ $column }列目に深さ{ $depth }段のすき間を残します。Iでしか埋められません。
fault-deeper-gap = この{ $piece }は、{ $column }列目のすき間をさらに深くします。Iでしか埋められません。
fault-another-gap = { $column }列目にもIが必要です。
fault-stacks-high = この{ $piece }で高さが{ $height }段になります。もっと低い所に置けます。
fault-no-place-for = この{ $piece }の後は、後続の{ $coming }をどこに落としても穴ができます。
fault-narrow-gap = この{ $piece }は、{ $column }列目に狭いすき間を残します。合うミノは{ $pieces }だけです。
fault-narrow-gap-for-i = この{ $piece }は、{ $column }列目に狭いすき間を残します。合うのはIだけです。
fault-cliff = この{ $piece }で塔ができます。{ $high }列目が{ $low }列目より{ $rows }段高くなり、横に置けるミノが限られます。
fault-forces-hole = この{ $piece }の後は、後続の{ $coming }に良い置き場所がありません。おそらく{ verdict-columns }に穴ができます。
fault-suits-queue-less = この{ $piece }の後は、ネクスト（{ $pieces }）の良い置き場所が減ります。
fault-suits-unseen-less = この{ $piece }で、次のミノの良い置き場所が減ります。
fault-misses-perfect-clear = { $pieces ->
    [1] このミノで
   *[other] { $pieces }手で
    }盤面をすべて消せました。
fault-misses-t-spin = { verdict-columns }で{ verdict-t-spin }が打てたのに、Tを別の場所に置いています。
fault-turns-t-wrong = { verdict-columns }で{ verdict-t-spin }が打てたのに、Tが違う向きで入っています。
fault-delays-t-spin = { verdict-columns }で{ verdict-t-spin }が打てました。待つ理由はありませんでした。
fault-blocks-slot = この{ $piece }は、{ verdict-columns }にできていた{ verdict-t-spin }の形をふさぎます。
fault-misses-clear = { verdict-columns }を埋めれば{ verdict-count-lines }消せました。
fault-clears-fewer = { verdict-columns }を埋めれば{ verdict-count-lines }消せました。この手では{ $cleared }ラインだけです。
fault-misses-mend = { verdict-columns }に穴があり、ここが直すチャンスでした。
fault-breaks-back-to-back = この{ $piece }はTスピンなしで{ verdict-count-lines }消すだけなので、BtBボーナスが切れます。
fault-small-clear = この{ $piece }は{ verdict-count-lines }しか消しません。4ライン消しのほうがずっと得です。
fault-small-clear-or-spin = この{ $piece }は{ verdict-count-lines }しか消しません。4ライン消しやTスピンのほうがずっと得です。
fault-spends-t-of-slot = このTは、{ verdict-columns }の{ verdict-t-spin }用に取っておけました。
fault-misses-slot = { verdict-columns }に{ verdict-t-spin }を組む手がありました。
fault-wastes-t = このTはTスピンになりません。Tスピン用にホールドしておけました。
fault-wastes-i = このIは使うのが早すぎます。{ $column }列目で4ライン消すのに必要です。
slip-left = 操作ミスかもしれません。1列左にずれています。
slip-right = 操作ミスかもしれません。1列右にずれています。
slip-rotation = 操作ミスかもしれません。回転の向きが違います。
advice-no-hold = ここはホールドしない場面です。
advice-drop = { $hold ->
    [yes] ホールドして、{ $piece }を{ verdict-columns }に置きましょう。
   *[no] 代わりに{ $piece }を{ verdict-columns }に置きましょう。
    }
advice-stand = { $hold ->
    [yes] ホールドして、{ $piece }を{ verdict-columns }に立てましょう。
   *[no] 代わりに{ $piece }を{ verdict-columns }に立てましょう。
    }
advice-slide = { $hold ->
    [yes] ホールドして、{ $piece }を下ろしてから{ verdict-columns }に差し込みましょう。
   *[no] 代わりに{ $piece }を下ろしてから{ verdict-columns }に差し込みましょう。
    }
advice-spin = { $hold ->
    [yes] ホールドして、{ $piece }を下ろしてから{ verdict-columns }に回し入れましょう。
   *[no] 代わりに{ $piece }を下ろしてから{ verdict-columns }に回し入れましょう。
    }
advice-rotate = 同じ{ verdict-columns }に、{ $piece }の向きを変えて置きましょう。
gain-finishes = それでゲームクリアです。
gain-kills = それでラウンドが決まる可能性があります。
gain-cancels = { $rows }段を相殺でき、おじゃまはせり上がりません。
gain-digs = おじゃまに早く届きます。
gain-lines = { verdict-count-lines }消せます。
gain-t-spin = { verdict-t-spin }になります。
gain-perfect-clear = 盤面をすべて消せます。
gain-opens-hole = { verdict-count-lines }消えて、{ verdict-columns }の穴のふたが外れます。
gain-fills-hole = ふさがれたマスを{ $cells }個埋められます。
gain-starts-perfect-clear = それがパーフェクトクリアへの1手目です。
gain-builds-slot = Tスピンの形ができます。
gain-room = プレイを続ける余地が残ります。
gain-no-hole = それなら穴ができません。
gain-less-harm = そのほうが直しやすい形です。
gain-spares-hole = 穴の上に何も積まずに済みます。
gain-keeps-well = 列を空けたままにできます。
gain-keeps-slot = Tスピンの形を残せます。
gain-lower = 地形を低く保てます。
gain-keeps-rows = もっと大きく消すために段を残せます。
gain-keeps-back-to-back = ボーナスを維持できます。
gain-saves-piece = { $piece }を温存できます。
gain-flatter = 地形をより平らに保てます。
gain-suits-queue = 続くミノが置きやすくなります。
sequel-lines = { verdict-later }、{ $piece }で{ verdict-count-lines }消せます。
sequel-t-spin = { verdict-later }、{ $piece }で{ verdict-t-spin }が打てます。
sequel-perfect-clear = { verdict-later }、{ $piece }で盤面をすべて消せます。
sequel-spins-under = { verdict-columns }に穴ができますが、後続の{ $piece }を回し入れられます。
sequel-slides-under = { verdict-columns }に穴ができますが、後続の{ $piece }を差し込めます。
sequel-uncovers = { verdict-columns }に穴ができますが、後続の{ $piece }でまた開けられます。
praise-perfect-clear = パーフェクトクリア！この{ $piece }で盤面が空になります。
praise-t-spin = このTは{ verdict-columns }で{ verdict-t-spin }を決めています。
praise-four-lines = このIは4ラインを一度に消しています。
praise-back-to-back = BtBボーナスも付きます。
praise-set-up = この{ $piece }で、{ verdict-columns }に{ verdict-t-spin }の形ができます。
praise-fills-hole = この{ $piece }は、{ verdict-columns }のふさがれたすき間を埋めています。
praise-opens-hole = この{ $piece }は{ verdict-count-lines }消して、{ verdict-columns }の穴のふたを外しています。
praise-only-move = この{ $piece }の良い置き場所はここだけです。
reason-misses-finish = { $own ->
   *[yes] もっと早くクリアできました。
    [no] 相手はもっと早くクリアできました。
    }
reason-misses-kill = { $own ->
   *[yes] 相手を倒すチャンスがありました。
    [no] 相手はとどめを刺すチャンスを逃しました。
    }
reason-takes-garbage = { $own ->
   *[yes] 消せる手があるのに、おじゃまを受けました。
    [no] 相手は消せる手があるのに、おじゃまを受けました。
    }
reason-skips-digging = { $own ->
   *[yes] 地形が高いのに掘りませんでした。
    [no] 相手は地形が高いのに掘りませんでした。
    }
reason-costly-set-up = { $own ->
   *[yes] Tスピンのために無理をしすぎました。
    [no] 相手はTスピンのために無理をしすぎました。
    }
reason-wastes-surge = { $own ->
   *[yes] サージを無駄にしました。
    [no] 相手はサージを無駄にしました。
    }
reason-tops-out = 上まで積み上がりました。
reason-covers-hole = { $own ->
   *[yes] 穴を作りました。
    [no] 相手は穴を作りました。
    }
reason-buries-hole = { $own ->
   *[yes] 穴の上にさらに積みました。
    [no] 相手は穴の上にさらに積みました。
    }
reason-misses-mend = { $own ->
   *[yes] 穴を直すチャンスを逃しました。
    [no] 相手は穴を直すチャンスを逃しました。
    }
reason-blocks-column =
    { $own ->
       *[yes] ライン消去に必要な列をふさぎました。
        [no] 相手はライン消去に必要な列をふさぎました。
    }
reason-rough-surface = { $own ->
   *[yes] 地形をでこぼこにしました。
    [no] 相手は地形をでこぼこにしました。
    }
reason-second-well = { $own ->
   *[yes] Iでしか埋まらないすき間を残しました。
    [no] 相手はIでしか埋まらないすき間を残しました。
    }
reason-stacks-high = { $own ->
   *[yes] 高く積みすぎました。
    [no] 相手は高く積みすぎました。
    }
reason-misses-clear = { $own ->
   *[yes] もっと多くのラインを消せたはずです。
    [no] 相手はもっと多くのラインを消せたはずです。
    }
reason-misses-perfect-clear = { $own ->
   *[yes] パーフェクトクリアを見逃しました。
    [no] 相手はパーフェクトクリアを見逃しました。
    }
reason-small-clear = { $own ->
   *[yes] 一度に消すラインが少なすぎました。
    [no] 相手は一度に消すラインが少なすぎました。
    }
reason-breaks-back-to-back = { $own ->
   *[yes] BtBを切ってしまいました。
    [no] 相手はBtBを切ってしまいました。
    }
reason-misses-t-spin = { $own ->
   *[yes] 打てるTスピンを見逃しました。
    [no] 相手は打てるTスピンを見逃しました。
    }
reason-blocks-slot = { $own ->
   *[yes] Tスピンの形をふさぎました。
    [no] 相手はTスピンの形をふさぎました。
    }
reason-misses-slot = { $own ->
   *[yes] Tスピンを組めたはずです。
    [no] 相手はTスピンを組めたはずです。
    }
reason-wastes-t = { $own ->
   *[yes] TをTスピン以外に使いました。
    [no] 相手はTをTスピン以外に使いました。
    }
reason-wastes-i = { $own ->
   *[yes] Iを使うのが早すぎました。
    [no] 相手はIを使うのが早すぎました。
    }
reason-suits-queue-less = { $own ->
   *[yes] 続くミノの良い置き場所を残しませんでした。
    [no] 相手は続くミノの良い置き場所を残しませんでした。
    }
summary-no-pieces = ミノを置いていません。
summary-no-faults = ミスはありませんでした。
summary-too-fast = この速度では、毎秒{ $taps }連打だとどう置いても続きません。約20連打が必要です。
summary-once = これが最大の問題でした（{ $first }手目）。
summary-few = これが最大の問題でした（{ $pieces }手目）。
summary-often = これが最大の問題でした（{ $first }手目以降、計{ $times }回）。
fault-ends-combo = この{ $piece }はラインを消さないため、RENが切れます。
fault-ends-combo-next = この{ $piece }の後は、次のミノでラインを消せず、RENが切れます。
fault-ends-combo-soon = この{ $piece }の後は、後続のミノでラインを消せなくなり、RENが切れます。
gain-keeps-combo = ラインが消えて、RENを続けられます。
console-points-lost = 上級者がこの手を打つと、ゲーム全体で約{ $points }点の損になります。
console-four-lines-at = 毎秒{ $taps }連打では、Iが縦穴に届きません。{ $needed }連打なら4ライン消せます。
console-graded-at = 毎秒{ $taps }連打で評価
console-retry = レベル{ $level }、毎秒{ $taps }連打の場面です。
console-out-of-reach = このレベルの速さでは、そこまでミノが届きません。
story-the-player = プレイヤー
story-spike = { $view ->
    [won] { $seconds }秒で{ $rows }段の集中攻撃を決めて勝ちました。
    [lost] { $seconds }秒で{ $rows }段の集中攻撃を受けて負けました。
   *[other] { $winner }が{ $seconds }秒で{ $rows }段の集中攻撃を決めて勝ちました。
    }
story-garbage = { $view ->
    [won] あなたの勝ちです。相手はおじゃまを{ $risen }段受け、{ $dug }段掘りました。
    [lost] おじゃまに押されて負けました。{ $risen }段受け、{ $dug }段掘りました。
   *[other] { $winner }の勝ちです。負けた側はおじゃまを{ $risen }段受け、{ $dug }段掘りました。
    }
story-own-stack = { $view ->
    [won] あなたの勝ちです。相手はおじゃまが少ないまま窒息しました。
    [lost] 自分のミノが上まで積み上がって負けました。
   *[other] { $winner }の勝ちです。負けた側はおじゃまが少ないまま窒息しました。
    }
story-left = { $view ->
    [won] 相手がラウンドから退出したため、あなたの勝ちです。
    [lost] ラウンドの途中で退出しました。
   *[other] もう一方がラウンドから退出したため、{ $winner }の勝ちです。
    }
story-pace = { $view ->
    [won] 速さで上回りました。毎秒{ $more }ミノ、相手は{ $less }ミノです。
    [lost] 速さで劣りました。毎秒{ $less }ミノ、相手は{ $more }ミノです。
   *[other] 勝者が速さで上回りました。毎秒{ $more }ミノ、敗者は{ $less }ミノです。
    }
story-attack = { $view ->
    [won] 火力で上回りました。1ミノあたり{ $more }段に対し、相手は{ $less }段です。
    [lost] 火力で劣りました。1ミノあたり{ $less }段に対し、相手は{ $more }段です。
   *[other] 勝者が火力で上回りました。1ミノあたり{ $more }段に対し、敗者は{ $less }段です。
    }
story-turned = { $fault ->
    [garbage] 崩れ始めたのは{ $piece }手目です。消せる手があるのに、おじゃまがせり上がりました。
    [kill] 崩れ始めたのは{ $piece }手目です。とどめの攻撃を逃しました。
    [dig] 崩れ始めたのは{ $piece }手目です。掘るべき場面でした。
    [hole] 崩れ始めたのは{ $piece }手目です。穴ができました。
    [buried] 崩れ始めたのは{ $piece }手目です。掘り進む道をふさぎました。
    [attack] 崩れ始めたのは{ $piece }手目です。攻撃が無駄になりました。
   *[other] { $piece }手目のミスから崩れ始めました。
    }
cost-hesitating = 思考
cost-wasted-keys = 余分な入力
cost-slow-dropping = 遅いドロップ
cost-surplus-pieces = 余分なミノ
pace-no-loss = タイムロスはほとんどありません。
pace-hesitating = 最大のロスは思考時間で、約{ $seconds }秒です。
pace-wasted-keys = 最大のロスは余分な入力で、約{ $seconds }秒です。
pace-slow-dropping = 最大のロスは遅いドロップで、約{ $seconds }秒です。
pace-surplus-pieces = 最大のロスは余分なミノで、約{ $seconds }秒です。
remedy-faster-hands = さらに縮めるには、キーをもっと速く押しましょう。
remedy-hesitating = ネクストを見て、ミノが出る前に置き場所を決めましょう。
remedy-wasted-keys = 少ない入力で置く方法を覚えましょう。まずは{ $piece }からです。
remedy-slow-dropping = ミノが置き場所の真上に来たら、すぐハードドロップしましょう。
remedy-surplus-for-lines = 最後にブロックがあまり残らないよう、低く積みましょう。
remedy-surplus-for-garbage = おじゃまの次のすき間をふさがないようにしましょう。
