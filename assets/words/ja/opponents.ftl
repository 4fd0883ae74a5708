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
    [human] このコンピューターで交互に打ちます。
    [outside] 設定で追加した別のプログラムです。
    [beginner] たくさん返すのが好きで、よく見落とします。
    [easy] 良いマスは知っていますが、先は読みません。
    [medium] 数手先まで読みます。
    [hard] 昔ながらのプログラムの全力です。
    [expert] 自己対局で学び、終盤は完璧に打ちます。
    [master] マスターはこのプログラムの全力です。
    [random] どこにでも打ちます。
    [priority] 決まったマスの順に打ちます。
    [lookahead] 決まったマスの順に打ち、終局間近では石を数えます。
    [greedy] パクパクは返せるだけ返し、隅の隣にも平気で打ちます。
    [edges] カキネは隙あらば辺に向かいます。
    [mirror] コダマはあなたの石の反対側に打ちたがります。
    [bold] ダッシュは隅の隣のマスを怖がりません。
    [central] マンナカはできるだけ中央にとどまります。
    [wary] ソロリは空いた隅に近づきません。
    [frugal] チョッピリは終盤まで、なるべく少なく返します。
    [quiet] ヒッソリは内側の石を返し、あなたに手を与えません。
    [squeezing] マンリキはあなたの打てる場所をなくそうとします。
    [counting] ソロバンは早くから終盤を数え切ります。
    [tricky] オトリは罠を仕掛けます。自然な応手がよく間違いです。
    [bookish] ハカセは大会で打たれる定石を知っています。
   *[rival] 人間のように間違えるコンピューターです。
}
seat-with-options = { seat }、{ $options }
seat-own-weights = あなたの重み
seat-with-rating = { $seat } ({ $rating })
seat-unknown = このReversiには「{ $player }」という打ち手がいないため、{ $side }はあなたが打ちます。
seats-computer = コンピューター
seats-ladder = 勝ち抜きの相手

player-you = あなた
player-rated-computer = コンピューター、{ $rating }
player-rated = レート戦、{ $rating }
player-plays = { $side }番
one-after-another = { $first } / { $second }
