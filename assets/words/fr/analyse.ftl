page-review = Bilan
page-details = Analyse
page-lab = Labo

guide-working = Examen de la partie…
guide-for = Pour { $side }
guide-no-moments = Il n'y a pas de vraie erreur à revoir. Bien joué.
guide-begin = { $count ->
    [one] Voir le moment clé
   *[other] Voir les { $count } moments clés
}
guide-place = { $phase }, { $square }
guide-hard-move = Un coup difficile
guide-find = Bien joué
guide-move = { $side } a joué { $square }
guide-back = Résumé

review-start = Le départ
review-start-advice = Parcourez la partie, ou essayez un coup sur l'othellier.
review-progress = Analyse : { $done } coups sur { $total }
analysing = Analyse…
mark-title = { $mark ->
    [inaccuracy] Imprécision
    [mistake] Erreur
   *[blunder] Gaffe
}

graph = Courbe de l'avantage
graph-discs = { $count } pions
graph-leads = { $side } mène

go-back = Coup précédent (Gauche)
go-forward = Coup suivant (Droite)
go-previous-mistake = Erreur précédente ([)
go-next-mistake = Erreur suivante (])
back-to-game = Retour
adopt-line = En faire la partie
play-out = Montrer

tab-summary = Résumé
tab-moves = Coups
tab-lines = Suites
tab-notes = Notes
overlay-scores = Scores
overlay-best-line = Meilleure suite
overlay-stable-discs = Pions définitifs
overlay-move-numbers = Numéros des coups

turning-points = Tournants
turning-point-tip = { $side } : { $mark }
tally-accuracy = Précision
tally-marks = { $mark ->
    [inaccuracy] Imprécisions
    [mistake] Erreurs
   *[blunder] Gaffes
} { $symbol }
tally-best-moves = Meilleurs coups
tally-share = { $part }/{ $whole }
tally-discs-lost = Pions perdus

legend-scores = Écart final pour { $side }, qui a le trait
legend-played = L'erreur
legend-best = Meilleur coup
legend-reason = La raison
legend-line = La suite
legend-stable = Définitif

lines-none = Il n'y a pas de coup à examiner ici.
lines-stop = Arrêter
lines-doubt = Neuf fois sur dix, le vrai score est à { $doubt } pions au plus de celui-ci
lines-for = Scores pour { $side }, { $stage }
opinion-ask = Consulter { $name }
opinion-tip = Un second avis sur chaque position, par votre moteur externe
opinion = Il joue { $square }
opinion-scored = Il joue { $square } ({ $score })
spoken-line = { $line }, score { $score }

notes-menu = Commentaire et noms
variation-promote = Promouvoir cette variante
variation-delete = Supprimer cette variante
variation-undelete = Annuler la suppression
copy-game = Copier la partie
copy-moves = Copier les coups jusqu'ici
copy-position = Copier la position
paste = Coller
notes-on-move = Votre commentaire sur { $square }
notes-on-game = Votre commentaire sur la partie
notes-given = Coups imposés
notes-given-help = Ils ne sont pas jugés. XOT en impose 8.

retry = Réessayer
retry-all = Reprendre { $count } { $count ->
    [one] erreur
   *[other] erreurs
}
retry-none = Aucune erreur à reprendre n'a été trouvée.
retry-none-yet = Le bilan est encore en cours, et n'a trouvé aucune erreur pour l'instant.
retry-last = C'était la dernière erreur.
retry-find = Trouvez mieux pour { $side }
retry-watch = Ce qui n'allait pas avec { $played }
retry-played = Dans la partie, c'était { $played }. Essayez une autre case.
retry-was-worse = Le défaut de { $played } :
retry-checking = Vérification de { $square }…
retry-best = Oui, le meilleur coup
retry-as-good = Oui, presque aussi bon que { $best }
retry-wrong = Ce n'est pas { $square }
retry-close = { $square } n'est pas loin, mais il y a mieux
retry-answer = { $best } valait mieux
retry-cost = Dans la partie, { $played } a coûté { $loss } { $loss ->
    [one] pion
   *[other] pions
}.
retry-spoken = { $title }. { $text }
retry-again = Réessayer
retry-next = Suivant
retry-done = Terminé
retry-reveal = Solution
retry-skip = Passer
retry-stop = Retour à la partie (Échap)

lab-paused = En pause : jouer d'ici
lab-title = Chercher dans cette position
lab-depth = Profondeur { $depth }
lab-pruning = Élagage
lab-pruning-tip = Alpha-bêta. Sans lui, c'est un simple minimax
lab-ordering = Tri
lab-ordering-tip = D'abord les coups prometteurs, trouvés par des recherches moins profondes
lab-table = Table
lab-table-tip = Retient les positions qui en valent la peine, dans une mémoire de taille fixe
lab-growing-map = Cache illimité
lab-growing-map-tip = Retient toutes les positions. Peu reviennent, et les chercher coûte plus que cela ne rapporte
lab-compare = Tout comparer
lab-run = Lancer
lab-run-tip = Ajouter une ligne avec ces réglages

lab-other-position = Mesuré sur une autre position que celle affichée :
lab-best = Meilleur { $square }, { $score } pions
lab-nodes = { $nodes } positions
lab-milliseconds = { $time } ms
lab-hits = { $percent } % trouvées en mémoire
lab-takes-minutes = Cela prendrait environ { $count ->
        [one] une minute
       *[other] { $count } minutes
    }.
