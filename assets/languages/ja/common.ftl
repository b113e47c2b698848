### Model-translated from English. The terms are in glossary.md.

language-name = 日本語
thousands-separator = ,
decimal-separator = .
number = { $number }
percent = { $number }%
seconds = { $number }秒
date-and-time = { $year }/{ $month }/{ $day } { $hour }:{ $minute }
no-date = 日付なし
two-sentences = { $first }{ $second }
two-items = { $first } · { $second }
milliseconds = { $number } ms
date =
    { $year }年{ $month ->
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
count-lines = { $count }ライン
count-rows = { $count }段
count-wins = { $count }勝
level-number = レベル{ $level }
back = 戻る
cancel = やめる
close = 閉じる
done = 完了
on = オン
off = オフ
hint-choose = 選択
hint-select = 決定
hint-more = その他
hint-move = 移動
hint-rotate = 回転
hint-half-turn = 180°
hint-type = 入力
hint-erase = 消す
hint-type-number = 数値を入力
hint-type-time = msなら100、フレームなら6fと入力
typing-needs-number = 数値を入力
typing-needs-time = 100や6.5fのように入力
typing-most = 最大は{ $most }です
typing-most-millis = 最大は{ $most } msです
typing-rounded = 整数に丸めました
typing-too-long = { $most }文字までです
action-left = 左
action-right = 右
action-soft-drop = ソフトドロップ
action-hard-drop = ハードドロップ
action-rotate-right = 右回転
action-rotate-left = 左回転
action-rotate-180 = 180°回転
action-hold = ホールド
action-of-player = { $action }（{ $player }P）
shortcut-pause = ポーズ
shortcut-restart = リスタート
shortcut-mute = 消音
shortcut-full-screen = 全画面
shortcut-undo = 戻す
shortcut-redo = 進める
shortcut-hint = ヒント
shortcut-analysis = 解析
shortcut-set-queue = ネクスト指定
shortcut-add-garbage = おじゃま追加
shortcut-solve = ソルバー
shortcut-mirror = 左右反転
shortcut-copy = コピー
shortcut-paste = 貼り付け
shortcut-review = 振り返り
shortcut-take-over = ここからプレイ
shortcut-play-this-game = 同じミノ順で遊ぶ
shortcut-keep-the-rules = ルールを保存
key-space = Space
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
key-stick = スティック
sound-on = サウンド オン
sound-off = サウンド オフ
pad-unplugged = パッドが外れました
mode-classic = クラシック
mode-marathon = マラソン
mode-sprint = スプリント
mode-ultra = ウルトラ
mode-dig = 掘り
mode-shortris = Shortris
mode-practice = 練習
mode-zen = 禅
mode-versus = 対戦
mode-retro = レトロ
mode-master = マスター
mode-survival = サバイバル
mode-custom = カスタム
mode-with-length = { $mode } { $length }
mode-endless = エンドレス{ $mode }
length-endless = エンドレス
two-players = 2人対戦
about-classic = ゲームオーバーまで続きます。10ラインごとに加速し、ライン消去でのみ得点します。
about-marathon = 速くなる中で{ $count }ライン消します。TスピンやRENで得点アップ。
about-marathon-endless = 加速しながらゲームオーバーまで続きます。TスピンやRENで得点アップ。
about-sprint = { $count }ラインをできるだけ速く消しましょう。
about-ultra = 2分間でできるだけ高い得点を狙いましょう。
about-dig = 灰色のおじゃま{ $count }段をできるだけ速く消します。各段に穴が1つあります。
about-shortris = とてもシンプルなゲーム。4色だけで、ホールドもネクスト表示もありません。
about-practice = 手を戻したりヒントを見たりできます。好きな盤面も作れます。
about-zen = 自分のペースで好きなだけ遊べます。ゲームオーバーはありません。
about-versus = ラインを消してCPUに灰色のおじゃまを送ります。相手を上まで押し上げれば勝ちです。
about-retro = 1989年の家庭用版のルールを再現。ホールド、ゴースト、ハードドロップはありません。
about-master = 最高速で200ライン消します。20ラインごとに段位が1つ、速ければ2つ上がります。
about-survival = 灰色のおじゃまがどんどん速くせり上がります。できるだけ長く耐えましょう。
about-custom = ルールを自由に決められます。地形が見えないモードなどのプリセットもあります。
ranked-by-score = スコア順
ranked-by-time = タイム順
ranked-by-endurance = 生存時間順
ranked-by-grade = 段位順
ranked-by-wins = 勝利数順
ranked-by-nothing = 記録対象外
not-ranked = 記録対象外
best-result = ベスト { $result }
result-won = 勝ち
result-lost = 負け
result-draw = 引き分け
result-unfinished = 中断
grade = 段位 { $grade }
you-win-match = 試合に勝利
you-win-round = ラウンド勝利
you-lose-match = 試合に敗北
you-lose-round = ラウンド敗北
wins-match = { $name }が試合に勝利
wins-round = { $name }がラウンド勝利
unfinished-game-filed = 中断した「{ $mode }」はプレイ履歴にあります
clear-plain =
    { $lines ->
        [1] シングル
        [2] ダブル
        [3] トリプル
       *[4] 4ライン
    }
clear-spin =
    { $lines ->
        [0] { $piece }スピン
        [1] { $piece }スピンシングル
        [2] { $piece }スピンダブル
        [3] { $piece }スピントリプル
       *[4] { $piece }スピンクアッド
    }
clear-mini-spin = { $piece }スピンミニ
clear-perfect = パーフェクトクリア
player-number = プレイヤー{ $number }
player-you = あなた
player-friend = 友だち
player-cpu = CPU { $level }
player-rival-at-speed = { $name }（{ $speed }/秒）
waiting-for = { $name }を待っています
waiting-for-friend = 友だちを待っています
ping = Ping { $millis } ms
handicap = 送るおじゃまは、{ $first }が通常の{ $first_sends }%、{ $second }が{ $second_sends }%
leave-match-again = もう一度押すと試合から退出
left-match = 試合から退出しました
invitation =
    Minofallで対戦しよう！「2人対戦」から「参加」を選んで、このメッセージを丸ごと貼り付けてね。受け付けられないときはMinofallを更新してね。
    コード： { $code }
invitation-nearby =
    Minofallで対戦しよう！「2人対戦」から「参加」を選んで、このメッセージを丸ごと貼り付けてね。同じWi-Fiかネットワークでだけ使えるよ。受け付けられないときはMinofallを更新してね。
    コード： { $code }
invitation-copied = 招待をコピーしました
chart-latest-and-best = 最新 { $latest } · ベスト { $best }
chart-average = 平均 { $average }
rules-no-goal = 目標なし
rules-every = { $time }ごと
rules-faster-by-lines = { $count }ラインごとに加速
rules-faster-by-seconds = { $count }秒ごとに加速
rules-four-wide = 4列REN
rules-invisible = 透明
rules-starting-garbage = おじゃま{ $count }段
rules-rising = { $time }ごとに1段
rules-rising-faster = { $time }ごとに1段、徐々に加速
rules-messiness = 穴バラ{ $percent }%
rules-no-hold = ホールドなし
rules-previews = ネクスト{ $count }個
rules-no-ghost = ゴーストなし
rules-lock-delay = 固定猶予{ $millis } ms
rules-clear-pause = 消去後に待ち時間
rules-random-pieces = ミノ順ランダム
rules-retro-pieces = レトロのミノ順
rules-no-kicks = 壁蹴りなし
rules-retro-rotation = レトロの回転
rules-classic-scoring = クラシックの得点
rules-retro-scoring = レトロの得点
