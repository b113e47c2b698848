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
modes-cpu-speed = 1秒に{ $speed }個のミノを置きます。
modes-practice-note = 手戻しとヒント
modes-zen-note = 負けなし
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
modes-other-speed-about = この速さでの勝利は別に数えます。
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
cpu-skill =
    { $level ->
        [1] 先を読まず、よくミスをします。
        [2] 1手先を読みます。
        [3] ホールドを使います。
        [4] 積み上げて4ライン消しを狙います。
        [5] 屋根の下にミノを差し込みます。
        [6] Tスピンを狙います。
        [7] 大技を続けて決めます。
        [8] めったにミスをしません。
        [9] 5手先を読みます。
        [10] 置きミスをしません。
        [11] レベル10より正確に盤面を判断します。
        [12] レベル11より深く考えます。
       *[13] 全力で戦います。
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
