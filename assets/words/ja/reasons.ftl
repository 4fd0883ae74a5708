concept = { $concept ->
    [corner] 隅
    [x-square] X打ち
    [c-square] C打ち
    [mobility] 手数
    [quiet-move] 中割り
    [wall] 壁
    [tempo] 余裕手
    [access] 種石
    [diagonal] 対角線
    [parity] 偶数理論
    [wedge] 割り込み
    [unbalanced-edge] ウイング
    [stoner-trap] ストナー
    [swindle] 連打
    [stable-discs] 確定石
   *[counting] 数え上げ
}
concept-idea = { $concept ->
    [corner] 隅の石は決して返されず、そこから辺に沿ってつながる同じ色の石も返されません。
    [x-square] Xは隅の斜め隣のマスです。隅が空いている間、そこの石は相手が隅へ渡る橋になります。
    [c-square] Cは辺の上で隅の隣にあるマスです。隅が空いている間、そこの石は辺から攻められます。
    [mobility] 安全な手とは、隅を渡さない手です。それが尽きると隅を渡すしかないので、自分は多く、相手は少なく保ちます。
    [quiet-move] 中割りは、かたまりの内側の石を返す手です。外側の石を返すと、相手の打てる場所が増えます。
    [wall] 壁は、空きマスに沿って並んだ同じ色の石です。その外には相手しか打てないので、自分の壁は作らず、相手の壁は破らないようにします。
    [tempo] 余裕手は、形を崩さずに打てる一手です。最後の余裕手を持つ側が、相手に形を崩させます。
    [access] マスに打つには、挟むための種石が要ります。好所への種石は残し、相手の種石は消しましょう。
    [diagonal] 対角線の石をすべて自分の色にすれば、相手はそこから隅を取れません。
    [parity] 空きの最後の一手で返した石は、たいてい残ります。奇数空きには先に打ち、偶数空きでは待ちます。
    [wedge] 辺で相手の二石の間に入った石は返されず、隅への足場になります。
    [unbalanced-edge] 辺の片側に寄った五石の並びがウイングです。相手に隅を一つ捨てられ、反対の隅を取られる恐れがあります。
    [stoner-trap] まず対角線を通してXに打ち、次にその隣の辺を攻めます。相手はどう応じても隅を失います。
    [swindle] 二個空きは、ふつう一手ずつ打ち合います。連打では、片方が両方を打ちます。
    [stable-discs] 確定石は二度と返されない石です。隅から辺に沿って広がります。
   *[counting] 終局間近では、各手で取れて応手で取り返されない石を数えます。
}

best-hidden = より良い手
when-at-once = すぐに
when-after = { $replies }の後で
list-end = { $others }と{ $last }
edge = { $from }から{ $to }の辺

victim-you = あなた
merit-corner = 決して返されない隅の手
merit-forces-pass = { $victim }をパスさせる手
merit-wins-corner = { $corner }の隅につながる手
merit-last-in-region = その空きの最後のマスで、隣から返されない手
merit-odd-region = { number }個空きに先に打ち、最後の一手も得る手
merit-stable-discs = { $discs }を確定させる手
merit-quiet = 外側の石を返さない中割り
merit-nearly-quiet = 外側の石を{ $disc }しか返さない中割り
merit-free = { $victim }に新しい安全な手を与えない静かな手
merit-free-on-edge = { $victim }に新しい安全な手を与えず、手得をする辺の手
merit-squeeze = { $victim }を{ $moves }に追い込む手
merit-denies = { $victim }に{ $squares }の中割りを打たせない手
merit-prepares = { $square }の中割りを準備する手
merit-strongest = 最も強い応手
merit-fills-gap = 石の間のくぼみに入り、相手の手をあまり増やさない手
merit-central = 中央を割って内側の{ $discs }を取る手

