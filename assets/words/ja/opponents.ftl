seat = { $seat ->
    [human] 人間
    [beginner] 入門
    [easy] 初級
    [medium] 中級
    [hard] 上級
    [expert] エキスパート
    [master] マスター
    [random] ランダム
    [priority] 優先順位
    [lookahead] 先読み
    [rival] ペーサー
    [greedy] パクパク
    [edges] カキネ
    [mirror] コダマ
    [bold] ダッシュ
    [central] マンナカ
    [wary] ソロリ
    [frugal] チョッピリ
    [quiet] ヒッソリ
    [squeezing] マンリキ
    [counting] ソロバン
    [tricky] オトリ
    [bookish] ハカセ
   *[other] { $seat }
}
seat-character = { $seat ->
    [human] この画面で交互に打ちます。
    [outside] 設定で追加した別のプログラムです。
    [beginner] たくさん返すのが好きで、よく見落とします。
    [easy] 良いマスは知っていますが、先は読みません。
    [medium] 数手先まで読みます。
    [hard] 昔ながらのプログラムの全力です。
    [expert] 自己対局で学び、終盤は完璧に打ちます。
    [master] 「私がこのプログラムの全力です。」
    [random] どこにでも打ちます。
    [priority] 決まったマスの順に打ちます。
    [lookahead] 決まったマスの順に打ち、終局間近では石を数えます。
    [greedy] 「返せるだけ返すよ。先のことは考えない！」
    [edges] 「すきあらば辺をねらうよ。」
    [mirror] 「きみの反対側に打つのが好きなんだ。」
    [bold] 「隅のとなりなんて怖くないよ。」
    [central] 「できるだけ真ん中にいたいな。」
    [wary] 「空いた隅には近づきません。」
    [frugal] 「最後まで、少しずつしか返しません。」
    [quiet] 「内側の石だけ返して、打つ場所はあげません。」
    [squeezing] 「打てる場所をなくしてあげよう。」
    [counting] 「終盤は早くから数えきります。」
    [tricky] 「罠を張るよ。自然な手ほど危ないぞ。」
    [bookish] 「大会の定石なら知っておるよ。」
   *[rival] 人間のように間違えるコンピューターです。
}
seat-with-options = { seat }、{ $options }
seat-own-weights = あなたの重み
seat-with-rating = { $seat } ({ $rating })
seat-unknown = このReversiには「{ $player }」という打ち手がいないため、{ $side }はあなたが打ちます。
seats-computer = コンピューター

player-you = あなた
player-rated-computer = コンピューター、{ $rating }
player-rated = レート戦、{ $rating }
player-plays = { $side }番
one-after-another = { $first } / { $second }
