open = 開く
open-title = 棋譜を開く
save = 保存
save-title = 棋譜を保存

source-clipboard = クリップボード
reading = 読み込み中…
unreadable = { $source }：{ $cause }。
contradiction = 棋譜の結果（{ $stated }）は盤面（{ $counted }）と食い違いますが、そのまま残します。アンチルールの対局か、時間切れかもしれません
date-day-or-month = 日付{ $text }は{ $one }とも{ $other }とも読めるため、年だけを使います
date-year-first = 日付{ $text }は{ $other }とも読めますが、{ $taken }として読みました
date-unreadable = 日付{ $text }は読めないため、文字のまま残します。2024-03-20のように書いてください
read-with-doubt = { $source }：{ $doubt }。
partly-read = { $source }：{ $first }。{ $others ->
    [0] {""}
   *[other] 他に{ $others }行も読んでいません。
}
saved = { $name }として保存しました。
holds-many-games = { $count }局が入っていますが、この一局だけになってしまいます。別の名前を選んでください
holds-guessed-text = 文字コードを推測して読んだファイルのため、上書きすると名前が壊れるおそれがあります。別の名前を選んでください
not-saved = 棋譜を保存できませんでした。{ $error }。
copied = クリップボードにコピーしました。

picture-title = 共有する画像
picture-menu = 画像…
picture-position = 局面図
picture-position-about = 表示中の盤面を、PNGファイルにします。
picture-diagram = 棋譜図
picture-diagram-about = 対局全体を、番号付きのPNGファイルにします。石は打ったときの色です。
picture-animation = アニメーション
picture-animation-about = 対局全体の再生を、GIFファイルにします。
picture-save = 保存…
picture-save-title = 画像を保存
picture-copy = コピー
picture-needs-x11 = Waylandで画像をコピーするにはXWaylandが必要です。代わりに保存してください。

file-types = ファイル ({ $extensions })
no-file-chosen = ファイルは選ばれませんでした。システムのダイアログが動かない場合：
choose-inside = このウィンドウで選ぶ
browser-name = ファイル名、またはフルパス
browser-folder = 場所：{ $folder }
browser-replace = 上書き
browser-exists = そのファイルは既にあります。もう一度Enterを押すと上書きします。
browser-no-file = そのファイルはありません。
browser-unreadable = このフォルダーは読めません：{ $cause }。
browser-choose-format = その名前には拡張子がありません。形式を選んでから保存してください。
browser-bad-extension = 保存するには、{ $cause }。

second-window = Reversiは別のウィンドウでも開いていて、自動保存はそちらが行います。このウィンドウの対局は「棋譜」に入ります。
set-aside = { $error }。{ $name }として退避しました。
settings-bad-line = { $line }行目「{ $text }」：{ $cause }
settings-left-alone = 読めなかったため、そのままにしてあります
settings-not-kept = 設定は保存されません。{ $error }。
not-autosaved = 対局を自動保存できていません。{ $cause }「保存」で別の場所に残してください。
autosaved-again = 自動保存が復旧しました。
disk-silent = ディスクが応答しません。
unsaved-title = 対局は保存されていません
unsaved-save = 別の場所に保存
unsaved-quit = 保存せずに終了

backup-label = データ
backup = バックアップ…
restore = 復元…
backup-help = 棋譜、レート、学習の記録、設定を一つのファイルにします。復元しても何も消えません。
backup-title = すべてのデータをバックアップ
restore-title = バックアップを復元
backup-working = バックアップしています…
restore-working = 復元しています…
backup-done = すべてを{ $name }にバックアップしました。
backup-failed = バックアップできませんでした。{ $error }。
backup-would-replace = バックアップではないファイルがすでにあるため、上書きしませんでした。別の名前を選んでください
restore-done = バックアップを復元しました。追加された棋譜：自分の棋譜{ $games }局、コレクション{ $collected }局。
restore-incomplete = 一部は読めませんでした：{ $loss }。
restore-failed = バックアップを復元できませんでした。{ $error }。
restore-bad-games = 壊れている棋譜があります
restore-not-a-backup = Reversiのバックアップでも、games.sqliteのコピーでもありません
restore-newer = 新しいReversiで書かれています。更新してください
restore-no-room = 一時ファイル用のフォルダーに、展開する空きがありません
restore-damaged = このバックアップは壊れています
restore-unreadable = このバックアップは壊れているか、途中で切れています：{ $cause }
clipboard-no-text = クリップボードに文字がありません。画像は読めないので、棋譜を文字でコピーしてください。
print-title = 印刷用ページを保存
not-written = 保存できませんでした：{ $error }。
picture-svg = SVG…
picture-svg-mono = 白黒のSVG…
