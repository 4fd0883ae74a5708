seat = { $seat ->
    [human] Humain
    [beginner] Débutant
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
    [expert] Expert
    [master] Maître
    [random] Hasard
    [priority] Priorité
    [lookahead] Anticipation
    [rival] Lièvre
    [greedy] Glouton
    [edges] Rempart
    [mirror] Écho
    [bold] Fonceur
    [central] Pivot
    [wary] Velours
    [frugal] Fourmi
    [quiet] Sourdine
    [squeezing] Étau
    [counting] Boulier
    [tricky] Leurre
    [bookish] Almanach
   *[other] { $seat }
}
seat-character = { $seat ->
    [human] Jouez à tour de rôle sur cet ordinateur.
    [outside] Un autre programme, que vous avez ajouté dans les réglages.
    [beginner] Adore retourner beaucoup de pions, et ne voit pas tout.
    [easy] Connaît les bonnes cases, mais ne calcule pas.
    [medium] Calcule quelques coups à l'avance.
    [hard] Le programme classique à son meilleur.
    [expert] A appris tout seul, et joue la finale parfaitement.
    [master] Maître, c'est ce programme à sa pleine force.
    [random] Joue n'importe quel coup.
    [priority] Suit une liste fixe de cases.
    [lookahead] Suit une liste fixe de cases, et compte vers la fin.
    [greedy] Glouton retourne tout ce qu'il peut, et s'égare près des coins.
    [edges] Rempart file vers les bords dès qu'il le peut.
    [mirror] Écho aime jouer à l'opposé de vos pions.
    [bold] Fonceur ne craint pas les cases voisines d'un coin.
    [central] Pivot reste au centre aussi longtemps qu'il le peut.
    [wary] Velours se tient loin des coins vides.
    [frugal] Fourmi retourne le moins de pions possible, jusqu'à la fin.
    [quiet] Sourdine retourne des pions intérieurs, ce qui ne vous ouvre rien.
    [squeezing] Étau cherche à ne vous laisser presque aucun coup.
    [counting] Boulier compte la finale très tôt.
    [tricky] Leurre tend des pièges : la réponse naturelle est souvent mauvaise.
    [bookish] Almanach connaît les ouvertures des joueurs de tournoi.
   *[rival] Un ordinateur qui se trompe comme un humain.
}
seat-with-options = { seat }, { $options }
seat-own-weights = Vos coefficients
seat-with-rating = { $seat } ({ $rating })
seat-unknown = Vous jouez maintenant { $side }, car ce Reversi n'a pas de joueur « { $player } ».
seats-computer = Ordinateur
seats-ladder = L'échelle

player-you = Vous
player-rated-computer = Ordinateur, classé { $rating }
player-rated = Classement { $rating }
player-plays = Joue { $side }
one-after-another = { $first } / { $second }
