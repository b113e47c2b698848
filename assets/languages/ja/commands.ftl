### Model-translated from English. The terms are in glossary.md.

command-cannot-write = 出力を書き込めません：{ $cause }
command-progress = { $done }（{ $percent }%）、残り約{ $seconds }秒
command-placements-done = { $done }/{ $total }手
command-queues-done = ミノ順 { $done }/{ $total }通り
command-sequences-done = 現在{ $count }通り
listing-no-opponent = このゲームに対戦相手はいません。
listing-placement = { $piece } { listing-facing }、{ verdict-columns }{ $spin ->
    [mini] 、ミニスピン
    [full] 、スピン
   *[none] { "" }
    }
listing-facing = { $facing ->
    [east] 右向き
    [south] 下向き
    [west] 左向き
   *[north] 上向き
    }
listing-fault = { $grade }。{ $reason }改善案：{ $best }
listing-book = { $grade }。開幕テンプレ：{ $opener }
listing-fine-move = { $number }手目：妙手
listing-moment = { $number }手目：{ $grade }
listing-turning-point = { $number }手目：{ $grade }。ここから崩れ始めました。
listing-spike = { $number }手目：{ $grade }。ここで集中攻撃が来ました。
listing-played = 実戦
listing-better = 改善案
listing-contest = 勝率：{ $chance }。予告おじゃま：{ $pending }。相手の高さ：{ $height }、相手の予告おじゃま：{ $theirs }。
listing-keys = 操作：{ $keys }
listing-then = 続き：{ $placements }
listing-alternative = 別案：{ $placement }（{ $worth }）
listing-opener = 開幕テンプレ：{ $opener }。
listing-accuracy = 精度 { $percent }%（{ $grades }）
listing-grade-count = { $grade } { $count }
listing-key-left = 左
listing-key-right = 右
listing-key-down = 1段下へ
listing-key-to-left = 左端まで
listing-key-to-right = 右端まで
listing-key-soft-drop = ソフトドロップ
listing-key-hard-drop = ハードドロップ
listing-key-rotate-right = 右回転
listing-key-rotate-left = 左回転
listing-key-rotate-180 = 180°回転
listing-key-hold = ホールド
listing-time = タイム：{ $pieces }ミノで{ $seconds }秒
listing-split-lines = { $from }～{ $to }ライン
listing-split-garbage = おじゃま{ $from }～{ $to }段
listing-split-pieces = { $pieces }ミノ{ $whole ->
    [no] （未完）
   *[yes] { "" }
    }
listing-hesitations = 長く迷った手
listing-hesitation = 最初の入力まで{ $first }秒、合計{ $total }秒
listing-wasted-keys = 余分な入力：{ $count }
listing-shorter = 実際の入力：{ $pressed }。最短：{ $shorter }。
listing-no-keys-needed = 実際の入力：{ $pressed }。落とすだけで十分でした。
listing-costs = タイムロス：{ $costs }
listing-cost = { $cause } { $seconds }秒
autoplay-taps = { $least }から{ $most }までの整数にしてください。
solve-no-queue = ミノ順がありません。--queue '*p7' のように --queue で指定してください。
solve-no-effect = ページのコメントの { $option } は、ここでは効果がありません。
solve-queue-in-comment = ページのコメントにあるミノ順は使えません。
perft-bad-letter = ミノ順にある「{ $character }」は、I O T S Z J L のどれでもありません。
perft-length = ミノ順は1～{ $most }個にしてください。
solve-no-such-page = { $page }ページ目はありません。最後は{ $last }ページ目です。
solve-too-many-lines = フィールドの1行目「{ $line }」は、ライン数として大きすぎます。
solve-unknown-option = ページのコメントにあるオプション { $option } は、solve では使えません。
solve-option-without-value = ページのコメントにあるオプション { $option } に値がありません。
solve-option-value = ページのコメントに { $option } { $value } とありますが、solve で使える値は次のものだけです：{ $values }
solve-option-twice = ページのコメントで { $option } が2回指定されています。
solve-stray-word = ページのコメントのオプションに「{ $word }」が混じっています。
solve-not-locked = このページはミノを接着しないため、そのミノは盤面に含まれません。
solve-not-in-quiz = ページのミノがクイズで使えるミノではないため、クイズのミノはすべて残ります。
solve-stack-too-high = 地形の高さが{ $rows }段あり、消すライン数を超えています。
solve-uneven-cells = 対象ラインの空きは{ $cells }マスで、4の倍数ではありません。
solve-too-few-pieces = ラインを埋めるにはミノが{ $needed }個必要ですが、ミノ順には{ $given }個しかありません。
solve-lines-limit = パフェのライン数は1～{ $most }です。{ $lines }は指定できません。
solve-pieces-limit = ラインを埋めるにはミノが{ $needed }個必要ですが、ソルバーが置けるのは{ $most }個までです。
solve-queues-limit = 探索するミノ順が{ $queues }通りありますが、{ $lines }ラインでの上限は{ $most }通りです。
pattern-empty = パターンが空です。
pattern-length = パターン「{ $pattern }」の長さは{ $length }で、最初のものは{ $first }です。長さをそろえてください。
pattern-too-many-queues = ミノ順が10^{ $power }通りを超えています。
pattern-too-intricate = パターンが多すぎるか、重なり方が複雑すぎて数えられません。
pattern-part = パターン「{ $pattern }」で、I O T S Z J L、*、[ のどれかが必要な位置に「{ $character }」があります。
pattern-letter = パターン「{ $pattern }」の角かっこ内の「{ $character }」は、I O T S Z J L のどれでもありません。
pattern-twice = パターン「{ $pattern }」で、同じ角かっこ内に{ $piece }が2回あります。
pattern-unclosed = パターン「{ $pattern }」の [ に対応する ] がありません。
pattern-no-piece = パターン「{ $pattern }」に、どのミノも選べない角かっこがあります。
pattern-number = パターン「{ $pattern }」の p の後には、1～{ $most }の数が必要です。
pattern-too-long = パターン「{ $pattern }」の長さが{ $most }ミノを超えています。
language-started = ファイルを { $folder } に置きました。そこで編集してから、設定で言語を選んでください。
language-model-translated = { $name }（モデルによる翻訳）
language-translated = { $folder } には、全{ $all }件中{ $count }件のメッセージがあります。
export-bad-name = 名前の末尾は .png か .gif にしてください。
export-bad-time = 12 や 7.5 のように秒数を指定してください。
export-times-for-clip = --from と --to は .gif 用です。.png には結果が表示されます。
export-backwards = --to はクリップの開始より後にしてください。
export-after-end = --from がゲームの終了より前ではありません。ゲームの長さは{ $length }です。
export-too-long = クリップの長さが{ $length }になりますが、上限は{ $most }です。--from と --to で範囲を選んでください。
export-over-input = --out がリプレイ自体を指しています。別の名前にしてください。
