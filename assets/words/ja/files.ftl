open = 開く
open-tip = Ctrl+O。ファイルのドロップや、棋譜の貼り付けもできます
open-tip-without-drops = Ctrl+O。棋譜の貼り付けもできます
open-title = 棋譜を開く
save = 保存
save-tip = Ctrl+S。.sgf、.ggf、.pgn、.txtにも書き出せます
save-title = 棋譜を保存

source-clipboard = クリップボード
reading = 読み込み中…
unreadable = { $source }：{ $cause }。
contradiction = 棋譜の結果（{ $stated }）は盤面（{ $counted }）と食い違いますが、そのまま残します。アンチルールの対局か、時間切れかもしれません
read-with-doubt = { $source }：{ $doubt }。
partly-read = { $source }：{ $first }。{ $others ->
    [0] {""}
   *[other] 他に{ $others }行も読んでいません。
}
saved = { $name }として保存しました。
holds-many-games = { $count }局が入っていますが、この一局だけになってしまいます。別の名前を選んでください
not-saved = 棋譜を保存できませんでした。{ $error }。
copied = クリップボードにコピーしました。

picture-title = 共有する画像
picture-menu = 画像…
picture-tip = 共有する画像 (Ctrl+P)
picture-position = 局面図
picture-position-about = 表示中の盤面を、PNGファイルにします。
picture-diagram = 棋譜図
picture-diagram-about = 対局全体を、番号付きのPNGファイルにします。石は打ったときの色です。
picture-animation = アニメーション
picture-animation-about = 対局全体の再生を、GIFファイルにします。
picture-save = 保存…
picture-save-title = 画像を保存
picture-copy = コピー
picture-not-saved = 画像を保存できませんでした。{ $error }。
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
