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
    [wipe-out] Anéantissement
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
    [wipe-out] Un camp qui perd son dernier pion a perdu aussitôt. Avec très peu de pions, vérifiez qu'aucune réponse ne les retourne tous.
   *[counting] Vers la fin, comptez les pions que chaque coup gagne et que la réponse ne reprend pas.
}

best-hidden = un meilleur coup
edge = le bord de { $from } à { $to }
reason-aside = { "," } { $merit }

merit-corner = un coin
merit-forces-pass = un coup qui fait passer { $victim }
merit-wins-corner = un coup qui gagne le coin { $corner }
merit-last-in-region = la dernière case de son trou
merit-odd-region = le premier coup dans un trou impair
merit-stable-discs = un coup qui met { $discs } à l'abri
merit-quiet = un coup tranquille
merit-nearly-quiet = un coup assez tranquille
merit-free = un coup qui n'ouvre aucune nouvelle réponse sûre
merit-free-on-edge = un coup gratuit sur le bord
merit-squeeze = un coup qui laisse à { $victim } { $moves }
merit-denies = un coup qui prive { $victim } de { $square }
merit-prepares = un coup qui donne accès à { $square }
merit-fills-gap = un coup dans un creux entre les pions
merit-central = une coupe par le centre
trick-wedge = une insertion entre deux pions du bord
trick-wedge-for-corner = une insertion qui gagne le coin { $corner }
trick-edge-attack = l'attaque d'un bord de cinq
trick-stoner-trap = un piège de Stoner visant { $corner }
trick-swindle = une arnaque qui gagne aussi { $second }
trick-holds-diagonal = un coup qui contrôle la grande diagonale
trick-cuts-diagonal = une coupe de diagonale qui gagne le coin { $corner }

reason-none = Il n'y a pas de raison simple.
reason-in-plain-words = Ce coup permet à { $opponent } la forte réponse { $reply }.
reason-stronger-move = { $mover } avait ici un coup bien plus fort.
reason-lines = La suite est { $played }, et la meilleure { $best }.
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

reason-wipe-out = Ce coup laisse { $opponent } retourner tous les pions de { $mover }, en commençant par { $reply }.
reason-misses-wipe-out = Avec { $best }, { $mover } pouvait retourner tous les pions de { $opponent }.
reason-contested-corner = Les deux camps pouvaient prendre le coin { $corner }, et c'est { $opponent } qui l'obtient.
reason-lets-take-corner = Ce coup laisse { $opponent } prendre le coin { $corner }.
route-placed = { $concept ->
    [x-square] Ce coup est en diagonale du coin vide { $corner }, et laisse { $opponent } prendre ce coin.
    [c-square] Ce coup est à côté du coin vide { $corner }, et laisse { $opponent } prendre ce coin.
   *[other] Ce coup ouvre à { $opponent } le chemin du coin { $corner }.
}
route-flipped = En retournant { $disc }, ce coup ouvre à { $opponent } le chemin du coin { $corner }.
route-undefended = Ce coup laisse { $opponent } prendre le coin { $corner }, que { $best } aurait protégé.
route-attack = Ce coup laisse { $opponent } attaquer par { $square } et gagner le coin { $corner }.
reason-passes-up-corner = { $mover } pouvait prendre le coin { $corner }, et perd cette occasion.
reason-misses-corner = Ce coup manque { $best }, qui aurait gagné le coin { $corner }.
reason-beside-corner = { $concept ->
    [x-square] Ce pion est en diagonale du coin vide { $corner }, et { $opponent } pourra s'en servir pour atteindre ce coin.
   *[other] Ce pion est à côté du coin vide { $corner }, et { $opponent } peut l'attaquer le long du bord.
}
reason-flips-x-square = Ce coup retourne { $disc }, en diagonale du coin vide { $corner }, et { $opponent } pourra s'en servir pour atteindre ce coin.
reason-lets-play = Ce coup laisse { $opponent } jouer { $square }{ $what }.
reason-passes-up = Ce coup laisse passer { $best }{ $what }.
reason-misses = Ce coup manque { $best }, qui prépare { $square }{ $what }.
reason-unbalanced-edge = Ce coup laisse sur { $edge } un bord de cinq, que { $opponent } peut attaquer.

reason-key-square = La case clé était { $square }, et c'est { $opponent } qui l'obtient{ $what }.
reason-opens = Ce coup donne à { $opponent } l'accès à { $square }{ $what }.
reason-opens-by-flipping = En retournant { $disc }, ce coup donne à { $opponent } l'accès à { $square }{ $what }.
reason-leaves = Ce coup laisse { $opponent } jouer { $square }{ $what }, ce que { $best } aurait empêché.
reason-spoils-reply = Ce coup laisse { $opponent } jouer { $square }{ $what } ; { $best } l'aurait empoisonné, en lui faisant retourner { $disc }.
reason-loses-answer = Ce coup laisse { $opponent } jouer { $reply } ; après { $best }, { $mover } aurait pu y répondre en { $answer }.
reason-strong-reply = Ce coup permet à { $opponent } de répondre { $square }{ $what }, qui rapporterait moins après { $best }.
reason-best-taken-away = La réponse { $reply } de { $opponent } ôte à { $mover } l'accès à { $best }{ $what }.
reason-loses-access = Ce coup ôte à { $mover } son propre accès à { $square }{ $what }.
reason-best-spoilt-by = Ce coup laisse passer { $best }{ $what }, que { $opponent } gâche en jouant { $reply }.
reason-best-spoilt = Ce coup laisse passer { $best }{ $what }, que { $reply } empoisonne en lui faisant retourner { $disc }.

