### Model-translated from English. The terms are in glossary.md.

setting-handling-preset = 操作感プリセット
setting-handling-preset-help = 「操作感」タブで自分で速さを設定しています。
setting-das = リピート開始（DAS）
setting-das-help = 左右を押してから、ミノが連続で動き出すまでの時間です。
setting-arr = リピート間隔（ARR）
setting-arr-help = その後の1マスごとの時間です。0なら一瞬で壁まで動きます。
setting-soft-drop = ソフトドロップ速度
setting-soft-drop-help = ソフトドロップ中の落下速度の倍率です。
setting-hard-drop = ハードドロップ
setting-hard-drop-help = 「瞬時」はすぐに固定します。「滑空」は落下中も操作できます。
setting-misdrop-guard = 誤ドロップ防止
setting-misdrop-guard-help = ミノが自然に固定された後、この時間はハードドロップが効きません。
setting-das-cut = 出現時の待ち（DASカット）
setting-das-cut-help = キーを押したままでも、新しいミノはこの時間は動きません。
setting-das-cancel = 切り返し時の待ち（DASキャンセル）
setting-das-cancel-help = 方向を変えると、リピート開始までの時間を数え直します。
setting-rotation-cut = 回転後の待ち（DCD）
setting-rotation-cut-help = 壁際で回転した後、長押しでの移動をこの時間止めます。
setting-initial-rotation = 先行回転（IRS）
setting-initial-rotation-help = 回転キーを押している間、新しいミノが回転した状態で出ます。
setting-initial-hold = 先行ホールド（IHS）
setting-initial-hold-help = ホールドキーを押している間、新しいミノをすぐに入れ替えます。
setting-start-level = 開始レベル
setting-start-level-help = クラシックとマラソンの開始レベルです。高いほど速くなります。
setting-ghost = ゴースト
setting-ghost-help = ミノが着地する位置を枠で表示します。
setting-grid = グリッド
setting-grid-help = マスの間に薄い線を表示します。
setting-next-pieces = ネクスト
setting-next-pieces-help = 表示するネクストの数です。
setting-race = 自己ベストと競争
setting-race-help = スプリント、掘り、ウルトラで、自己ベストを横で再生します。
setting-controller = 画面上のボタン
setting-controller-help = マウスで遊ぶためのボタンを表示します。
setting-strip = 操作を表示
setting-strip-help = 直前の操作をアイコンで並べて表示します。
setting-retro-taps = レトロの連打速度
setting-retro-taps-help = 左右を連打できる速さです。レトロの振り返りでは、この速さで届く手だけを勧めます。
setting-retro-taps-auto = プレイから判定
setting-retro-taps-rate = 毎秒{ $taps }回
setting-language = 言語
setting-language-help = この日本語はモデルによる翻訳です。修正するには「minofall language ja」を実行してください。
setting-language-system = 自動
setting-theme = テーマ
setting-theme-help = 配色を変えます。Shortrisは独自の配色のままです。
setting-text-size = 文字サイズ
setting-text-size-help = 文字とメニューを大きくします。
setting-joined-tiles = ブロックをつなぐ
setting-joined-tiles-help = ミノを4つの正方形ではなく、1つの形として描きます。
setting-backdrop = 背景
setting-backdrop-help = ゲームの後ろに風景を表示します。レベルに応じて変わります。
setting-patterns = 模様
setting-patterns-help = 色を見分けにくい場合に、ミノごとの模様を付けます。
setting-reduced-motion = 動きを減らす
setting-reduced-motion-help = 点滅や残像など、動きのある演出をオフにします。
setting-full-screen = 全画面
setting-full-screen-help = ゲームを画面いっぱいに表示します。
setting-vsync = 垂直同期
setting-vsync-help = 映像のずれ（ティアリング）を防ぎますが、少し遅延が増えます。
setting-frame-cap = フレームレート上限
setting-frame-cap-help = 1秒に描くフレーム数の上限です。ゲームの速さは変わりません。
setting-music = BGM
setting-music-help = BGMの音量です。
setting-effects = 効果音
setting-effects-help = 操作、ライン消去、メニューの音量です。
setting-mute = 消音
setting-mute-help = すべての音を消します。
preset-own = カスタム
setting-drop-glide = 滑空
setting-drop-instant = 瞬時
setting-soft-drop-instant = 瞬時
setting-controller-auto = クリックで始めたとき
setting-controller-always = 常に
setting-controller-never = なし
theme-dark = ダーク
theme-light = ライト
theme-high-contrast = 高コントラスト
setting-frame-cap-monitor = 画面と同じ
setting-frame-cap-none = 無制限
setting-time = { $millis } ms · { $frames }フレーム
setting-times = { $factor }倍
setting-frame-rate = { $count } fps
preset-relaxed = ゆったり
preset-standard = 標準
preset-quick = 速め
preset-competitive = 競技向け
preset-relaxed-help = 長押しするとミノがゆっくり動くので、止めやすい設定です。
preset-standard-help = 長押しすると、最近の多くのゲームと同じようにミノが動きます。
preset-quick-help = 長押しすると、ミノが早めに動き出し、2倍の速さで動きます。
preset-competitive-help = 長押しすると、ミノが一瞬で壁や床まで動きます。
tab-general = 全般
tab-handling = 操作感
tab-game = ゲーム
tab-display = 表示
tab-keys = キー
tab-shortcuts = 機能キー
tab-pad = パッド
tab-pad-shortcuts = パッド機能
tab-general-help = 変更はすぐに反映され、保存されます。
tab-handling-help = 長押ししたときにミノが動く速さです。プリセットを選ぶか、数値を入力します。
tab-game-help = プレイ中の表示の設定です。
tab-display-help = 画面の見た目の設定です。
tab-keys-help = ミノを動かすキーです。1つの操作に6個まで割り当てられます。
tab-player-help = 1つのキーボードを2人で使うときの、このプレイヤーのキーです。
tab-shortcuts-help = ポーズ、リスタート、1手戻すなどの機能のキーです。
tab-pad-help = 全ゲームパッド共通のボタンです。Aは下、Bは右、Xは左、Yは上のボタンです。
settings-try = 試す
settings-reset-player = 設定の操作感を使う
settings-reset = このタブを初期化
settings-tab-number = タブ { $number }/{ $count }
settings-player-title = { $name }の操作感
settings-trying-help = キーで操作して設定を試しましょう。
settings-try-help = 小さなゲームでこの設定を試します。
settings-reset-player-help = このプレイヤー専用の数値を消します。
settings-reset-help = このタブの項目をすべて初期値に戻します。
settings-change-tab = タブ切替
keys-remove-all = すべて解除
settings-next-tab = 次のタブ
settings-click-to-try = クリックして設定を試す
keys-add-or-remove =
    { $pad ->
        [yes] ボタンを追加/解除
       *[no] キーを追加/解除
    }
