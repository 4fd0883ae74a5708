black = Noir
white = Blanc
pass = passe

sentences = { $first } { $second }
and = { $first }, { $second }
sentence = { $text }.
verbatim = { $text }

counts = Noir { $black }, Blanc { $white }
to-move = À { $side } de jouer
passes = { $side } n'a aucun coup et passe.
opening = Ouverture : { $name }
opening-name = { $key ->
    [Perpendicular] Perpendiculaire
    [Parallel] Parallèle
    [Diagonal] Diagonale
    [Tiger] Tigre
    [Rabbit] Lapin
    [Mouse] Souris
    [Central-Rose-Bill] Rose-Bill centrale
    [Leaders-Tiger] Tigre de Leader
    [Lightning-Bolt] Éclair
    [FAT-Draw] Nulle F.A.T.
    [Cat] Chat
    [Italian] Italienne
    [Swallow] Hirondelle
    [Horse] Cheval
    [Flat] Rose plate
    [Rotating-Flat] Plate tournante
    [Semi-Wing-Variation] Variante de la demi-aile
    [Wing-Variation] Variante de l'aile
    [Buffalo] Buffle
    [Hokuriku-Buffalo] Buffle Hokuriku
    [Tanida-Buffalo] Buffle Tanida
    [Maruoka-Buffalo] Buffle Maruoka
    [Cow] Vache
    [Sailboat] Voilier
    [Aircraft] Avion
    [Bat] Chauve-souris
    [Chimney] Cheminée
    [Lollipop] Sucette
    [Raccoon-Dog] Chien viverrin
    [Heath-Chimney] Heath-Cheminée
    [Heath-Bat] Heath-Chauve-souris
    [Mimura-Variation-II] Variante Mimura II
    [Snake] Serpent
    [Pyramid] Pyramide
    [X-square-Opening] Ouverture de la case X
   *[other] { $name }
}

result-draw = Partie nulle
result-win = { $winner } gagne
result-margin = { $winner } gagne de { $margin }
result-resignation = { $winner } gagne par abandon
result-time = { $winner } gagne au temps

illegal-occupied = { $square } est déjà occupée
illegal-no-flips = { $square } ne retourne rien pour { $side }
illegal-pass = { $side } a un coup et ne peut pas passer
illegal-game-over = la partie est déjà finie
too-many-moves = la partie et ses variantes ont atteint la limite de { $limit } coups

stage-book = d'après la bibliothèque
stage-depth = profondeur { $depth }
stage-exact = exact
stage-selective = lignes probables jusqu'à la fin

number = { $count ->
    [0] aucun
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] onze
    [12] douze
    [13] treize
    [14] quatorze
    [15] quinze
   *[other] { $count }
}
count-safe-moves = { $count ->
    [0] zéro coup sûr
    [one] un seul coup sûr
   *[other] { number } coups sûrs
}
count-discs = { $count ->
    [0] zéro pion
    [one] un pion
   *[other] { number } pions
}
dotted = { $first } · { $second }
quoted = « { $text } »