trick-wedge = 辺の二石の間への割り込み
trick-wedge-for-corner = 辺の二石の間に割り込み、{ $corner }の隅を取る手
trick-edge-attack = ウイング攻め（{ $corner }を取ると割り込まれ、反対の隅を失う形）
trick-stoner-trap = ストナー（辺から{ $corner }を狙い、それを取ると{ $x_square }が返って反対の隅を失う形）
trick-swindle = 連打の筋（{ $victim }は{ $second }に打てず、二マスとも片方のものになる形）
trick-holds-diagonal = 対角線を通し、{ $victim }に{ $corner }を取らせない手
trick-cuts-diagonal = 対角線を切り、{ $corner }の隅を取る手

reason-none = 簡単な理由はありません。続きを見てください：{ $line }。
reason-hidden = { $concept ->
    [corner] ここでは隅を取る手がありました。
    [diagonal] ここでは対角線に好機がありました。
    [wedge] ここでは割り込みがありました。
    [unbalanced-edge] ここではウイングを攻められました。
    [stoner-trap] ここではストナーを仕掛けられました。
    [swindle] ここでは連打の筋がありました。
    [parity] ここでは空きの最後の一手を取れました。
    [stable-discs] ここでは確定石を増やせました。
    [quiet-move] ここにはもっと静かな手がありました。
    [mobility] ここでは相手の手を減らせました。
   *[other] ここにはもっと急ぐ手がありました。
}

route-placed = { $concept ->
    [x-square] 空いた{ $corner }の隅の斜め隣に打つX打ちで、その隅を渡してしまいます。
    [c-square] 空いた{ $corner }の隅の隣に打つC打ちで、その隅を渡してしまいます。
   *[other] { $corner }の隅への道を開いてしまいます。
}
route-flipped = { $disc }を返すので、{ $corner }の隅への道が開きます。
route-undefended = { $opponent }は{ $corner }の隅を狙っていました。{ $best }なら防げました。
route-attack = { $opponent }に{ $square }から{ $corner }の隅を攻められます。{ $best }なら防げました。
square-taken = { $opponent }は{ $when }そこを取ります。
corner-open = { $opponent }はもうそこを取れます。
reason-passes-up-corner = { $corner }の隅を見送っています。
reason-misses-corner = { $corner }の隅を取る筋を逃しています。{ $line }と進めば取れました。
reason-x-square = 空いた{ $corner }の隅の斜め隣に打つX打ちです。{ $opponent }は後でこの石を使って隅を取れます。
reason-flips-x-square = 空いた{ $corner }の隅の斜め隣にある、Xの{ $disc }を返しています。{ $opponent }は後でこの石を使って隅を取れます。
reason-c-square = 空いた{ $corner }の隅の隣に打つC打ちです。{ $opponent }は辺からこの石を攻められます。
reason-hasty-corner = { $played }の隅は後でも取れるので、急ぎません。急ぐのは{ $best }で、{ $merit }でした。
reason-can-wait = 手順前後です。{ $played }は後でも打てます。急ぐのは{ $best }で、{ $merit }でした。
reason-allows = { $opponent }に{ $when }{ $square }を打たれます。{ $tactic }です。{ $best }ならそうなりません。
reason-misses = 好機を逃しています。{ $line }の後に{ $square }がありました。{ $tactic }です。
reason-unbalanced-edge = { $edge }に五石が並び、ウイングになります。{ $opponent }は後で、隅の交換を迫って攻められます。

reason-key-square = { $square }は双方の好所です。
key-square-own = こちらが打てば、{ $merit }でした。
key-square-theirs = 今度は{ $opponent }が{ $when }そこに打ちます。{ $merit }です。
opens-by-placing = { $opponent }が{ $square }に打てるようになります。{ $what }です。
opens-by-flipping = { $discs }を返すので、{ $opponent }が{ $square }に打てるようになります。{ $what }です。
reason-lets-play = { $opponent }に{ $when }{ $square }を打たれます。{ $what }です。
reply-illegal-after-best = { $best }なら、{ $opponent }はそこに打てません。
reply-missing-after-best = { $best }なら、それは{ $opponent }の最善の応手ではなくなります。
reply-denied-by-best = { $best }なら、{ $opponent }が{ $square }に打つための種石を消せました。
reply-spoilt-by-best = { $best }なら、{ $square }は{ $discs }も返す悪い手になっていました。
chance-gone = { $opponent }の{ $reply }の後は、もうそこに打てません。
chance-spoilt = { $opponent }の{ $reply }の後は、{ $discs }も返るので良い手ではなくなります。
reason-passes-up = { $best }を見送っています。それは{ $merit }でした。