lab-takes-hours = Cela prendrait environ { $count } heures.
lab-takes-days = Cela prendrait des jours.
lab-run-anyway = Lancer quand même
lab-tree = Arbre
lab-tree-tip = Dessiner une petite recherche de cette position, et la suivre pas à pas
lab-trial = Profondeur { $depth }, { $ideas }
lab-minimax = simple minimax
lab-with-pruning = élagage
lab-with-ordering = tri
lab-with-table = table
lab-with-growing-map = cache illimité
lab-searching = Recherche…
lab-cancelled = Annulé
lab-no-move = Aucun coup

lab-evaluation = Estimation pour { $side }, en pions
lab-mobility = Mobilité
lab-squares = Valeur des cases
lab-corner-neighbours = Près d'un coin vide
lab-discs = Nombre de pions, à la fin
lab-total = Total
lab-heat = L'othellier montre ce que vaut un pion sur chaque case, avec la pénalité près des coins vides.
lab-weights = Changer les coefficients
lab-weights-help = En pions. Faites glisser un nombre, ou cliquez dessus et tapez. Les essais, l'arbre et l'othellier les utilisent.
lab-weight-move = Chaque coup légal
lab-weight-x = Pénalité : case X, coin vide
lab-weight-c = Pénalité : case C, coin vide
lab-weight-square = Un pion en { $square } ou symétrique
lab-play-weights = Les affronter
lab-play-weights-tip = Une nouvelle partie contre une recherche à quatre coups avec ces coefficients
lab-reset = Rétablir

tree-title = L'arbre de recherche
tree-leave = Retour au labo (Échap)
tree-too-late = La partie est trop près de sa fin pour un arbre. Reculez de quelques coups.
tree-depth-tip = Le nombre de coups calculés à l'avance. Cliquez pour changer de profondeur
tree-table-tip = Retient des positions. Elle en retrouve à partir de la profondeur 4, et avant cela n'aide que le tri
tree-back = Un pas en arrière (Gauche)
tree-step = Un pas
tree-step-tip = Un pas en avant (Droite ou Entrée)
tree-run = Lancer
tree-run-tip = Avancer tout seul, ou mettre en pause (Espace)
tree-exactly = { $score } pour { $side }
tree-at-least = au moins { $score } pour { $side }
tree-at-most = au plus { $score } pour { $side }
tree-start = { $side } a le trait et calcule { $depth } coups à l'avance. Appuyez sur Un pas.
tree-tried = { $side } essaie { $square }. Voyons ce que peut faire { $mover }.
tree-tried-again = { $square } bat les coups précédents : il est recalculé pour avoir sa valeur exacte.
tree-estimated = { $side } essaie { $square }. La recherche s'arrête ici, et estime { $value }.
tree-finished = { $mover } choisit la meilleure réponse, dont la valeur remonte à { $square } : { $value }.
tree-cut = { $square } vaut { $value } : { $side } a donc mieux. { $count ->
        [one] La dernière réponse est élaguée
       *[other] Les { $count } autres réponses sont élaguées
    }.
tree-cut-deeper = { $square } vaut { $value }, et il suffit de le savoir. { $count ->
        [one] La dernière réponse est élaguée
       *[other] Les { $count } autres réponses sont élaguées
    }.
tree-recalled = La position après { $square } a déjà été vue. La table dit { $value }.
tree-done = Le meilleur coup est { $square }, { $value }. Il a fallu { $count } estimations, contre { $all } pour un simple minimax.
tree-root = La position
tree-after = Après { $line }
tree-unknown = { $place } : pas encore de valeur.
tree-so-far = { $place } : pour l'instant { $value }.
tree-valued = { $place } : { $value }.
tree-pruned = { $place } : jamais calculé, car cela ne pouvait rien changer.

habits = À travailler
habits-back = Retour aux parties
habits-none = Terminez une partie contre l'ordinateur, et cette page montrera où vous perdez des pions et quoi travailler.
habits-reviewing = Examen de vos parties : { $done } sur { $total }
habits-reviewing-help = Chacune prend quelques secondes, une seule fois. Cela continue pendant que vous parcourez vos parties.
habits-example = Voir un exemple
habits-phase = Dans { $count ->
    [one] votre dernière partie
   *[other] vos { $count } dernières parties
}, c'est { $phase ->
    [opening] l'ouverture
    [middle] le milieu de partie
   *[ending] la finale
} qui vous a coûté le plus.
trend-improving = Vos parties récentes sont meilleures sur ce point.
trend-worsening = Cela vous a coûté davantage dans vos parties récentes.
tab-move = Ce coup
legend-arrow = L'accès
overlay-reason = Raison
switch-yours = Votre coup
switch-played = Le coup joué
switch-better = Le meilleur coup
retry-find-better = Trouver mieux
guide-well-played = { $square } était bien joué
guide-took-chance = C'était la meilleure réponse à l'erreur adverse.
guide-next-game = Partie suivante : { $opponent }
habits-all = Voir mes habitudes
habits-practise = S'entraîner
games-work-on = À travailler : { $habit }
played-next = joué ensuite
lines-pause = Mettre le moteur en pause
lines-resume = Relancer le moteur
lines-paused = Le moteur est en pause.
deeper-review = Analyser plus à fond
deeper-left = Analyse à fond : { $count ->
    [one] encore { $count } coup
   *[other] encore { $count } coups
}
drawing = Dessiner sur le plateau
drawing-help = Choisissez deux cases pour une flèche, ou deux fois la même pour une lettre. Recommencez pour effacer. Le bouton droit dessine à tout moment.
drawing-from = Depuis { $square }. Choisissez la pointe, ou de nouveau { $square } pour une lettre.
drawing-clear = Tout effacer
print-game = Enregistrer une page à imprimer…
