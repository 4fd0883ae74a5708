games-stored = 自分の棋譜
games-none = 対局した棋譜、開いた棋譜、貼り付けた棋譜は、すべてここに残ります。
games-search = 対局者、大会、年で検索
games-count = { $all }局
games-found = { $all }局中{ $shown }局

column-number = 番号
column-result = 結果
column-opponent = 相手
column-event = 大会
column-date = 日付

games-sort = 並べ替え：{ $column }
games-pair = { $black } – { $white }
games-your-side = あなたは{ $side }
games-you-won = 勝ち
games-you-lost = 負け
games-own-score = { $outcome } { $own }-{ $other }
games-rated = レート戦、{ $change }
games-score = { $black }-{ $white }
games-won = { $winner }勝ち
games-scored = { $outcome } { games-score }
games-unfinished = { $moves }手目まで
games-position = { $empties }マス空きの局面
games-unreadable = 開けません：{ $cause }
games-continue = 再開
origin-played = ここで対局
origin-pasted = 貼り付け

games-more = その他：この棋譜を削除
games-more-foreign = その他：自分の手番を指定、またはこの棋譜を削除
games-claim = 自分は{ $side }
games-claim-none = どちらも自分ではない
games-delete = 削除
games-deleted = { $count }局を削除しました。
games-still-rated = そのレート戦はまだ対局中です。終局するか投了すると削除できます。

progress = 成績
progress-no-rating = レートはまだありません
progress-how = コンピューターとのレート戦を終えると付きます。
progress-rating = あなたのレート：{ $rating }
progress-games = 独自の尺度で、レート戦{ $games }局の結果です。
progress-settling = 最初の{ $games }局は大きく動きます。
progress-point = { $game ->
    [0] 開始時
   *[other] { $game }局目の後
}：{ $rating }
progress-as = { $side }番
progress-won = 勝ち
progress-drawn = 分け
progress-lost = 負け
spoken-ratings = レートのグラフ。最低{ $lowest }、最高{ $highest }
spoken-tally = { $name }：{ $won }勝{ $drawn }分{ $lost }敗

games-line = { $day }  { $black }対{ $white }。{ $state }。{ $origin }
games-none-found = 棋譜は見つかりませんでした。
games-incomplete = この一覧には欠けている棋譜があります

export = 書き出す
export-tip = これらの棋譜をすべて一つのファイルに書き出します
export-title = すべての棋譜を書き出す
export-done = { $count }局が入っています。
export-left-out = 他の{ $count }局はデータベースから読めませんでした。
export-nothing = 書き出す棋譜がありません
not-exported = 棋譜を書き出せませんでした。{ $error }。

store-damaged = { $path }は壊れています。次に開くウィンドウがこれを退避し、まだ読める部分を残します
store-newer = { $path }は新しいReversiで書かれています（データベースの版は{ $found }、このReversiは{ $known }まで対応）。更新してください
store-read-only = { $path }に書き込めません：ファイルかフォルダーが読み取り専用です
store-full = { $path }に書き込めません：ディスクがいっぱいです
store-busy = { $path }は別のプログラムが使用中です
store-bad-game = その棋譜は{ $path }から読めません
store-failed = { $path }を使えません：{ $cause }

store-unusable = 棋譜の一覧を使えません：{ $error }。対局は続けられ、使えるようになれば新しい棋譜が追加されます。
store-replaced = 棋譜の一覧が壊れていたため、{ $aside }として退避しました。読めた分は新しい一覧に入っています。
store-put-back = 棋譜の一覧が{ $folder }から消えていたため、元に戻しました。
store-skipped = 保存された棋譜の一つが一覧に入っていません。{ $error }。{ $others ->
    [0] {""}
   *[other] 他に{ $others }局も読めませんでした。
}
