concept = { $concept ->
    [corner] Les coins
    [x-square] Les cases X
    [c-square] Les cases C
    [mobility] La mobilité
    [quiet-move] Les coups tranquilles
    [wall] Les murs
    [tempo] Les temps
    [access] L'accès
    [diagonal] Les diagonales
    [parity] La parité
    [wedge] Les insertions
    [unbalanced-edge] Les bords de cinq
    [stoner-trap] Le piège de Stoner
    [swindle] Les arnaques
    [stable-discs] Les pions définitifs
   *[counting] Compter
}
concept-idea = { $concept ->
    [corner] Un coin ne peut jamais être retourné, pas plus que les pions de sa couleur alignés depuis lui sur un bord.
    [x-square] Une case X touche un coin en diagonale. Tant que le coin est vide, un pion posé là sert de pont à l'adversaire.
    [c-square] Une case C touche un coin, sur le bord. Tant que le coin est vide, un pion posé là peut être attaqué le long du bord.
    [mobility] Un coup sûr est un coup qui n'offre pas de coin. Qui n'en a plus doit donner un coin : gardez-en beaucoup et laissez-en peu.
    [quiet-move] Un coup tranquille retourne des pions au cœur de la position. Retourner des pions extérieurs donne de nouvelles cases à l'adversaire.
    [wall] Un mur est une rangée de pions d'un même camp le long des cases vides. Seul l'autre camp peut y jouer : n'en bâtissez pas, et ne percez pas le sien.
    [tempo] Un temps est un coup d'attente qui ne gâte rien. Celui qui a le dernier oblige l'adversaire à ouvrir la position.
    [access] Pour jouer une case, il faut un pion à retourner. Gardez votre accès aux bonnes cases, et refusez-le à l'adversaire.
    [diagonal] Si un camp a tous les pions d'une grande diagonale, l'autre ne peut pas s'en servir pour atteindre un coin.
    [parity] Les pions retournés par le dernier coup d'un trou restent le plus souvent acquis. Jouez d'abord dans les trous impairs, et attendez dans les trous pairs.
    [wedge] Un pion inséré entre deux pions adverses sur un bord ne peut pas être retourné, et mène aux coins.
    [unbalanced-edge] Cinq pions alignés qui ne touchent qu'un bout du bord invitent l'adversaire à offrir un coin pour gagner l'autre.
    [stoner-trap] Prenez d'abord une case X avec sa diagonale, puis attaquez le bord voisin. Quoi qu'il fasse, l'adversaire perd un coin.
    [swindle] Deux cases voisines donnent d'habitude un coup à chacun. Dans une arnaque, un seul joueur a les deux.
    [stable-discs] Les pions définitifs ne peuvent plus jamais être retournés. Ils s'étendent depuis les coins, le long des bords.
   *[counting] Vers la fin, comptez les pions que chaque coup gagne et que la réponse ne reprend pas.
}

best-hidden = un meilleur coup
when-at-once = aussitôt
when-after = après { $replies }
list-end = { $others } et { $last }
edge = le bord de { $from } à { $to }

victim-you = vous
# Le verbe suit : « vous laisse », « laisse à Blanc ».
leaves-victim = { $victim ->
    [vous] vous laisse
   *[other] laisse à { $victim }
}
gives-victim-nothing = { $victim ->
    [vous] ne vous donne
   *[other] ne donne à { $victim }
} aucun nouveau coup sûr
victim-cannot = { $victim ->
    [vous] vous ne pouvez pas
   *[other] { $victim } ne peut pas
}
merit-corner = un coin, qui ne peut jamais être retourné
merit-forces-pass = un coup qui { $victim ->
    [vous] vous fait passer
   *[other] fait passer { $victim }
}
merit-wins-corner = le chemin du coin { $corner }
merit-last-in-region = la dernière case de son trou, sans réponse possible à côté
merit-odd-region = le premier coup dans un trou de { number } cases, qui y assure aussi le dernier
merit-stable-discs = un coup qui met { $discs } à l'abri pour de bon
merit-quiet = un coup tranquille qui ne retourne aucun pion extérieur
merit-nearly-quiet = un coup tranquille qui ne retourne d'autre pion extérieur que { $disc }
merit-free = un coup tranquille qui { gives-victim-nothing }
merit-free-on-edge = un coup gratuit sur le bord qui gagne un temps, car il { gives-victim-nothing }
merit-squeeze = un coup qui { leaves-victim } { $moves }
merit-denies = un coup qui { $victim ->
    [vous] vous prive
   *[other] prive { $victim }
} { $count ->
    [one] du coup tranquille
   *[other] des coups tranquilles
} en { $squares }
merit-prepares = un coup qui en prépare un tranquille en { $square }
merit-strongest = la réponse la plus forte
merit-fills-gap = un coup dans un creux entre les pions, où il ouvre peu
merit-central = un coup qui coupe par le centre et gagne les pions intérieurs { $discs }

