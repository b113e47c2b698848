### Model-translated from English. The terms are in glossary.md.

modes-for-points = スコアアタック
modes-against-the-clock = タイムアタック
modes-free-play = フリープレイ
modes-against-a-rival = ライバルと勝負
modes-finesse = 最適化
modes-invaders = インベーダー
modes-race = 友だちと競争
modes-two-players-about = このパソコン1台、または2台で友だちと対戦します。
modes-finesse-about = 最少のキー入力でミノを置く練習です。これを最適化と呼びます。
modes-invaders-about = インベーダーの短いショーです。自動で進みます。
modes-race-about = 友だちと同じ数字（シード）を入力すると、同じ順番でミノが出ます。記録には残りません。
modes-practice-note = 待ったとヒント
modes-zen-note = 窒息なし
modes-two-players-note = 友だちと2人で
modes-finesse-note = 入力を減らそう
modes-invaders-note = 見て楽しむ
modes-race-note = 同じミノ順で
modes-own-rules = 自分のルールで
modes-fewest-pieces = 最少{ $count }ミノ
modes-set-rules = ルールを選ぶ
modes-watch = 見る
modes-change-length = 長さを変更
modes-change-level = レベルを変更
modes-change-speed = 速さを変更
modes-speed = 速さ { $speed }
modes-other-speed-about = この速さでの勝利は別集計です。
modes-options = オプション
modes-next-option = 次の項目
seed-title = シードを入力
seed-placeholder = シードなし：毎回違うミノ順
seed-about = シードは好きな数字です。シードとモードが同じなら、同じ順番でミノが出ます。
seed-only-digits = シードには数字だけを使ってください。
seed-chosen = シード { $seed }
seed-not-ranked = 記録対象外
seed-erase = シードを消す
seed-stray-digit = シードは「友だちと競争」で入力できます
rival-name =
    { $level ->
        [1] ポミ
        [2] ボブ
        [3] キビ
        [4] ドゥロ
        [5] ニロ
        [6] タヴィ
        [7] ラコ
        [8] ルミ
        [9] セヌ
        [10] ヴェクサ
        [11] オリン
        [12] ザールー
       *[13] オムラ
    }
rival-style =
    { $level ->
        [1] { $name }は先を読まず、よく置きミスをします。
        [2] { $name }は小さく消して、地形を低く保ちます。
        [3] { $name }はホールドを使い、4ライン消しを狙います。
        [4] { $name }は2手先を読んで4ライン消しをします。
        [5] { $name }は屋根の下にミノを差し込みます。
        [6] { $name }はTスピンを組む最初のライバルです。
        [7] { $name }は大技を続けて決めます。
        [8] { $name }の置きミスは100個に1個未満です。
        [9] { $name }はネクスト5個をすべて読みます。
        [10] { $name }は置きミスをしません。
        [11] { $name }は勝てる盤面を学習しています。
        [12] { $name }はさらに速く、深く考えます。
       *[13] { $name }はCPUの全力で戦います。
    }
rivals-choose = ライバルを選ぶ
rivals-beaten = このライバルには勝利済み
rivals-next = 次のライバル
rivals-not-beaten = 未勝利
rivals-speed = 1秒に{ $speed }個
rivals-matches = { $won }勝{ $lost }敗
rivals-other-speed = 通常の速さではないため、勝ってもメダルはもらえません。
medal-won =
    { $medal ->
        [bronze] 銅メダル
        [silver] 銀メダル
       *[gold] 金メダル
    }
medal-all-won = 金メダル獲得済み
medal-for-points =
    { $medal ->
        [bronze] 銅：{ $count }点
        [silver] 銀：{ $count }点
       *[gold] 金：{ $count }点
    }
medal-for-time =
    { $medal ->
        [bronze] 銅：{ $time }未満
        [silver] 銀：{ $time }未満
       *[gold] 金：{ $time }未満
    }
medal-for-lasting =
    { $medal ->
        [bronze] 銅：{ $time }生き残る
        [silver] 銀：{ $time }生き残る
       *[gold] 金：{ $time }生き残る
    }
medal-for-grade =
    { $medal ->
        [bronze] 銅：段位{ $grade }
        [silver] 銀：段位{ $grade }
       *[gold] 金：段位{ $grade }
    }
medal-for-beating =
    { $medal ->
        [bronze] 銅：{ $name }に勝つ
        [silver] 銀：{ $name }に勝つ
       *[gold] 金：{ $name }に勝つ
    }
versus-same-keyboard = この1台で
versus-same-keyboard-about = キーボードやゲームパッドで一緒に遊びます。
versus-host = ホスト
versus-host-about = 別のパソコンの友だちに送るコードを作ります。
versus-join = 参加
versus-join-about = 友だちから届いたコードを入力するか貼り付けます。
versus-rounds = 先取数
versus-handicap = ハンデ
versus-name = 名前
versus-handling = 操作感
versus-no-handicap = なし
versus-handicap-steps = { $player }Pに+{ $steps }
versus-own-handling = DAS { $das } · ARR { $arr }
versus-usual-handling = 設定と同じ
versus-rounds-help = この数のラウンドを先に取ると試合に勝ちます。CPU戦にも適用されます。
versus-handicap-help = 弱い側の送るおじゃまが増え、もう一方の送るおじゃまが減ります。
versus-first-name-help = 左側のプレイヤーの名前です。ホストや参加のときの名前にもなります。
versus-second-name-help = 1台で遊ぶときの、右側のプレイヤーの名前です。
versus-handling-help = 1台で遊ぶときに、このプレイヤーのミノが長押しで動く速さです。
versus-match = 試合
versus-garbage = ラインを消して相手に灰色のおじゃまを送ります。相手を上まで押し上げれば勝ちです。
versus-where = 遊ぶ場所
