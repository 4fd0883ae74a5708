mark = { $mark ->
    [inaccuracy] imprécision
    [mistake] erreur
   *[blunder] gaffe
}

verdict-only = Le seul coup.
verdict-best = Le meilleur coup.
verdict-as-good = Aussi bon que { $best } ({ $score }).
verdict-exact = Perd { $loss } { $loss ->
    [one] pion
   *[other] pions
}. Le meilleur coup était { $best } ({ $score }).
verdict-estimate = Perd environ { $loss } pions. Le meilleur coup était { $best } ({ $score }).
verdict-worse = { $best } était meilleur.
verdict-a-little-worse = Un coup correct, mais { $best } était un peu meilleur.
verdict-good = Un bon coup.
book-left = { $side } est sorti de la bibliothèque avec { $number }. { $square }, qui coûte environ { $loss } pions par rapport à { $best }.
book-left-freely = { $side } est sorti de la bibliothèque avec { $number }. { $square }, sans rien perdre.
score-for = { $score } pour { $side }

review-comment = { review-comment-start } { $text } { review-comment-end } { $line }
review-comment-start = { $symbol } ({ $mark })
review-comment-end = Meilleure suite :

phase = { $phase ->
    [opening] Ouverture
    [middle] Milieu de partie
   *[ending] Finale
}

# $who est « Vous » ou une couleur.
who-has = { $who ->
    [Vous] Vous avez
   *[other] { $who } a
}
story-no-moves = Il n'y a pas encore de coup à revoir.
story-level-so-far = La partie n'est pas finie, et elle est équilibrée jusqu'ici.
story-ahead-so-far = La partie n'est pas finie, et { $leader } est mieux jusqu'ici.
story-drawn = La partie s'est terminée par une nulle.
story-win-let-go = { who-has } fait nulle, après avoir laissé échapper le gain { $slip }.
story-won-wipe-out = { who-has } gagné par anéantissement, en retournant tous les pions de { $opponent }.
story-lost-wipe-out = { who-has } perdu par anéantissement, quand { $opponent } a retourné jusqu'au dernier pion.
story-lost-corners = { who-has } perdu en donnant des coins : { $opponent } a fini avec { story-corners }.
story-lost-squeezed = { who-has } manqué de coups sûrs et dû donner des coins : { $opponent } a fini avec { story-corners }.
story-won-squeezing = { who-has } gagné en privant { $opponent } de coups sûrs, et fini avec { story-corners }.
story-lost-lead = { who-has } eu une vraie chance de gagner, puis perdu la partie { $slip }.
story-lost-level = { who-has } perdu une partie équilibrée { $slip }.
story-lost-slowly = { who-has } perdu peu à peu, par de petites erreurs qui se sont accumulées.
story-lost-slowly-by = { who-has } perdu peu à peu, surtout en { $fault }.
story-lost-from-start = { who-has } commencé dans une position perdue, sans jamais pouvoir la redresser.
story-won-corners = { who-has } gagné en prenant les coins donnés par { $opponent }, et fini avec { story-corners }.
story-won-from-behind = { who-has } renversé la situation et gagné, quand { $opponent } s'est trompé { $slip }.
story-won-level = { who-has } gagné une partie équilibrée quand { $opponent } s'est trompé { $slip }.
story-won-slowly = { who-has } gagné en prenant l'avantage pas à pas, et en le gardant.
story-resigned-early = { $loser } a abandonné une partie qui n'était pas encore perdue.
story-lost-on-time = { $loser } a dépassé son temps dans une partie qui n'était pas encore perdue.
story-awarded = La transcription donne la partie à { $winner }, mais pas l'othellier.
story-corners = { $count ->
    [1] un coin
    [4] les quatre coins
   *[other] { number } coins
}
slip = { $phase ->
    [opening] dans l'ouverture
    [middle] en milieu de partie
   *[ending] en finale
} avec { $square }
slip-by = { slip }, en { $fault }
fault = { $concept ->
    [corner] donnant un coin
    [x-square] jouant en diagonale d'un coin vide
    [c-square] jouant à côté d'un coin vide
    [mobility] se privant de coups sûrs
    [quiet-move] laissant les coups tranquilles à l'adversaire
    [wall] ouvrant trop le jeu
    [tempo] gaspillant un coup d'attente
    [access] laissant l'adversaire atteindre une bonne case
    [diagonal] perdant la lutte pour une grande diagonale
    [parity] cédant le dernier coup d'une zone
    [wedge] laissant un pion s'insérer sur un bord
    [unbalanced-edge] laissant un bord exposé à une attaque
    [stoner-trap] tombant dans un piège sur un bord
    [swindle] laissant l'adversaire jouer deux fois dans une zone
    [stable-discs] cédant des pions qui ne peuvent plus être retournés
   *[counting] comptant mal les derniers coups
}
oversight = { $concept ->
    [corner] manquant un coin
    [mobility] manquant l'occasion de réduire les coups adverses
    [quiet-move] manquant un coup plus tranquille
    [access] perdant l'accès à une bonne case
    [diagonal] manquant une occasion sur une grande diagonale
    [parity] manquant le dernier coup d'une zone
    [wedge] manquant une insertion sur un bord
    [unbalanced-edge] manquant l'attaque d'un bord
    [stoner-trap] manquant un piège sur un bord
    [swindle] manquant l'occasion de jouer deux fois dans une zone
    [stable-discs] manquant des pions qui ne peuvent plus être retournés
   *[other] manquant un coup plus urgent
}

review-first-game = { $file } contient { $count } parties. Voici la première : choisissez-en une autre avec --game N.
review-no-moves = La partie n'a aucun coup à juger.
review-scores = Les scores sont ceux du camp qui a joué : les entiers sont exacts, les autres sont des estimations.
review-result = Résultat : { $result }
review-side = { $side } : { $summary }
review-named-side = { $side } ({ $name }) : { $summary }
review-given = Imposé, et non jugé.
review-moments = À retenir : { $moves }
review-summary = précision { $accuracy }, meilleurs coups { $best } sur { $moves }, { $lost } pions perdus, { $inaccuracies } { $inaccuracies ->
    [one] imprécision
   *[other] imprécisions
}, { $mistakes } { $mistakes ->
    [one] erreur
   *[other] erreurs
}, { $blunders } { $blunders ->
    [one] gaffe
   *[other] gaffes
}
review-turning-points = Tournants : { $moves }
review-no-turning-points = Tournants : aucun
review-game-number = Partie { $number }
review-all-heading = Partie, ronde, puis pour Noir et pour Blanc la précision et les pions perdus en finale :
round-number = Ronde { $round }
print-accuracy = { $name } a joué avec une précision de { $accuracy } sur 100.
print-moments = Moments de la partie
print-key = Chaque diagramme suit le coup, marqué d'un point. Le cercle pointillé est le meilleur coup, et les cadres montrent la raison.
retry-same = { $played } est le coup de la partie
retry-imagined = Le plateau montre la suite possible avec de bons coups.
guide-beside-corner = À côté d'un coin vide
guide-lesson = Leçon : { $programme }
story-lost-changing = { who-has } perdu la partie pour de bon { $slip }.
story-lost-most = { who-has } pris du retard peu à peu, puis perdu le plus { $slip }.
story-won-changing = { who-has } pris l'avantage pour de bon quand { $opponent } s'est trompé { $slip }.
print-marks = ?! est une imprécision, ? une erreur et ?? une gaffe.
