### Model-translated from English. The terms are in glossary.md.

import-line-added = { $file }：追加しました
import-line-added-differing = { $file }：追加しましたが、{ $count }件のプレイがファイルの集計と一致しません
import-line-known = { $file }：すでにプレイ履歴にあります
import-no-such-round =
    { $count ->
        [1] このゲームは1ラウンドだけです。
       *[other] この試合は{ $count }ラウンドまでです。
    }
import-none-found = .ttr や .ttrm のファイルが見つかりません。
import-side-differs = このプレイを再現したところ、集計がファイルと一致しませんでした。そのため評価しません。
import-no-json = TETR.IOのリプレイではないか、壊れています。
import-malformed = TETR.IOのリプレイではないか、壊れています：{ $detail }
import-cut-short = ファイルが途中で切れています。TETR.IOから保存し直してください。
import-missing = このリプレイの「{ $part }」がないか、壊れています。
import-unsupported = このゲームはオプション「{ $option }」を使っているため、Minofallでは再生できません。
import-out-of-range = オプション「{ $option }」の値が不正です。
import-too-many-players = このゲームはプレイヤーが3人以上います。
import-too-many-rounds = 試合が{ $most }ラウンドを超えています。
import-too-long = ゲームが長すぎます。上限は1ラウンド{ $round }時間、1ファイル{ $file }時間です。
import-too-many-events = キー入力か攻撃の数が多すぎます。
import-title = TETR.IOから取り込む
import-independent = Minofallは保存済みのリプレイを読むだけで、何もダウンロードしません。TETR.IOとは無関係です。
import-whole-folder =
    { $count ->
        [0] このフォルダーにリプレイはありません
       *[other] このフォルダーのリプレイ{ $count }件を取り込む
    }
import-folder-up = 上のフォルダーへ
import-drop = このウィンドウにファイルをドロップしても取り込めます。
import-working = 取り込み中 { $done }/{ $total }…
import-looking = リプレイを検索中…
import-added = 追加
import-known = 追加済み
import-failed = 取り込み失敗
import-show-games = ゲームを表示
drop-import-in-game = ファイルを取り込んでいます。プレイ履歴で確認できます。
drop-replay-in-game = このゲームを終了してから、もう一度リプレイをドロップしてください。
own-name-title = あなたの名前
own-name-question = あなたの名前はどれ？
own-name-why = この名前のゲームが、ミスの復習とグラフに使われます。記録には影響しません。
own-name-none = この中にはない
own-name-later = あとで
own-name-is = あなた：{ $name }
own-name-unknown = 名前を選ぶ
imported-match = TETR.IOの試合
imported-match-round = TETR.IO ラウンド{ $round }
imported-forty-lines = TETR.IO 40 Lines
imported-blitz = TETR.IO Blitz
imported-custom = TETR.IOのゲーム
imported-no-name = 名前なし
imported-opening = ゲームを開いています…
imported-round = ラウンド
imported-winner = 勝者
imported-player = プレイヤー
imported-differs = 集計不一致
imported-differs-why = 「集計不一致」：再現したプレイの集計がファイルと違います。再生はできますが、正しくない可能性があり、評価もされません。
import-handling = TETR.IOの操作感を使う
import-handling-taken = TETR.IOの操作感を使用中
import-handling-help = 取り込んだ最新のゲームから操作感の設定を引き継ぎます。
