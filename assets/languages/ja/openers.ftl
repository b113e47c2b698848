### Model-translated from English. The terms are in glossary.md.

opener-tki = 開幕TSD
opener-tki-about = 最初の7ミノでTスピンダブルを打ち、地形を低く保ちます。Iが早く来る必要があります。
opener-perfect-clear-opener = 開幕パフェ積み
opener-perfect-clear-opener-about = すき間をはさんで2つのかたまりを組みます。たいていは続くミノですき間を埋めて、すべて消せます。
opener-dt-cannon = DT砲
opener-dt-cannon-about = 2巡分のミノで組みます。Tスピンダブルの後、その下でTスピントリプルを打ちます。
opener-mko = MKO積み
opener-mko-about = 最初のTをホールドし、2巡目にTスピンダブルを2回打ちます。JとLが早く来る必要があります。
opener-albatross = アルバトロス
opener-albatross-about = 1巡目にTスピンダブル、2巡目にTスピントリプルを打ちます。Oが早く来る必要があります。
opener-hachispin = にはち砲
opener-hachispin-about = 1巡目にTスピンシングル、2巡目にTスピントリプルを打ちます。Oが早く来る必要があります。
opener-pelican = ペリカン
opener-pelican-about = 1巡目と2巡目に、Tスピンダブルを1回ずつ打ちます。
opener-mr-t-spin-s-std = Mr. T-Spin's STD
opener-mr-t-spin-s-std-about = 3巡でTスピンをシングル、トリプル、ダブルの順に打ちます。S、Z、Oが早く来る必要があります。
opener-bt-cannon = BT砲
opener-bt-cannon-about = Tスピンダブルの後、その1列横でTスピントリプルを打ちます。
opener-c-spin = Cスピン
opener-c-spin-about = LとJでCの形を組み、その中でTスピントリプルとTスピンダブルを打ちます。
opener-grace-system = グレースシステム
opener-grace-system-about = Tをホールドし、6ミノで箱を組みます。その横の正方形を埋めるとパフェになります。
opener-single-double-pc = SDパフェ
opener-single-double-pc-about = TスピンシングルとTスピンダブルを打ちます。たいていは3巡目でパフェを取れます。
opener-stickspin = Stickspin
opener-stickspin-about = 1巡目にTスピンシングル、続く2巡でTスピンダブルを1回ずつ打ちます。
opener-gamushiro = ガムシロ積み
opener-gamushiro-about = 最初のLをホールドし、2巡目にTスピントリプルを打ちます。左右反転も使えば、どんな1巡目でも組めます。
opener-honey-cup = はちみつ砲
opener-honey-cup-about = 最初のJをホールドし、2巡目にTスピントリプルを打ちます。3巡目はパフェを取れることが多いです。
opener-mountainous-stacking-2 = 山岳積み2号
opener-mountainous-stacking-2-about = 最初のLをホールドし、2巡目にTスピントリプルを打ちます。左右反転も使えば、どんな1巡目でも組めます。
opener-stray-cannon = 迷走砲
opener-stray-cannon-about = 最初のSをホールドし、2巡目にTスピントリプルを打ちます。
opener-ajanba-tsd = Ajanba
opener-ajanba-tsd-about = IとJを横向きに置き、その上で1巡目のうちにTスピンダブルを打ちます。
stage-build = 土台
stage-t-spin = { $lines ->
    [1] Tスピンシングル
    [2] Tスピンダブル
   *[3] Tスピントリプル
    }
stage-perfect-clear = パフェ
drill-follow-outlines = ミノをガイドに合わせて置きましょう。早く来すぎたミノは{ $hold }でホールドします。
drill-from-memory = テンプレのこの部分を、思い出しながら組みましょう。
drill-spare-piece = { $piece }を1個、まだ使わずに残します。
drill-ends-with-t-spin = 最後は{ verdict-t-spin }です。
drill-ends-with-perfect-clear = 最後はパフェです。
drill-spin-now = Tスロットができました。Tを回し入れて{ verdict-t-spin }を決めましょう。
drill-find-perfect-clear = このミノでブロックをすべて消す方法を探しましょう。
drill-follow-perfect-clear = ミノをガイドに合わせて置き、すべて消しましょう。ラインが消えてから現れるガイドもあります。
drill-try-a-hint = ヒントで次のミノの置き場所がわかります。
drill-made-t-spin = { verdict-t-spin }が決まりました。
drill-made-perfect-clear = パフェが決まりました。
drill-own-way = この先は自由に続けましょう。
drill-one-way-on = ガイドは、このミノ順での続け方の一例です。
drill-choose-opener = 知っているテンプレを組みましょう。このミノ順では{ $count }種類が組めます。
drill-possible-openers = このミノ順なら{ $openers }が組めます。
drill-clear-with-ten = 10ミノ以内でブロックをすべて消しましょう。
drill-new-bag = 7種1巡の最初からです。
drill-left-in-bag = 開始時、この巡の残りは{ $count }ミノです。
drill-stay-in-four-rows = 下から4段に収め、空きマスを分断しないようにしましょう。
drill-new-run = 最初から
drill-perfect-clears = パフェ回数
drill-in-a-row = 連続
drill-best-run = 最高記録
