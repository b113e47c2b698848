### Model-translated from English. The terms are in glossary.md.

title-continue = 続きから
title-play = プレイ
title-modes = モード
title-learn = 学ぶ
title-your-games = プレイ履歴
title-settings = 設定
title-quit = 終了
title-waits-game = 今日のゲーム
title-waits-game-streak = 今日のゲーム：{ $count }日連続中
title-waits-puzzle = 新しいパズル
title-waits-puzzle-streak = パズル：{ $count }日連続中
title-waits-mistakes = ミスの復習{ $count }問
title-waits-nothing = すべて完了です。次のゲームは明日です。
today-title = 今日
today-puzzle = 今日のパズル
today-puzzle-open = 未正解
today-puzzle-solved = 正解済み
today-mistakes = ミスの復習
today-mistakes-due = 今日の復習は{ $count }問
daily-title = 今日のゲーム
daily-rule = 今日は全員が同じミノ順です。ベスト記録が残ります。
daily-first-pieces = 今日の最初のミノ
daily-start-streak = 完走して連続記録を始めましょう。
daily-keep-streak = 完走して{ $count }日連続の記録を伸ばしましょう。
daily-streak = { $count }日連続
daily-tries =
    { $count ->
        [1] 初挑戦
       *[other] { $count }回中のベスト
    }
daily-points = { $count }点
daily-chart-about = 地形の高さの推移です。色は最大のライン消去を表します。
daily-weekday =
    { $day ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
daily-best-try = 今日のベスト
daily-not-best = ベスト更新ならず
daily-not-finished = 未完走
daily-try-again = 再挑戦できます
daily-copy = 結果をコピー
daily-copied = 結果をコピーしました。チャットに貼り付けましょう。
daily-message-title = Minofall 今日のゲーム（{ $date }）
hint-change = 変更
hint-play = プレイ
no-record-yet = 記録なし
no-gravity = 自然落下なし
fumen-title = テト譜
fumen-about = テト譜は、盤面を共有するためのコードです。複数ページのものもあります。
fumen-turn-page = ページ切替
fumen-build = 組んでみる
fumen-build-mirrored = 左右反転で組む
fumen-play = このページから遊ぶ
fumen-page-number = { $number }/{ $count }
fumen-page = ページ
fumen-no-comment = このページにコメントはありません。
fumen-hold = ホールド
fumen-next = ネクスト
queue-not-a-piece = ミノはI、O、T、S、Z、J、Lです
queue-full = これ以上追加できません
queue-bag = { $number }巡目
queue-title = ミノを選ぶ
queue-help = 操作中のミノから順に、入力するかクリックしてください。その後はランダムに続きます。
invaders-ships = { $count }機
invaders-designs = 共有デザイン{ $count }種
invaders-hit = { $count }機撃墜
invaders-flyweights-about = フライウェイトとは、多くの機体で共有するデザインです。最大の艦隊でも10種で足ります。
invaders-flyweights = フライウェイト
invaders-rows = 段数
invaders-columns = 列数
invaders-start = 開始
invaders-stop = 停止
invaders-restart = 最初から
invaders-exit = 終了
invaders-won = 全機撃墜
invaders-won-time = { $time }で街を守りました
invaders-lost = インベーダーが着陸しました
invaders-lost-ships = { $count }機に突破されました
invaders-how-to-start = 「開始」でショーが始まります
invaders-stopped = 停止中