reason-breaks-wall = Ce coup perce le mur de { $opponent }, et lui donne là de nouveaux coups, comme { $square }.
reason-builds-wall = Ce coup retourne { $many } pions extérieurs en un mur, le long duquel seul { $opponent } peut jouer.
reason-loud = Ce coup retourne { number } { $count ->
    [one] pion extérieur
   *[other] pions extérieurs
} au profit de { $opponent }, contre { $few } pour { $best }.
reason-strongest-reply = Ce coup permet à { $opponent } de jouer { $square }{ $what }, de loin la meilleure réponse.
reason-greedy-cramps = Ce coup retourne { $many } pions, contre { $few } pour { $best }, et laisse donc moins de coups sûrs à { $mover }.
reason-greedy-frees = Ce coup retourne { $many } pions, contre { $few } pour { $best }, et laisse donc plus de coups sûrs à { $opponent }.
reason-early-c-square = Ce coup se place sans nécessité à côté du coin vide { $corner }, alors que { $best } évite le bord.
reason-early-edge = Ce coup va trop tôt au bord, alors que { $best } garde le jeu à l'intérieur.
reason-outside = Ce pion reste à l'extérieur et touche { $many } cases vides, contre { $few } pour { $best }.
reason-spoils-own-move = Ce coup gâche le coup { $square } de { $mover }, qui retournerait maintenant { $disc }.
reason-opens-many = Ce coup ouvre { $many } nouveaux coups sûrs à { $opponent }, contre { $few } pour { $best }.
reason-leads-to = Ce coup permet à { $opponent } de jouer { $reply }, puis { $square }{ $what }.
reason-spare-move = { $opponent } ne pouvait pas jouer { $played } : { $mover } devait garder ce coup en réserve.
reason-more-replies = Ce coup laisse à { $opponent } { $moves }, contre { $few } après { $best }.
reason-fewer-moves = Après la réponse { $reply }, { $mover } a { $moves }, contre { $many } avec { $best }.
reason-runs-out = { $mover } n'a bientôt plus de coup sûr, et doit céder le coin { $corner }.
reason-forces-pass = Après { $square } de { $opponent }, { $mover } n'a plus de coup et doit passer.

reason-edge-tempo = Avec { $square }, { $opponent } gagne un temps sur { $edge }, et { $mover } doit jouer ailleurs.
reason-can-wait = Le coup { $played } pouvait attendre, et il fallait d'abord jouer { $best }{ $what }.
reason-wrong-order = L'ordre est mauvais : avec { $best } d'abord, { $mover } aurait aussi eu { $played }.
reason-even-region = Ce coup entre le premier dans un trou de { number } cases, où { $opponent } joue donc en dernier.
reason-last-in-region = Avec { $square }, { $opponent } joue en dernier dans un trou de { number } cases, ce que ferait { $mover } après { $best }.
reason-region-closed-there = Ce coup laisse { $best } à { $opponent }, qui joue ainsi en dernier dans un trou de { number } cases.
reason-last-of-game = { $opponent } joue le dernier coup de la partie, qui serait à { $mover } après { $best }.
reason-gives-edge = Ce coup laisse { $opponent } gagner { $discs } pour de bon sur { $edge }.
reason-misses-edge = Ce coup renonce à { $discs } sur { $edge }, que { $best } aurait gagnés pour de bon.
reason-counting = En comptant jusqu'au bout, ce coup laisse { $fewer } pions à { $mover }, et { $best } en laisse { $more }.

reason-win-to-draw = Avec { $square }, un gain prouvé devient une nulle.
reason-win-to-loss = Avec { $square }, un gain prouvé devient une défaite.
reason-draw-to-loss = Avec { $square }, une nulle prouvée devient une défaite.

company-common = La plupart des joueurs de tournoi se seraient aussi trompés ici.
company-rare = Bien trouvé : peu de joueurs de tournoi verraient ce coup.

praise-only-move = C'est votre seul coup.
praise-merit = C'est { $merit }.
praise-keeps-safe = Il ne donne aucun coin, contrairement à la plupart des autres coups.
praise-guards-corners = C'est le seul coup qui écarte { $opponent } des coins.
praise-avoids = Le coup tentant { $square } est moins bon.
praise-avoids-corner = Le coup tentant { $square } laisse { $opponent } prendre le coin { $corner }.
praise-avoids-reply = Le coup tentant { $square } permet à { $opponent } la forte réponse { $reply }.
praise-counts = En comptant jusqu'à la fin, aucun coup ne garde plus de pions.
praise-close = Aucune idée ne décide seule ici, et ce coup laisse à { $opponent } { $moves }.
praise-corner-can-wait = Le coin { $corner } peut attendre : l'adversaire ne peut pas le prendre.
praise-strongest = En regardant loin, c'est le coup le plus fort.
