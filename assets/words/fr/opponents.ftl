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
    [human] Jouez à tour de rôle sur cet écran.
    [outside] Un autre programme, que vous avez ajouté dans les réglages.
    [beginner] Adore retourner beaucoup de pions, et ne voit pas tout.
    [easy] Connaît les bonnes cases, mais ne calcule pas.
    [medium] Calcule quelques coups à l'avance.
    [hard] Le programme classique à son meilleur.
    [expert] A appris tout seul, et joue la finale parfaitement.
    [master] « Je suis ce programme à sa pleine force. »
    [random] Joue n'importe quel coup.
    [priority] Suit une liste fixe de cases.
    [lookahead] Suit une liste fixe de cases, et compte vers la fin.
    [greedy] « Je retourne tout ce que je peux, sans regarder où je vais ! »
    [edges] « Je file vers les bords dès que je le peux. »
    [mirror] « Où que vous jouiez, j'aime jouer à l'opposé. »
    [bold] « Les cases voisines d'un coin ne me font pas peur. »
    [central] « Je reste au centre aussi longtemps que je le peux. »
    [wary] « Je me tiens loin des coins vides. »
    [frugal] « Je retourne le moins de pions possible, jusqu'à la fin. »
    [quiet] « Je retourne des pions intérieurs, ce qui ne vous ouvre rien. »
    [squeezing] « Je ne vous laisserai presque aucun coup. »
    [counting] « Je compte la finale très tôt. »
    [tricky] « Je tends des pièges : la réponse naturelle est souvent mauvaise. »
    [bookish] « Je connais les ouvertures des joueurs de tournoi. »
   *[rival] Un ordinateur qui se trompe comme un humain.
}
seat-with-options = { seat }, { $options }
seat-own-weights = Vos coefficients
seat-with-rating = { $seat } ({ $rating })
seat-unknown = Vous jouez maintenant { $side }, car ce Reversi n'a pas de joueur « { $player } ».
seats-computer = Ordinateur

player-you = Vous
player-rated-computer = Ordinateur, classé { $rating }
player-rated = Classement { $rating }
player-plays = Joue { $side }
one-after-another = { $first } / { $second }
