program = Reversi
title = Reversi - { $counts } - { $state }

place-play = 対局
place-games = 棋譜
place-games-tip = 棋譜 (Ctrl+G)
place-analyse = 解析
place-analyse-tip = 解析：振り返り (R) とラボ (L)

cancel = キャンセル
close = 閉じる (Esc)
dismiss = 消す (Esc)

key-space = Space
key-enter = Enter
key-escape = Esc
key-control = Ctrl
key-command = Cmd

settings = 設定
settings-tip = 設定 (Ctrl+カンマ)
setting-language = 言語
language = { $tag ->
    [fr] Français
    [ja] 日本語
   *[en] English
}
language-forced = 環境変数REVERSI_LANGで指定されています。
no-font = このコンピューターのフォントにない文字は、四角で表示されます。{ font-advice }
no-font-for-language = この言語の文字を持つフォントがないため、Reversiは英語のままです。{ font-advice }
font-advice = { $system ->
    [linux] 日本語、中国語、韓国語には、Noto Sans CJK（DebianとUbuntuではfonts-noto-cjk）をインストールして
    [windows] Windowsの設定の「時刻と言語」でその言語を追加して
   *[other] Noto Sans CJKなど、その文字を持つフォントをインストールして
}、Reversiを起動し直してください。
setting-board = 盤
board-felt = 緑のフェルト
board-slate = 青い石板
board-wood = 木目
setting-interface = 外観
interface-system = システムと同じ
interface-dark = ダーク
interface-light = ライト
setting-volume = 音
volume = { $percent ->
    [0] オフ
   *[other] { $percent }%
}
setting-turned = 盤を反対向きにする
setting-turned-help = 向かいに座った相手から見た向きです。
settings-advanced = 詳細設定
setting-starts = 開始局面
starts-ours = 標準のリスト
starts-own = 自分のリスト…
setting-starts-help = ランダム局面の出どころです。XOTなど、序盤の手順のファイルなら何でも使えます。
setting-valid-moves = 打てる場所を表示
setting-valid-moves-help = 打てるマスに点を表示します。
setting-coach = コーチ
setting-coach-help = ひどい悪手の後に理由を伝え、打ち直しを勧めます。
setting-motion = 動きを減らす
setting-motion-help = 石は回転せずに色が変わります。
setting-contrast = ハイコントラスト
setting-contrast-help = 純粋な黒と白に、輪郭を付けます。
setting-table = 置換表
setting-table-help = オフにすると、エンジンは何も記憶せず、遅くなります。
setting-dialogs = システムのファイルダイアログ
setting-dialogs-help = オフにすると、このウィンドウの中でファイルを選びます。

engines = 外部エンジン
engines-help = GTPかNBoardに対応した別のプログラムと対局したり、「解析」の「進行」でその意見を聞いたりできます。
engine-command = 起動するコマンド
engine-gtp = GTP
engine-nboard = NBoard
engine-depth = 深さ
engine-seconds = 最大秒数
engine-add = 追加
engine-remove = 削除

help = ヘルプ
help-tip = ルールとキー操作 (F1)
help-title = 遊び方
help-version = Reversi { $version }。
rule-flip-title = 挟んで返す
rule-flip = 黒が先手です。縦、横、斜めのどれかで、相手の石の列を自分の石で挟むように打ちます。挟んだ石は自分の色に返ります。打てる場所には点が出ます。
rule-pass-title = パス
rule-pass = 打てる場所があれば、必ず打ちます。なければパスになり、相手が続けて打ちます。
rule-win-title = 勝敗
rule-win = どちらも打てなくなったら終局です。そのとき石の多い方が勝ちです。
rule-tip-title = コツ
rule-tip = 隅の石は決して返されません。空いた隅の隣には打たないようにしましょう。石の数より、打てる場所の多さが大切です。
help-keys =
    f, 5, Enter | f5に打つ
    Shift+矢印 | カーソル移動、Enterで着手
    { $ctrl }+Z, { $ctrl }+Y | 待った、やり直す
    左、右、ホイール | 一手戻る、進む
    Home, End | 最初、最後
    上、下 | 別の変化
    V, T, S | 打てる場所、ヒント、交代
    R, O, L | 振り返り、定石、ラボ
    { $ctrl }+L, { $ctrl }+G | 学習、棋譜
    {"["}, ], M | 前後の悪手、再挑戦
    I, N | 振り返りで詳細、メモ
    Space, Esc | すぐ打たせる、取り消し
    { $ctrl }+N, O, S | 新しい対局、開く、保存
    { $ctrl }+C, V, P | コピー、貼り付け、画像
    Tab, Enter | ボタンを選んで押す
    ?かF1, F11 | このページ、全画面

