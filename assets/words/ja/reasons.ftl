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
    [wipe-out] 全滅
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
    [wipe-out] 石が一つもなくなると、その場で負けです。石がごく少ないときは、全部返される手がないか確かめましょう。
   *[counting] 終局間近では、各手で取れて応手で取り返されない石を数えます。
}

best-hidden = より良い手
edge = { $from }から{ $to }の辺
reason-aside = （{ $merit }）

merit-corner = 隅の手
merit-forces-pass = { $victim }をパスさせる手
merit-wins-corner = { $corner }の隅につながる手
merit-last-in-region = その空きの最後のマス
merit-odd-region = 奇数空きに先に打つ手
merit-stable-discs = { $discs }を確定させる手
merit-quiet = 中割り
merit-nearly-quiet = 中割りに近い手
merit-free = 相手の安全な手を増やさない手
merit-free-on-edge = 辺の余裕手
merit-squeeze = { $victim }を{ $moves }に追い込む手
merit-denies = { $victim }に{ $square }を打たせない手
merit-prepares = { $square }への種石を作る手
merit-fills-gap = 石の間のくぼみに入る手
merit-central = 中央を割る手
trick-wedge = 辺への割り込み
trick-wedge-for-corner = { $corner }の隅を取る割り込み
trick-edge-attack = ウイング攻め
trick-stoner-trap = { $corner }を狙うストナー
trick-swindle = { $second }も取る連打
trick-holds-diagonal = 対角線を通す手
trick-cuts-diagonal = 対角線を切って{ $corner }の隅を取る手

reason-none = 簡単な理由はありません。
reason-in-plain-words = { $opponent }に{ $reply }の好手を打たれます。
reason-stronger-move = { $mover }にはもっと良い手がありました。
reason-lines = 進行は{ $played }、最善の進行は{ $best }です。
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

reason-wipe-out = { $opponent }の{ $reply }から、{ $mover }の石は全滅します。
reason-misses-wipe-out = { $best }なら、{ $mover }は{ $opponent }の石を全滅させられました。
reason-contested-corner = { $corner }の隅は双方が取れましたが、{ $opponent }に取られます。
reason-lets-take-corner = { $opponent }に{ $corner }の隅を取られます。
route-placed = { $concept ->
    [x-square] 空いた{ $corner }の隅の斜め隣に打つので、{ $opponent }にその隅を取られます。
    [c-square] 空いた{ $corner }の隅の隣に打つので、{ $opponent }にその隅を取られます。
   *[other] { $opponent }に{ $corner }の隅への道を開いてしまいます。
}
route-flipped = { $disc }を返すので、{ $opponent }に{ $corner }の隅を取られます。
route-undefended = { $opponent }に{ $corner }の隅を取られますが、{ $best }なら防げました。
route-attack = { $opponent }に{ $square }から攻められ、{ $corner }の隅を取られます。
reason-passes-up-corner = { $mover }は{ $corner }の隅を取れましたが、その機会を逃しています。
reason-misses-corner = { $best }なら{ $corner }の隅を取れました。
reason-beside-corner = { $concept ->
    [x-square] 空いた{ $corner }の隅の斜め隣の石は、後で{ $opponent }がその隅を取る足場になります。
   *[other] 空いた{ $corner }の隅の隣の石は、{ $opponent }に辺から攻められます。
}
reason-flips-x-square = 空いた{ $corner }の隅の斜め隣の{ $disc }を返すので、後で{ $opponent }の足場になります。
reason-lets-play = { $opponent }に{ $square }{ $what }を打たれます。
reason-passes-up = { $best }{ $what }を見送っています。
reason-misses = { $best }から{ $square }{ $what }を狙えました。
reason-unbalanced-edge = { $edge }がウイングになり、{ $opponent }に攻められます。

reason-key-square = 急所の{ $square }{ $what }を{ $opponent }に打たれます。
reason-opens = { $opponent }が{ $square }{ $what }に打てるようになります。
reason-opens-by-flipping = { $disc }を返すので、{ $opponent }が{ $square }{ $what }に打てるようになります。
reason-leaves = { $opponent }に{ $square }{ $what }を打たれますが、{ $best }なら打たせませんでした。
reason-spoils-reply = { $opponent }に{ $square }{ $what }を打たれますが、{ $best }なら{ $disc }が返る悪い手にできました。
reason-loses-answer = { $opponent }に{ $reply }を打たれると、{ $best }のときと違って{ $mover }は{ $answer }で応じられません。
reason-strong-reply = { $opponent }に{ $square }{ $what }と応じられます。{ $best }なら、その手の効果は小さくなります。
reason-best-taken-away = { $opponent }の{ $reply }で、{ $mover }は{ $best }{ $what }に打てなくなります。
reason-loses-access = この手で、{ $mover }は自分から{ $square }{ $what }に打てなくなります。
reason-best-spoilt-by = { $best }{ $what }を見送り、{ $opponent }の{ $reply }でその手が悪くなります。
reason-best-spoilt = { $best }{ $what }を見送ると、{ $reply }の後は{ $disc }が返る悪い手になります。

