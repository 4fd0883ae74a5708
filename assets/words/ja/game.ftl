black = 黒
white = 白
pass = パス

sentences = { $first }{ $second }
and = { $first }、{ $second }
sentence = { $text }。

verbatim = { $text }

counts = 黒{ $black }、白{ $white }
to-move = { $side }の番
passes = { $side }は打てる場所がなく、パスします。
opening = 定石：{ $name }
opening-name = { $key ->
    [Perpendicular] 縦取り
    [Parallel] 並び取り
    [Diagonal] 斜め取り
    [Tiger] 虎
    [Rabbit] 兎
    [Mouse] 鼠
    [Sharp-Rose] シャープローズ
    [Rose-Bill] ローズビル
    [Stephenson] ステファンソン
    [CompOth] コンポス
    [Leaders-Tiger] リーダーズタイガー
    [FAT-Draw] FATドロー
    [No-Kung] ノーカン
    [Brightwell] ブライトウェル
    [Cat] 猫
    [Italian] イタリアン
    [Swallow] 燕
    [Horse] 馬
    [Rose] ローズ
    [Flat] フラット
    [Rotating-Flat] フラット回転
    [Buffalo] 猛牛
    [Hokuriku-Buffalo] 北陸バッファロー
    [Tanida-Buffalo] 谷田バッファロー
    [Maruoka-Buffalo] 丸岡バッファロー
    [Cow] 牛
    [Sailboat] ヨット
    [Aircraft] 飛行機
    [Bat] こうもり
    [Chimney] 煙突
    [Raccoon-Dog] 狸
    [Heath] 飛び出し
    [Snake] 蛇
    [Pyramid] ピラミッド
    [X-square-Opening] X打ち定石
   *[other] { $name }
}

result-draw = 引き分け
result-win = { $winner }の勝ち
result-margin = { $winner }の{ $margin }石勝ち
result-resignation = 投了により{ $winner }の勝ち
result-time = 時間切れで{ $winner }の勝ち

illegal-occupied = { $square }にはもう石があります
illegal-no-flips = { $side }は{ $square }で石を返せません
illegal-pass = { $side }は打てる場所があるのでパスできません
illegal-game-over = 対局はもう終わっています
too-many-moves = 棋譜と変化が上限の{ $limit }手に達しました

stage-book = 定石ブック
stage-depth = { $depth }手読み
stage-exact = 完全読み
stage-selective = 有力な変化を終局まで

number = { $count }
count-safe-moves = 安全な手{ $count }か所
count-discs = { $count }石
dotted = { $first }・{ $second }
quoted = 「{ $text }」