reason-breaks-wall = { $opponent }の壁を破っています。その外には、こちらしか打てませんでした。
reason-builds-wall = 外側の{ $discs }を返して壁を作っています。相手の足場になる外側の石は{ $many }個で、{ $best }なら{ $few }個で済みます。
reason-surrounds = 外側に回り、自分で壁を作っています。{ $replies }の後、空きマスに接する石はこちらが{ $own }、{ $opponent }が{ $theirs }です。{ $line }なら{ $best_own }対{ $best_theirs }でした。
reason-loud = 返しすぎです。外側の{ $discs }を返しますが、{ $best }なら{ $few }個です。
reason-opens-moves = { $opponent }に{ $squares }の手を与えます。{ $best }なら与える手は{ $few }か所です。
reason-new-moves = そのため{ $opponent }は新しく{ $squares }に打てます。
reason-edge-tempo = 手損です。{ $replies }で{ $opponent }が{ $edge }を最後に打ち、こちらが他で手を探すことになります。
reason-spends-tempo = 余裕手を早く使いすぎています。先に{ $best }を打ち、{ $played }は必要になるまで取っておきましょう。
reason-wrong-order = 手順前後です。{ $played }は待てますが、{ $best }は待てません。{ $line }の後にも{ $played }が残り、両方打てました。
reason-bad-exchange = { $played }と{ $reply }の交換は{ $opponent }の得になるだけです。一手を使ったうえ、結局{ $best }を打つことになります。
squeezed-own = こちらの手が減ります
squeezed-theirs = { $opponent }の手が増えます
reason-squeezed = { $fault }。{ $replies }の後、こちらは{ $own }、{ $opponent }は{ $theirs }です。{ $line }なら{ $best_own }対{ $best_theirs }でした。
reason-runs-out = 安全な手が尽きます。{ $replies }の後はどこに打っても隅を渡し、{ $corner }を取られます。
reason-forces-pass = 手が尽きます。{ $opponent }に応じられ、{ $replies }の後はパスするしかありません。

reason-even-region = 偶数空き（{ $region }）に先に打つので、そこの最後の一手は{ $opponent }のものです。{ $best }なら、こちらが最後に打てます。
reason-last-in-region = { $region }の空きは{ $opponent }が最後に打ちます。{ $best }なら、こちらが最後に打てます。
reason-last-of-game = 偶数理論で不利になり、最終手は{ $opponent }が打ちます。{ $best }なら、最終手はこちらでした。
reason-gives-edge = { $opponent }が{ $edge }で{ $discs }を確定させます。{ $best }なら防げます。
reason-misses-edge = { $edge }の{ $discs }を手放しています。{ $best }なら確定石にできました。
reason-counting = 数え上げの問題です。{ $played }では{ $fewer }、{ $best }なら{ $more }で終わります。
counting-difference = 差は{ $discs }にあります。

reason-win-to-draw = { $square }では、読み切りの勝ちが引き分けになります。
reason-win-to-loss = { $square }では、読み切りの勝ちが負けになります。
reason-draw-to-loss = { $square }では、読み切りの引き分けが負けになります。

company-common = 大会に出る人でも、多くがここで間違えます。
company-rare = 好手です。大会に出る人でも、この手はなかなか見えません。

praise-only-move = 打てるのはこの一手です。
praise-merit = { $merit }です。
praise-guards-corners = { $opponent }に隅を渡さない、ただ一つの手です。
praise-avoids = 打ちたくなる{ $square }は劣ります。
praise-counts = 最後まで数えると、これより石が多く残る手はありません。
praise-close = 決め手になる理由はありませんが、読むとこの手が最善です。{ $opponent }に残るのは{ $moves }で、進行は{ $line }の見込みです。