reason-breaks-wall = { $opponent }の壁を破るので、{ $square }などの新しい手を与えます。
reason-builds-wall = 外側の石を{ $many }個返して壁を作り、そこには{ $opponent }しか打てません。
reason-loud = { $opponent }の足場になる外側の石を{ number }個返しますが、{ $best }なら{ $few }個です。
reason-strongest-reply = { $opponent }に{ $square }{ $what }という、抜きん出て強い応手を許します。
reason-greedy-cramps = { $best }なら{ $few }個のところ{ $many }個も返すので、{ $mover }の安全な手が減ります。
reason-greedy-frees = { $best }なら{ $few }個のところ{ $many }個も返すので、{ $opponent }の安全な手が増えます。
reason-early-c-square = 空いた{ $corner }の隅の隣に打つ必要はなく、{ $best }なら辺に出ずに済みました。
reason-early-edge = 辺に出るのが早すぎ、{ $best }なら内側で打てました。
reason-outside = 外側に置いた石が{ $many }個の空きマスに接しますが、{ $best }なら{ $few }個です。
reason-spoils-own-move = { $mover }自身の{ $square }が{ $disc }を返す悪い手になります。
reason-opens-many = { $opponent }に安全な手を新たに{ $many }か所与えますが、{ $best }なら{ $few }か所です。
reason-leads-to = { $opponent }に{ $reply }から{ $square }{ $what }と続けられます。
reason-spare-move = { $opponent }は{ $played }に打てないので、{ $mover }は余裕手として残すべきでした。
reason-more-replies = { $opponent }に{ $moves }が残りますが、{ $best }なら{ $few }か所です。
reason-fewer-moves = { $reply }の後、{ $mover }は{ $moves }ですが、{ $best }なら{ $many }か所ありました。
reason-runs-out = { $mover }は安全な手が尽き、{ $corner }の隅を渡すしかなくなります。
reason-forces-pass = { $opponent }の{ $square }の後、{ $mover }は手がなくパスになります。

reason-edge-tempo = { $opponent }が{ $square }で{ $edge }の手得をし、{ $mover }は他へ打つしかありません。
reason-can-wait = { $played }は後でも打てるので、先に{ $best }{ $what }を打つべきでした。
reason-wrong-order = 手順前後で、先に{ $best }なら{ $mover }は{ $played }も打てました。
reason-even-region = { number }個空きに先に打つので、そこの最後の一手は{ $opponent }のものです。
reason-last-in-region = { number }個空きの最後を{ $opponent }が{ $square }で打ちますが、{ $best }なら{ $mover }が打てました。
reason-region-closed-there = { $best }を{ $opponent }に残すので、{ number }個空きの最後の一手をそこで打たれます。
reason-last-of-game = 最終手は{ $opponent }が打ちますが、{ $best }なら{ $mover }が打てました。
reason-gives-edge = { $opponent }が{ $edge }で{ $discs }を確定させます。
reason-misses-edge = { $best }なら{ $edge }の{ $discs }を確定石にできました。
reason-counting = 最後まで数えると{ $mover }は{ $fewer }石で、{ $best }なら{ $more }石です。

reason-win-to-draw = { $square }では、読み切りの勝ちが引き分けになります。
reason-win-to-loss = { $square }では、読み切りの勝ちが負けになります。
reason-draw-to-loss = { $square }では、読み切りの引き分けが負けになります。

company-common = 大会に出る人でも、多くがここで間違えます。
company-rare = 好手です。大会に出る人でも、この手はなかなか見えません。

praise-only-move = 打てるのはこの一手です。
praise-merit = { $merit }です。
praise-keeps-safe = ほかの多くの手と違い、隅を渡しません。
praise-guards-corners = { $opponent }に隅を渡さない、ただ一つの手です。
praise-avoids = 打ちたくなる{ $square }は劣ります。
praise-avoids-corner = 打ちたくなる{ $square }は、{ $opponent }に{ $corner }の隅を取られます。
praise-avoids-reply = 打ちたくなる{ $square }は、{ $opponent }に{ $reply }の好手を許します。
praise-counts = 最後まで数えると、これより石が多く残る手はありません。
praise-close = 決め手になる理由はありませんが、{ $opponent }に残るのは{ $moves }です。
praise-corner-can-wait = { $corner }の隅は相手に取られないので、後でも大丈夫です。
praise-strongest = 先まで読むと、これがいちばん強い手です。