trick-wedge = une insertion entre deux pions du bord
trick-wedge-for-corner = une insertion entre deux pions du bord, qui gagne le coin { $corner }
trick-edge-attack = l'attaque d'un bord de cinq : prendre { $corner } permettrait une insertion et perdrait le coin opposé
trick-stoner-trap = un piège de Stoner : l'attaque sur le bord menace { $corner }, et la capturer retournerait { $x_square } et perdrait l'autre coin
trick-swindle = une arnaque : { victim-cannot } répondre en { $second }, et les deux cases vont au même camp
trick-holds-diagonal = un coup qui contrôle toute la grande diagonale, si bien que { victim-cannot } atteindre { $corner }
trick-cuts-diagonal = un coup qui coupe la grande diagonale et gagne le coin { $corner }

reason-none = Il n'y a pas de raison simple. Voyez la suite : { $line }.
reason-hidden = { $concept ->
    [corner] Il y avait ici un coin à gagner.
    [diagonal] Il y avait ici une occasion sur une grande diagonale.
    [wedge] Il y avait ici une insertion à faire.
    [unbalanced-edge] Il y avait ici un bord de cinq à attaquer.
    [stoner-trap] Il y avait ici un piège de Stoner à tendre.
    [swindle] Il y avait ici une arnaque à faire.
    [parity] Il y avait ici le dernier coup d'un trou à obtenir.
    [stable-discs] Il y avait ici des pions à gagner pour de bon.
    [quiet-move] Il y avait ici un coup plus tranquille.
    [mobility] Il y avait moyen de laisser moins de coups à l'adversaire.
   *[other] Il y avait ici un coup plus urgent.
}

route-placed = { $concept ->
    [x-square] C'est une case X, en diagonale du coin vide { $corner }, et elle donne ce coin.
    [c-square] C'est une case C, sur le bord à côté du coin vide { $corner }, et elle donne ce coin.
   *[other] Ce coup ouvre le chemin du coin { $corner }.
}
route-flipped = Ce coup retourne { $disc }, ce qui ouvre le chemin du coin { $corner }.
route-undefended = { $opponent } menaçait le coin { $corner }, et { $best } l'aurait protégé.
route-attack = Ce coup laisse { $opponent } attaquer le coin { $corner } par { $square }, ce qui était évité avec { $best }.
square-taken = { $opponent } y joue { $when }.
corner-open = { $opponent } peut maintenant le prendre.
reason-passes-up-corner = Ce coup laisse passer le coin { $corner }.
reason-misses-corner = Ce coup manque le gain du coin { $corner }, qui est à vous après { $line }.
reason-x-square = C'est une case X, en diagonale du coin vide { $corner }. { $opponent } pourra se servir de ce pion pour atteindre le coin.
reason-flips-x-square = Ce coup retourne la case X { $disc }, en diagonale du coin vide { $corner }. { $opponent } pourra se servir de ce pion pour atteindre le coin.
reason-c-square = C'est une case C, sur le bord à côté du coin vide { $corner }. { $opponent } peut attaquer ce pion le long du bord.
reason-hasty-corner = Le coin { $played } pouvait attendre, car il reste à vous. Le plus urgent était { $best }, { $merit }.
reason-can-wait = L'ordre est mauvais : { $played } pouvait attendre, car vous l'aurez plus tard. Le plus urgent était { $best }, { $merit }.
reason-allows = Ce coup laisse { $opponent } jouer { $square } { $when }, { $tactic }. Avec { $best }, cela n'arrive pas.
reason-misses = Ce coup manque une occasion : après { $line } vous avez { $square }, { $tactic }.
reason-unbalanced-edge = Ce coup vous laisse cinq pions alignés sur { $edge } : un bord de cinq. { $opponent } pourra l'attaquer en offrant un coin contre l'autre.

