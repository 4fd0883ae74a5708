page-openings = 定石

explorer-start = 初期配置
explorer-unnamed = 名前のない進行
explorer-find = 探す…
explorer-play-tip = この局面から練習対局を始めます
column-book = 評価
column-likely = 人気
column-games = 棋譜
explorer-columns = 評価：その手の後、最善を尽くすと{ $side }が何石勝つか。人気：大会の選手がその手を選ぶ割合。棋譜：コレクションで打たれた回数と、勝った色。
explorer-towards = { $name }へ
explorer-own = 自分 { $wins }-{ $draws }-{ $losses }
explorer-out-of-book = 定石ブックの外なので、評価値は解析によるものです。
explorer-no-games = 大会の棋譜を取り込むと、各手の打たれた回数と成績がわかります。
explorer-import = 棋譜を取り込む…
explorer-list = 一覧
explorer-list-tip = これらの棋譜を、並べ替えできる表で見ます
explorer-filter = 絞り込む…
explorer-filter-tip = 対局者、大会、年を絞って数えます
explorer-mine = 自分の進行
explorer-keep = この進行を{ $side }番用に登録
explorer-kept = この進行は{ $side }番用に登録済み
explorer-suggest = ここから{ $side }番の進行を提案
explorer-suggest-tip = 十の進行を加えます。あなたはブックの手、相手はよく打たれる手です
explorer-spar = ここから{ $side }番で実戦練習
explorer-trainer = 「自分の定石」を開く
explorer-my-move = 自分の手
explorer-prepared = 準備済み
percent = { $percent }%
percent-under-one = <1%
spoken-candidate = { $square }：大会の選手の{ $likely }が選びます。
spoken-book = 評価値は{ $side }から見て{ $score }。
spoken-own = この手の後、あなたは{ $wins }勝{ $draws }分{ $losses }敗です。
record = { $games }：{ $who }の{ $wins }勝{ $draws }分{ $losses }敗。

openings-title = 定石を探す
openings-search = 「虎」などの名前、またはf5d6などの手順
openings-count = { $count }件の定石

filter-title = 数える棋譜
filter-help = 対戦相手の対策には、その人の名前を入力し、相手が持つ色を選びます。
filter-player = 対局者
filter-either = 両方
filter-player-as = { $player }（{ $side }番）
filter-years = 年：2015-2020
filter-all-collections = すべてのコレクション
filter-position = この局面
filter-position-tip = 手順や向きを問わず、この局面になる棋譜だけ
filter-clear = 解除
filter-here = この局面の棋譜は{ games-count }
years-unreadable = 年は2015-2020、2015-、2015のように入力してください
years-backwards = 最初の年が最後の年より後です

collections = コレクション
collections-manage = 取り込みと削除…
collections-none = 取り込んだ棋譜はありません。
collections-help = コレクションは、Reversiで開ける形式の棋譜のファイルやフォルダーです。一度読み込めば、対局者、大会、年、局面で検索できます。再び取り込むと、新しい分だけ加わります。
collections-wthor = WTHORはフランスオセロ連盟（Fédération Française d'Othello）が管理する大会の棋譜集で、1977年以降の13万局以上を収めています。{ $address } から無料で入手できます。.wtbファイルを、名前の入ったWTHOR.JOU、WTHOR.TRNと一緒に入れたzipファイルかフォルダーを取り込んでください。
collections-copy-address = アドレスをコピー
collections-name = 自分の対局があれば、棋譜でのあなたの名前：
collection-remove = 削除
collection-remove-tip = 元のファイルと自分の棋譜は残ります
collection-remove-now = 削除する
collection-removed = { $name }を削除しました。

import-folder = フォルダーを取り込む…
import-file = ファイルを取り込む…
import-folder-title = 棋譜のフォルダーを取り込む
import-file-title = 棋譜のファイルを取り込む
browser-this-folder = このフォルダーを取り込む
importing = 取り込み中。新しい棋譜：{ $all }局
import-added = { games-count }を追加しました。
import-duplicates = { $all }局は取り込み済みでした。
import-refused = { $all }局は読めませんでした。
import-skipped = { $count }個のファイルには棋譜がありません。
import-mine = { $all }局はあなたの対局で、「自分の棋譜」に入りました。
import-nobody = これらの棋譜に{ $name }という対局者はいません。棋譜にあるとおりの名前全体を入力してください。
import-stopped = 取り込みを中止しました。追加した分は残り、もう一度取り込むと残りが加わります。
import-remarks = 取り込みについての注意
import-empty-folder = このフォルダーには棋譜のファイルがありません
import-too-large = { $number }局目は大きすぎて保存できません

