### Model-translated from English. The terms are in glossary.md.

exercise-build = 組んでみよう
exercise-build-mirrored = 左右反転で組もう
exercise-follow-outlines = ミノをガイドに合わせて置きましょう。
exercise-retry = { $number }手目に再挑戦
exercise-card = { $date }のミス
exercise-your-placement = 赤い枠は、実戦でミノを置いた場所です。
exercise-find-better = もっと良い場所を探しましょう。
exercise-find-good = このミノの良い置き場所を探しましょう。
exercise-garbage-coming = おじゃまが{ $rows }段来ています。
exercise-back-to-back = BtBボーナスが続いています。
exercise-mirrored = 今回は盤面が左右反転しています。
puzzle-theme-t-spin = Tスピン
puzzle-theme-t-spin-triple = TST
puzzle-theme-spin-chain = Tスピン2回
puzzle-theme-perfect-clear = パフェ
puzzle-theme-four-lines = 4ライン消し
puzzle-theme-combo = REN
puzzle-theme-dig = 掘り
puzzle-theme-mend = 穴の修復
exercise-how-to-mend = ふさがれたマスを埋めるか、その上の段を消しましょう。
exercise-what-is-a-hole = 穴とは、上にブロックがある空きマスのことです。
exercise-how-to-t-spin = 最後の操作を回転にして、Tをすき間に入れましょう。
exercise-lesson-helps = レッスン「{ $lesson }」で学べます。
exercise-open-lesson = レッスン
defence-coming-rows-count = これから来る段も数に入ります。
defence-advice = 攻撃でおじゃまを相殺でき、ラインを消せばせり上がりが遅れます。
goal-pieces = ミノを{ $count }個置きましょう。
goal-lines = { verdict-count-lines }消しましょう。
goal-lines-in-all = 合計{ verdict-count-lines }消しましょう。
goal-spin-lines = { $count ->
    [1] Tスピンで1ライン消しましょう。
    [2] Tスピンで2ライン消しましょう。
    [3] Tスピンで3ライン消しましょう。
   *[other] Tスピンで合計{ $count }ライン消しましょう。
    }
goal-garbage-lines = 灰色の段を{ $count }段消しましょう。
goal-attack = おじゃまを{ $count }段送りましょう。
goal-back-to-backs = BtBを{ $count }回決めましょう。
goal-streak = { $count ->
    [1] ラインを消しましょう。
   *[other] { $count }手連続でラインを消しましょう。
    }
goal-four-lines = { $count ->
    [1] 4ラインを一度に消しましょう。
    [2] 4ライン消しを2回決めましょう。
   *[other] 4ライン消しを{ $count }回決めましょう。
    }
goal-perfect-clear = 盤面のブロックをすべて消しましょう。
goal-height = 地形を{ $count }段以下にして終えましょう。
goal-holes = { $count ->
    [0] 穴を残さないようにしましょう。
   *[other] 残る穴を{ $count }個以下にしましょう。
    }
reached-pieces = ミノを{ $count }個置きました。
reached-lines = { $count ->
    [0] ラインを消せませんでした。
   *[other] { verdict-count-lines }消しました。
    }
reached-spin-lines = { $count ->
    [0] Tスピンでラインを消せませんでした。
    [1] Tスピンで1ライン消しました。
    [2] Tスピンで2ライン消しました。
    [3] Tスピンで3ライン消しました。
   *[other] Tスピンで合計{ $count }ライン消しました。
    }
reached-garbage-lines = { $count ->
    [0] 灰色の段を消せませんでした。
   *[other] 灰色の段を{ $count }段消しました。
    }
reached-attack = { $count ->
    [0] おじゃまを送れませんでした。
   *[other] おじゃまを{ $count }段送りました。
    }
reached-back-to-backs = { $count ->
    [0] BtBを決められませんでした。
   *[other] BtBを{ $count }回決めました。
    }
reached-streak = { $count ->
    [0] ラインを消せませんでした。
    [1] RENがつながりませんでした。
   *[other] { $count }手連続でラインを消しました。
    }
reached-four-lines = { $count ->
    [0] 4ラインを一度に消せませんでした。
    [1] 4ラインを一度に消しました。
    [2] 4ライン消しを2回決めました。
   *[other] 4ライン消しを{ $count }回決めました。
    }
reached-perfect-clear = ブロックをすべて消しました。
reached-no-perfect-clear = 盤面にブロックが残っています。
reached-height = 地形の高さは{ $count }段です。
reached-holes = { $count ->
    [0] 穴は残っていません。
   *[other] 穴が{ $count }個残りました。
    }
solved-built = すべて正しい場所に置けました。
solved-best = そこが最善の場所です。
solved-good = 良い場所です。
wrong-off-outline = ミノがガイドからずれています。
wrong-place = そのミノの置き場所が違います。
wrong-no-spin = 場所は合っていますが、Tスピンになっていません。最後の操作を回転にしましょう。
wrong-too-soon = 場所は合っていますが、先に別のミノを置く必要があります。
wrong-presses = 場所は合っていますが、入力が{ $count }回多すぎます。
wrong-garbage-rose = ラインが消えなかったので、おじゃまがせり上がりました。
wrong-covers = 印のマスをふさいでしまいます。ふさがれた空きマスは穴になります。
wrong-topped-out = 上まで積み上がりました。
wrong-out-of-pieces = もうミノがありません。
wrong-holes-stay = 残りのミノでは、穴をすべては埋められません。
wrong-dead-end = 残りのミノでは目標に届きません。
wrong-maybe-earlier = もっと前の手がミスかもしれません。
wrong-not-best = もっと良い場所があります。