reason-key-square = Les deux camps veulent { $square }.
key-square-own = Pour vous, c'était { $merit }.
key-square-theirs = Maintenant { $opponent } y joue { $when } : { $merit }.
opens-by-placing = Ce coup donne à { $opponent } l'accès à { $square }, { $what }.
opens-by-flipping = En retournant { $discs }, ce coup donne à { $opponent } l'accès à { $square }, { $what }.
reason-lets-play = Ce coup laisse { $opponent } jouer { $square } { $when }, { $what }.
reply-illegal-after-best = Après { $best }, { $opponent } ne peut pas y jouer.
reply-missing-after-best = Après { $best }, ce n'est plus la meilleure réponse de { $opponent }.
reply-denied-by-best = Jouer { $best } aurait ôté à { $opponent } l'accès à { $square }.
reply-spoilt-by-best = Jouer { $best } aurait empoisonné { $square }, en lui faisant aussi retourner { $discs }.
chance-gone = Après { $reply } de { $opponent }, vous n'y avez plus accès.
chance-spoilt = Après { $reply } de { $opponent }, il est empoisonné, car il retournerait aussi { $discs }.
reason-passes-up = Ce coup laisse passer { $best }, { $merit }.

reason-breaks-wall = Ce coup perce le mur de { $opponent }, derrière lequel vous étiez seul à pouvoir jouer.
reason-builds-wall = Ce coup bâtit un mur en retournant { $discs } à l'extérieur. Vos pions extérieurs, sur lesquels joue l'adversaire, passent à { $many }, contre { $few } après { $best }.
reason-surrounds = Ce coup vous met à l'extérieur, derrière votre propre mur. Après { $replies } vous avez { $own } le long des cases vides, et { $opponent } { $theirs }. Après { $line } ce serait { $best_own } contre { $best_theirs }.
reason-loud = Ce coup ouvre trop : il retourne { $discs } à l'extérieur, contre { $few } pour { $best }.
reason-opens-moves = Ce coup ouvre { $squares } à { $opponent }, contre { $few } pour { $best }.
reason-new-moves = Cela donne à { $opponent } { $count ->
    [one] un nouveau coup
   *[other] de nouveaux coups
} en { $squares }.
reason-edge-tempo = Ce coup perd un temps : avec { $replies }, { $opponent } a le dernier mot sur { $edge }, et c'est à vous de trouver un coup ailleurs.
reason-spends-tempo = Ce coup dépense trop tôt un temps de réserve. Jouez d'abord { $best }, et gardez { $played } pour quand il le faudra.
reason-wrong-order = L'ordre est mauvais : { $played } pouvait attendre, mais pas { $best }. Après { $line } il vous reste { $played }, et vous avez donc les deux coups.
reason-bad-exchange = L'échange de { $played } contre { $reply } ne profite qu'à { $opponent }. Vous dépensez un coup, puis devez jouer { $best } quand même.
squeezed-own = Ce coup vous laisse moins de coups
squeezed-theirs = Ce coup laisse plus de coups à { $opponent }
reason-squeezed = { $fault } : après { $replies } vous avez { $own }, et { $opponent } { $theirs }. Après { $line } ce serait { $best_own } contre { $best_theirs }.
reason-runs-out = Vous n'avez plus de coup sûr : après { $replies } chaque coup offre un coin, et { $corner } tombe.
reason-forces-pass = Vous n'avez plus de coup : { $opponent } répond, et après { $replies } vous devez passer.

reason-even-region = Ce coup entre le premier dans un trou pair ({ $region }) : { $opponent } y joue donc en dernier. Après { $best }, ce dernier coup est à vous.
reason-last-in-region = { $opponent } joue en dernier dans le trou { $region }. Après { $best }, ce dernier coup est à vous.
reason-last-of-game = Ce coup perd la parité : { $opponent } joue le dernier coup de la partie, qui est à vous après { $best }.
reason-gives-edge = { $opponent } gagne { $discs } pour de bon sur { $edge }, ce qui est évité avec { $best }.
reason-misses-edge = Ce coup renonce à { $discs } sur { $edge }, que vous gagnez pour de bon après { $best }.
reason-counting = Tout est dans le compte. Après { $played } vous finissez avec { $fewer }, et après { $best } avec { $more }.
counting-difference = La différence se fait en { $discs }.

reason-win-to-draw = Avec { $square }, un gain prouvé devient une nulle.
reason-win-to-loss = Avec { $square }, un gain prouvé devient une défaite.
reason-draw-to-loss = Avec { $square }, une nulle prouvée devient une défaite.

company-common = La plupart des joueurs de tournoi se seraient aussi trompés ici.
company-rare = Bien trouvé : peu de joueurs de tournoi verraient ce coup.

praise-only-move = C'est votre seul coup.
praise-merit = C'est { $merit }.
praise-guards-corners = C'est le seul coup qui écarte { $opponent } des coins.
praise-avoids = Le coup tentant { $square } est moins bon.
praise-counts = En comptant jusqu'à la fin, aucun coup ne garde plus de pions.
praise-close = Aucune idée ne décide seule ici, et ce coup s'en sort le mieux. Il laisse à { $opponent } { $moves }, et prévoit { $line }.