programme-lines = 自分の定石
lines-as = { $side }番：{ $count }
lines-help = { $side }番の進行はまだありません。おすすめの一式を使うか、定石を探して「自分の進行」から登録してください。
lines-find = 定石を探す
lines-suggest-set = おすすめの一式
lines-suggest-more = さらに十の進行を提案
lines-import = 取り込む…
lines-export = 書き出す…
lines-import-title = 定石の進行を取り込む
lines-export-title = 定石の進行を書き出す
lines-remove-all = { $side }番の進行をすべて削除
lines-put-back = 削除した{ $count }本を戻す
lines-practise-due = { $count }本を復習
lines-practise-all = すべて練習
lines-kept = { $count ->
    [0] { $side }番の新しい進行はありません。
   *[other] 「学習」の「自分の定石」に、{ $side }番の進行が{ $count }本加わりました。
}
lines-too-many = 進行は一色につき{ $most }本までなので、何も追加していません。多くの棋譜を検索するには、「コレクション」に取り込んでください。
lines-no-suggestion = ここからよく打たれる進行は、ブックにもうありません。
lines-unfit = { $count }本は、短すぎるか、作った局面から始まるため除きました。
lines-comments = 進行にコメントは保存されません。
lines-unread = { $count }本は読めませんでした。最初のもの：{ $cause }
lines-no-moves = この盤は進行を表示するだけです。打つには、練習か実戦練習を選んでください。
line-new = 新規
line-due = { $days ->
    [0] 今日
    [1] 明日
   *[other] { $days }日後
}
line-explore = 調べる
line-weakness = ブックによると、あなたの{ $number }手目の{ $square }は{ $loss }石損です。
line-keep = 登録

spar = 実戦練習
spar-tip = この局面から、コンピューターが人のよく打つ手を打ちます。自分の進行を外れるか、2石を超えて損をすると止まります
sparring-flawless = 良い序盤でした
sparring-ended = 序盤が終わりました
rehearsal-leave = 一覧に戻る (Esc)
rehearsal-open = 初手は四つのどれでも構いません。進行の向きはそれに合わせます。
rehearsal-reply = { $opponent }は{ $square }に打ちました。
rehearsal-ask = ここでのあなたの手は？
rehearsal-ask-beyond = ここからは登録した進行の先です。良い手を探してください。
rehearsal-other-line = { $square }も自分の進行にあります。今度はもう一つの手を打ってください。
rehearsal-left = { $square }は自分の進行ではありません
rehearsal-costs = { $loss }石損です。
rehearsal-sound = 良い手ですが、準備したのは別の手です。
rehearsal-known = この進行は覚えています
rehearsal-back = 次の復習は{ $days ->
    [1] 明日
   *[other] { $days }日後
}です。
rehearsal-ended = 進行は以上です
rehearsal-again = この回でもう一度、さらに明日も出題されます。
rehearsal-play-on = 続きを打つ

preparation-forgotten = { $number }手目の{ $played }で{ $side }番の自分の進行を外れました。準備した手は{ $prepared }です。
preparation-surprised = { $opponent }の{ $number }手目の{ $played }は、{ $side }番の自分の進行にありません。
preparation-followed = 対局は、{ $side }番の自分の進行を最後の{ $number }手目までたどりました。
preparation-tip = その局面を「定石」で見る
column-engine = 解析
opponent-choose = 特定の相手に備える…
opponent-title = 特定の相手に備える
opponent-help = 入力または取り込み済みの棋譜から、その人の対局を使います。
opponent-anyone = 指定しない
opponent-change = 変更
opponent-reading = { $name }の対局を読み込み中…
opponent-games = { $name }（{ $side }）：{ $count }局
opponent-my-lines = 自分の定石
opponent-slips = 相手のミス
opponent-no-slips = これらの対局の序盤に、はっきりしたミスはありません。
opponent-slip = { $number }手目{ $square }：{ $better }より{ $loss }石損
opponent-how-often = { $all }局中{ $count }局
opponent-suggest = 定石を提案
opponent-lines = { $name }の打つ手に合わせています。
opponent-prepare = この相手の対策をする
opponent-against = 対 { $name }
opponent-latest-games = { $name }（{ $side }）：最近の{ $count }局
opponent-slips-help = 選ぶと、あなたの応手が輪で示されます。