keys-press =
    { $pad ->
        [yes] ボタンを入力…
       *[no] キーを入力…
    }
keys-none =
    { $pad ->
        [yes] ボタンなし
       *[no] キーなし
    }
keys-press-help =
    { $pad ->
        [yes] 新しいボタンを押すと追加、登録済みのボタンを押すと解除します。
       *[no] 新しいキーを押すと追加、登録済みのキーを押すと解除します。
    }
keys-conflict = 「{ $other }」と重複
keys-conflict-help = { $key }は「{ $other }」にも使われています。働くのはどちらか一方だけです。
keys-needs-button = キーではなく、ゲームパッドのボタンを押してください。
keys-needs-key = キーボードのキーを押してください。ゲームパッドは「パッド」タブで設定します。
keys-unknown = そのキーは使えません。別のキーを押してください。
keys-click-to-remove = キーをクリックすると解除します。
purpose-move = ミノを1列動かします。長押しで動き続けます。
purpose-soft-drop = ミノを速く落とします。固定はしません。
purpose-hard-drop = ミノを一番下まで落として固定します。
purpose-rotate-right = ミノを時計回りに回します。
purpose-rotate-left = ミノを反時計回りに回します。
purpose-rotate-180 = ミノを半回転させます。
purpose-hold = ミノを取っておき、前に取っておいたミノを出します。
purpose-pause = ゲームやリプレイを一時停止します。
purpose-restart = ゲームを最初からやり直します。
purpose-mute = すべての音のオンとオフを切り替えます。
purpose-full-screen = ウィンドウと全画面を切り替えます。
purpose-undo = 「練習」で、1手戻します。
purpose-redo = 「練習」で、戻した手を置き直します。
purpose-hint = 「練習」と「学ぶ」で、ミノの良い置き場所を表示します。
purpose-analysis = 「練習」で、各ミノの置き場所のベスト3を表示します。
purpose-set-queue = 「練習」で、ネクストを指定します。
purpose-solve = 「練習」で、パーフェクトクリアの成功率と手順を表示します。
purpose-mirror = 「練習」で、盤面の左右を反転します。
purpose-add-garbage = 「練習」で、穴が1つある灰色の段を一番下に追加します。
purpose-copy = 盤面をテト譜（盤面を共有するコード）でコピーします。
purpose-paste = 「練習」で、テト譜（盤面を共有するコード）を開きます。
purpose-review = ゲーム中の良い手とミスを表示します。
purpose-take-over = リプレイや振り返りで、その場面から続きをプレイします。
purpose-play-this-game = リプレイで、同じミノ順の新しいゲームを始めます。
purpose-keep-the-rules = カスタムのリプレイで、そのルールを開いて保存できるようにします。
purpose-more = その画面でできる、ほかの操作のメニューを開きます。
