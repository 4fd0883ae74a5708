mark = { $mark ->
    [inaccuracy] 疑問手
    [mistake] 悪手
   *[blunder] 大悪手
}

verdict-only = 打てるのはこの一手です。
verdict-best = 最善手です。
verdict-as-good = { $best }（{ $score }）と同じくらい良い手です。
verdict-exact = { $loss }石損です。最善は{ $best }（{ $score }）でした。
verdict-estimate = 約{ $loss }石損です。最善は{ $best }（{ $score }）でした。
verdict-worse = { $best }の方が良い手でした。
verdict-a-little-worse = 悪くない手ですが、{ $best }が少し優りました。
verdict-good = 良い手です。
book-left = { $side }は{ $number }手目の{ $square }で定石ブックを外れました。{ $best }より約{ $loss }石損です。
book-left-freely = { $side }は{ $number }手目の{ $square }で定石ブックを外れましたが、損はありません。
score-for = { $side }から見て{ $score }

review-comment = { review-comment-start } { $text } { review-comment-end } { $line }
review-comment-start = { $symbol } ({ $mark })
review-comment-end = 最善進行：

phase = { $phase ->
    [opening] 序盤
    [middle] 中盤
   *[ending] 終盤
}

story-no-moves = 振り返る手はまだありません。
story-level-so-far = 対局は途中で、ここまでは互角です。
story-ahead-so-far = 対局は途中で、ここまでは{ $leader }が優勢です。
story-drawn = 対局は引き分けでした。
story-win-let-go = { $who }は{ $slip }で勝ちを逃し、引き分けました。
story-won-wipe-out = { $who }は{ $opponent }の石をすべて返し、全滅させて勝ちました。
story-lost-wipe-out = { $who }は{ $opponent }に石をすべて返され、全滅で負けました。
story-lost-corners = { $who }は隅を渡して負けました。{ $opponent }が隅を{ story-corners }取りました。
story-lost-squeezed = { $who }は安全な手がなくなり、隅を渡すしかありませんでした。{ $opponent }が隅を{ story-corners }取りました。
story-won-squeezing = { $who }は{ $opponent }の安全な手をなくして勝ち、隅を{ story-corners }取りました。
story-lost-lead = { $who }には勝つチャンスがありましたが、{ $slip }で逃しました。
story-lost-level = { $who }は互角の対局を、{ $slip }で落としました。
story-lost-slowly = { $who }は小さな損が積み重なり、少しずつ負けになりました。
story-lost-slowly-by = { $who }は少しずつ負けになりました。いちばんの原因は、{ $fault }ことです。
story-lost-from-start = { $who }は最初から負けの局面で、逆転の機会はありませんでした。
story-won-corners = { $who }は{ $opponent }が渡した隅を取って勝ちました。隅を{ story-corners }取りました。
story-won-from-behind = { $who }は劣勢でしたが、{ $opponent }が{ $slip }で誤り、逆転勝ちしました。
story-won-level = 互角の対局でしたが、{ $opponent }が{ $slip }で誤り、{ $who }が勝ちました。
story-won-slowly = { $who }は少しずつリードを広げ、守り切って勝ちました。
story-resigned-early = { $loser }は、まだ負けていない対局で投了しました。
story-lost-on-time = { $loser }は、まだ負けていない対局で時間切れになりました。
story-awarded = 盤面とは異なりますが、棋譜では{ $winner }の勝ちです。
story-corners = { $count ->
    [1] 一つ
    [2] 二つ
    [3] 三つ
    [4] 四つとも
   *[other] { $count }か所
}
slip = { phase }の{ $square }
slip-by = { phase }に{ $fault }{ $square }
fault = { $concept ->
    [corner] 隅を渡した
    [x-square] 空いた隅の斜め隣に石を置いた
    [c-square] 空いた隅の隣に石を置いた
    [mobility] 安全な手を減らした
    [quiet-move] 相手に中割りを許した
    [wall] 外側の石を返しすぎた
    [tempo] 余裕手を無駄にした
    [access] 相手に好所を打たせた
    [diagonal] 対角線の争いに負けた
    [parity] 空きの最後の一手を譲った
    [wedge] 辺への割り込みを許した
    [unbalanced-edge] 辺に弱点を残した
    [stoner-trap] 辺の罠にはまった
    [swindle] 相手に連打を許した
    [stable-discs] 確定石を渡した
   *[counting] 最後の数え方を誤った
}
oversight = { $concept ->
    [corner] 隅を見逃した
    [mobility] 相手の手を減らす機会を逃した
    [quiet-move] 中割りを見逃した
    [access] 好所への種石を失った
    [diagonal] 対角線の好機を逃した
    [parity] 空きの最後の一手を逃した
    [wedge] 辺への割り込みを見逃した
    [unbalanced-edge] 辺への攻めを見逃した
    [stoner-trap] 辺の罠を見逃した
    [swindle] 連打の機会を逃した
    [stable-discs] 確定石を取り逃した
   *[other] 急ぐべき手を見逃した
}

review-first-game = { $file }には{ $count }局あります。これは1局目です。他の対局は --game N で選べます。
review-no-moves = この棋譜には評価する手がありません。
review-scores = 評価値は打った側から見たものです。整数は完全読み、それ以外は推定です。
review-result = 結果：{ $result }
review-side = { $side }：{ $summary }
review-named-side = { $side }（{ $name }）：{ $summary }
review-given = 指定の手なので評価しません。
review-moments = 学びどころ：{ $moves }
review-summary = 正確度{ $accuracy }、最善手{ $moves }手中{ $best }手、損{ $lost }石、疑問手{ $inaccuracies }、悪手{ $mistakes }、大悪手{ $blunders }
review-turning-points = 勝負の分かれ目：{ $moves }
review-no-turning-points = 勝負の分かれ目：なし
review-game-number = 第{ $number }局
review-all-heading = 対局、回戦、黒と白それぞれの正確さと終盤の損：
round-number = { $round }回戦
print-accuracy = { $name }の正確さは100点中{ $accuracy }点でした。
print-moments = この対局の見どころ
print-key = 図は着手後の局面で、点がその手です。破線の輪はより良い手、枠は理由に関わるマスです。
retry-same = { $played }は実戦の手です
retry-imagined = 盤面は、強い手が続いた場合の進行です。
guide-beside-corner = 空いた隅の隣
guide-lesson = レッスン：{ $programme }
story-lost-changing = { $who }は{ $slip }で、負けを決定づけました。
story-lost-most = { $who }は少しずつ不利になり、{ $slip }で最も大きく損をしました。
story-won-changing = { $opponent }が{ $slip }で誤り、{ $who }が勝ちを決めました。
print-marks = ?!は疑問手、?は悪手、??は大悪手です。
