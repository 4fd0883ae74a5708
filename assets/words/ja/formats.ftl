file-error = { $path }：{ $cause }
file-unreadable = 読めません：{ $cause }
file-unwritable = 書き込めません：{ $cause }
file-too-large = 大きすぎます：上限は{ $mib } MiBです
file-not-ordinary = 通常のファイルではありません
file-read-only = 読み取り専用です
unknown-extension = 名前の末尾を{ $extensions }のいずれかにしてください

binary-other-kind = 別の種類のファイルです
binary-truncated = 途中で切れています：{ $expected }バイト中{ $found }バイトしかありません
binary-extra-bytes = 壊れています：末尾の後に余分なバイトがあります
binary-checksum = 壊れています：チェックサムが一致しません
binary-version-zero = 壊れています：形式0は存在しません
binary-damaged = 壊れています：{ $cause }
binary-newer = 新しいReversiで書かれています（形式{ $found }、このReversiは{ $known }に対応）。更新してください
binary-older = 古いReversiで書かれています（形式{ $found }、このReversiは{ $known }のみ対応）

read-empty = 中身が空です
read-save-too-large = 大きすぎます：保存ファイルの上限は{ $mib } MiBです
read-too-many-games = 大きすぎます：上限は{ $limit }局です
read-bad-save = この保存ファイルは開けません：{ $cause }
read-illegal-save = この保存ファイルは開けません：壊れていて、正しい棋譜が入っていません
read-name-table = WTHORの名前表で、棋譜は入っていません。同じフォルダーの.wtbファイルを開いてください
read-solitaire = 棋譜ではなく、WTHORの詰め問題が入っています
read-archive = 棋譜ではなく圧縮ファイルです（先に展開してください）
read-binary = 棋譜ではなく、種類のわからないバイナリデータか、壊れた保存ファイルです
read-no-games = 棋譜が見つかりません。Reversiが読めるのは、自身の保存ファイル、f5d6c3のような手順、盤面、棋譜図、表、OBF、GGF、SGF、PGN、WTHOR、オセロクエストのJSONです

game-fault = { $number }局目：{ $fault }
game-fault-on-line = { $number }局目（{ $line }行目）：{ $fault }

fault-illegal = { $number }手目（{ $action }）は打てません：{ $cause }
fault-first-move-left-out = { $fault }。初手が抜けているようです。先頭に{ $square }を補うと正しい棋譜になります
fault-perhaps-chess = { $fault }。チェスの棋譜であれば、Reversiでは開けません
fault-out-of-turn = { $number }手目（{ $action }）は{ $side }の手とされていますが、{ $due }の番です
fault-not-a-move = { $number }手目の{ $text }は8x8の盤のマスではありません
fault-board-size = 盤の大きさ{ $size }には対応していません。Reversiは8x8です
fault-anti = 石の少ない方が勝つアンチルールの対局で、対応していません
fault-other-game = オセロではなく{ $game }の棋譜です
fault-ambiguous = 一局とも、一行一局とも読めるため判断できません。行をつなげるか、対局の間に空行を入れてください
fault-second-game = 一局のはずの場所に二局目があります
fault-unclosed = 棋譜が途中で終わっています
fault-too-deep = 変化の入れ子が{ $limit }段を超えています
fault-too-long = 手、コメント、タグの数が{ $limit }を超えています
fault-not-an-answer = { $text }は、G8:+18のような手と評価値の組ではありません
fault-outside-property = { $text }がSGFのプロパティの外にあります
fault-late-set-up = 初手より後に石を配置しており、対応していません
fault-not-a-point = 配置する点{ $text }は盤上にありません
fault-truncated = ファイルが途中で切れています：ヘッダーには{ $promised }局とありますが、完全なのは{ $whole }局です
fault-json = オセロクエストの形式の棋譜ではありません：{ $cause }
fault-row-length = 表は{ $expected }列ですが、この行は{ $found }列です。区切り文字を含むセルは引用符で囲んでください
fault-diagram-row = 図の{ $row }行目に、読めるマスが8つありません
fault-diagram-side = 図に手番がありません。"Black to move" か "White to move" の行を加えてください
fault-number-missing = 図に{ $number }手目がありません
fault-number-twice = 図に{ $number }手目が二つあります
fault-no-ggf = GGFの棋譜がありません
fault-missing = その対局はありません。ファイルにあるのは{ $count }局です

other-game-chess = チェス
other-game-go = 囲碁
other-game-sgf = SGFの種別{ $number }

board-length = 盤面は64マスと手番からなりますが、これは全部で{ $length }文字です
board-no-side = 盤面に手番がありません。64マスの後にXかOを加えてください
board-cell = { $cell }は盤のマスではありません。X、O、-を使ってください
board-zero = 数字の0はNBoardでは白、Egaroucidでは黒です。石はXとOで書いてください

unread = { $line }行目：{ $text }は読んでいません：{ $reason }
unread-aside = コメント、リンク、括弧のいずれかの中にあります
unread-prose = 注釈とみなしました。読み込むには、手順だけの行にしてください
unread-scattered = 手の間に言葉があります。読み込むには、言葉を除いてください
unread-outside = ファイルの棋譜の外にあるか、他の棋譜と形式が違います
unread-other-column = 手順の列にありません
unread-empty-row = この行には手順がありません

write-not-one-game = .reversiファイルに入るのは一局ですが、{ $count }局あります
write-too-large = コメントが長すぎて.reversiファイルに入りません。.sgfで保存してください

losses = .{ $extension }ファイルには{ $kinds }を保存できません。
losses-try-sgf = { $losses }.sgfか.reversiなら保存できます。
losses-try-save = { $losses }.reversiなら保存できます。
or = { $first }、{ $second }
loss-variations = 変化
loss-comments = コメント
loss-names = 名前・大会・日付
loss-result = 盤面と異なる結果
loss-signs-in-names = 名前の中の括弧・セミコロン・改行
loss-line-breaks-in-names = 名前の中の改行
loss-clocks = 持ち時間と消費時間
loss-tags = 他の形式のタグ