spoken-board = 盤
spoken-empty = { $square }、空き
spoken-black = { $square }、黒
spoken-white = { $square }、白
spoken-valid = 打てる場所
spoken-last = 直前の手
spoken-stable = 確定石
spoken-score = 評価値{ $score }
spoken-move = { $side }は{ $square }に打ち、{ $flips }を返しました。
spoken-list-move = { $number }手目、{ $side }{ $name }
spoken-count = { $side }は{ $count }石
spoken-clock = { $side }の残り時間は{ $time }
spoken-seat = { $side }の打ち手：{ $seat }

job-out-of-memory = 置換表のためのメモリが足りません。小さくするか、設定でオフにしてください。
job-player = コンピューターが打てません：{ $cause }。
job-outside = エンジン{ $name }が停止しました：{ $cause }。対局は残っています。もう一度試すか、別の相手を選んでください。
job-unknown-engine = 設定に「{ $name }」というエンジンはありません。追加するか、別の相手を選んでください。
job-starts = 開始局面のリストを読めません。{ $cause }。設定の「詳細設定」で選び直してください。
job-panicked = Reversiの不具合で処理の一部が止まりました：{ $cause }。対局は無事です。もう一度試せます。

forfeit-not-started = 起動できませんでした：{ $cause }
forfeit-not-found = コマンドが見つからないか、実行できません
forfeit-timed-out = 制限の{ $seconds }秒以内に応答しませんでした
forfeit-exited = 終了しました
forfeit-with-errors = { $forfeit }（出力：「{ $errors }」）
forfeit-refused = `{ $command }`を拒否しました：{ $reply }
forfeit-illegal = 打てない手{ $text }を打ちました
forfeit-resigned = 投了しました
forfeit-set-up = 作った局面はGTPでは伝えられません
forfeit-interrupted = 中断されました

display-none = ディスプレイがありません：DISPLAYもWAYLAND_DISPLAYも設定されていません。デスクトップから起動するか、ディスプレイの要らないサブコマンドを --help で確認してください
display-no-xkb = キーボード用ライブラリlibxkbcommonがありません。インストールしてください（DebianとUbuntuではlibxkbcommon0とlibxkbcommon-x11-0）
display-no-xkb-x11 = キーボード用ライブラリlibxkbcommon-x11がありません。インストールしてください（DebianとUbuntuではlibxkbcommon-x11-0）
display-failed = ディスプレイを開けませんでした：{ $cause }。{ $advice }
display-advice = デスクトップからReversiを起動してください
display-advice-wayland = Waylandのライブラリがあるか確認してください（DebianとUbuntuではlibwayland-client0とlibwayland-egl1）
display-advice-x11 = DISPLAYが動作中のXサーバーを指し、そのライブラリがあるか確認してください（DebianとUbuntuではlibx11-xcb1、libxcursor1、libxi6）
display-lost = ディスプレイに障害が起きました：{ $cause }
drawing-failed = ウィンドウを描画できませんでした：{ $cause }。対局は自動保存に残っています
threads-failed = プログラムのスレッドを開始できませんでした：{ $cause }
gl-missing = OpenGLを使えません。{ $advice }
gl-too-old = OpenGLが古すぎます。ReversiにはOpenGL 3.3かOpenGL ES 3.0が必要です。{ $advice }
gl-failed = OpenGLでウィンドウに描画できませんでした：{ $cause }。{ $advice }
driver-advice = { $system ->
    [linux] グラフィックスドライバーをインストールまたは更新してください（DebianとUbuntuではlibgl1、libegl1、libgl1-mesa-dri）
    [windows] グラフィックスカードのメーカーのドライバーをインストールしてください。仮想マシンでは3Dアクセラレーションをオンにしてください
    [macos] macOSを更新してください。仮想マシンでは3Dアクセラレーションをオンにしてください
   *[other] グラフィックスドライバーをインストールまたは更新してください
}
menu = メニュー
more = 詳しく
spoken-marked = 印あり
spoken-low-time = 残り時間がわずかです。
share = リンクを共有
source-link = リンク
programme-linked = 共有された問題
no-outside-engines = ブラウザーは他のプログラムを起動できません
web-keeps = 対局はこのブラウザーにだけ保存されます。プライベートウィンドウでは残りません。
web-storage-full = ブラウザーの保存領域がいっぱいか、無効です
web-store-not-kept = ブラウザーの保存領域がいっぱいか無効のため、タブを閉じると学習の記録、検討、取り込みが失われます。設定からバックアップできます。
web-no-clipboard = ブラウザーがクリップボードの使用を許可しませんでした。
web-download = { $name }をダウンロード
web-other-formats = 他のプログラムの形式：
help-licences = フォントのライセンスは reversi licences で表示できます。
web-licences = フォントのライセンスは、このサイトの font-licences.txt にあります。
help-keys-title = キー操作
link-opened = 共有された対局です。
link-displaced = あなたの対局は「棋譜」にあります。
link-copied = リンクをコピーしました。メッセージに貼り付けてください。
