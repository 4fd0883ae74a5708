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
origin-pasted = 入力・貼り付け

games-more = その他：この棋譜を削除
games-more-foreign = その他：自分の手番を指定、またはこの棋譜を削除
games-claim = 自分は{ $side }
games-claim-none = どちらも自分ではない
games-delete = 削除
games-deleted = { $count }局を削除しました。
games-still-rated = そのレート戦はまだ対局中です。終局するか投了すると削除できます。

progress = 成績
progress-no-rating = レートはまだありません
progress-how = 新しい対局の「変更」でレート戦を選ぶと付きます。
progress-rating = あなたのレート：{ $rating }
progress-games = 独自の尺度で、レート戦{ $games }局の結果です。
progress-settling = 接戦をあと何局か打つと定まります。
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

export-title = すべての棋譜を書き出す
export-done = { $count }局が入っています。
export-left-out = 他の{ $count }局はデータベースから読めませんでした。
export-nothing = 書き出す棋譜がありません
not-exported = 棋譜を書き出せませんでした。{ $error }。

store-damaged = { $path }は壊れています。次に開くウィンドウがこれを退避し、まだ読める部分を残します
collection-damaged = コレクション{ $name }が壊れているため、一部の棋譜が欠けています。ファイルをもう一度取り込むか、削除してください
collection-trouble = すべては数えられていません：{ $damage }。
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
filter-people = 人間同士のみ
filter-people-tip = プログラムの対局と、XOTなど序盤が指定された対局を除きます。
review-all = すべて解析
review-event = この大会をすべて解析
tournament = 全対局の解析
tournament-key = 正確さは100点満点です。終盤は、終盤で損をした石数です。
tournament-unreadable = 正しくない棋譜{ $count }局を除きました。一覧から開くと修正できます。
tournament-weakness = { $count }局中{ $games }局で、{ $fault }ために損をしています。
tournament-weakness-of = { $name }は{ $count }局中{ $games }局で、{ $fault }ために損をしています。
tournament-practise = 練習：{ $concept }
column-round = 回戦
column-player = 対局者
column-accuracy = 正確さ
column-ending = 終盤
entry = 棋譜を入力
entry-correct = 手順を修正
entry-leave = このページを閉じる
entry-help = 盤に打つか、手順または記録用紙の数字を入力します。
entry-next = { $number }手目、{ $side }
entry-replace = 今は{ $square }です。別の手を打つと修正され、後の手は残ります。
entry-inserting = 抜けていた手を打ってください。
entry-complete = { $score }で終局
entry-compare = 記録用紙の結果と比べてください。
entry-illegal = { $number }手目の{ $square }は打てません
entry-gap = { $number }手目が抜けているか不明です
entry-searching = 書き間違いを探しています…
entry-choose = もっと前の書き間違いかもしれません。可能性の高い順です。
entry-go-on-or-choose = 修正を選ぶか、続きを記録どおりに入力すると確実になります。
entry-no-repair = 修正案がありません。下の手を選んで直してください。
entry-accept = この修正を使う
entry-cut = 正しい部分だけ残す
entry-erase = { $square }を消す
entry-insert = ここに手を挿入
entry-clear = 最初からやり直す
entry-type = 文字で入力…
entry-type-title = 棋譜の入力・貼り付け
entry-grid = 番号の盤面
entry-moves-help = 書き間違いもそのまま、順に入力します。
entry-grid-help = 上から8行、数字を空白で区切ります。中央の4マスは飛ばし、空きマスはピリオドにします。
entry-read = { $count }手を読み取りました。
entry-moves-unread = まだ1局の手順として読めません。
entry-grid-unread = 8マスずつ8行が必要です（中央の2行は6マス）。
entry-details = 名前と回戦…
entry-details-title = 名前と回戦
entry-finish = 名前を付けて保存…
entry-save-next = 保存して次の対局へ
entry-save-review = 保存して振り返る
entry-saved = 棋譜に保存しました。
picture-marks = 印と評価値も入れる
entry-empties = 空きマスは勝者の石に数えます。
entry-would-end = この場合は{ $score }で終局します。
review-top-event = 最新の大会を検討
tournament-choose = 対局を選ぶと理由を見られます。
