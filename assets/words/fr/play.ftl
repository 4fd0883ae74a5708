status-your-move = À vous de jouer
status-thinking = Réflexion…
status-paused = En pause, à { $side } de jouer
status-coach = Repensez à { $square }
status-you-win = Vous gagnez !
status-welcome = Choisissez un point pour encadrer et retourner des pions. Qui en a le plus à la fin gagne.
status-you-pass = Vous n'avez aucun coup : vous passez.
status-you-passed = Vous n'aviez aucun coup : l'ordinateur a joué deux fois.
banner-you-pass = Vous n'avez aucun coup : vous passez
banner-you-passed = Vous n'aviez aucun coup : vous avez passé
banner-passes = { $player } n'a aucun coup et passe
status-looking-for-hint = Recherche d'un indice…
status-hint = Indice : { $square }.
status-better-move = Il y a un bien meilleur coup.
status-record-ends = La transcription s'arrête ici : { $result }.
status-record-says = D'après la transcription : { $result }.
status-resigned = { $side } a abandonné.
status-out-of-time = { $side } a dépassé son temps.

swap = Inverser
swap-tip = Échanger les couleurs (S)
resign = Abandon
pause = Pause
play-from-here = Jouer d'ici
review-the-game = Revoir la partie
back-to-the-game = Retour à la partie
coach-take-back = Reprendre
coach-play-on = Continuer
undo = Annuler
undo-tip = Annuler (Ctrl+Z)
redo = Refaire
redo-tip = Refaire (Ctrl+Y)
hint = Indice
hint-tip = Indice (T)
go-start = Début (touche Début)
go-end = Fin (touche Fin)

list-resigns = abandon
list-out-of-time = au temps

status-counting = Décompte…
rating-changed = { $change } : votre classement passe à { $rating }.
rating-provisional = { $points } (provisoire)
points-gained = +{ $points }
points-lost = −{ $points }
finale-beaten = Votre première victoire contre { $opponent } !
finale-next = Affronter { $opponent }
rematch = Revanche

ask-no = Continuer à jouer
ask-resign = Abandonner ?
ask-resign-rated = La partie s'arrête et compte comme une défaite pour votre classement.
ask-resign-practice = La partie s'arrête sur une défaite. Annuler permet d'y revenir.
ask-leave = Quitter la partie classée ?
ask-leave-text = Ce serait un abandon, qui compte comme une défaite pour votre classement.
ask-leave-yes = Abandonner et quitter
ask-practice = Passer en entraînement ?
ask-practice-text = Une partie classée se joue sans { $help }. En entraînement, le classement ne change pas et toutes les aides sont permises.
ask-practice-yes = Passer en entraînement
help-by-undo = reprendre de coup
help-by-hint = indice
help-by-coach = entraîneur
help-by-swap = changer de joueur
help-by-analysis = analyse
rated-game-left = Votre partie classée n'est pas finie. Elle compte comme une défaite tant que vous ne l'avez pas terminée, depuis Parties.

new-game = Nouvelle partie
new-game-button = Partie
new-friend = Un ami
new-close = { $opponent }, à votre niveau
new-others = Autres adversaires
card-next = suivant
card-beaten = battu
new-experience = Vous êtes
experience-new = Novice
experience-casual = Joueur occasionnel
experience-club = Joueur de club
new-side = Vous avez
new-black = Noir, qui commence
new-watch = Regarder
new-names = Noms
new-name = Qui joue { $side } ?
new-from = Départ
new-usual = Habituel
new-random = Équilibré, au hasard
new-own-start = Tiré de ma liste
new-clock = Pendule
clock-none = Sans pendule
clock-terms = { $minutes } min{ $increment ->
    [0] {""}
   *[other] {" "}+ { $increment } s
}
clock-own = Autre
clock-minutes = { $count ->
    [one] minute
   *[other] minutes
} chacun
clock-increment = { $count ->
    [one] seconde
   *[other] secondes
} par coup
new-kind = Partie
kind-rated = Classée
kind-rated-tip = Compte pour votre classement. Ni annulation ni indice.
kind-practice = Entraînement
kind-practice-tip = Sans effet sur le classement. Annulations et indices à volonté.
kind-coached = Avec l'entraîneur
new-scale = Le vôtre est de { $rating } ; avec 200 de plus, on gagne trois parties sur quatre.
new-start = Commencer

starts-title = Choisir une liste de départs
starts-taken-in = Les départs au hasard viennent maintenant de votre liste de { $all } { $count ->
    [one] départ
   *[other] départs
}.
starts-refused = Ce n'est pas une liste de départs. { $error }.
starts-unfit = la partie { $number } n'a pas de 1 à { $most } coups depuis le départ habituel, avec des coups encore à jouer

set-up = Placer une position
set-up-brush = Appuyez sur une case pour la peindre :
set-up-empty = Vide
set-up-clear = Vider
set-up-reset = Position de départ
set-up-analyse = Analyser
set-up-play = Jouer
set-up-over = Aucun camp n'a de coup dans cette position.
set-up-pass = { $side } n'a aucun coup et passera.
status-welcome-without-dots = Posez un pion qui encadre des pions adverses. Points montre où c'est possible.
status-wiped-out = { $side } n'a plus de pion, ce qui termine la partie plus tôt.
status-no-moves-left = Personne ne peut jouer : la partie se termine plus tôt.
coach-praise = Bien joué, { $square } ! { $praise }
coach-watches = L'entraîneur vous suit, et vous arrête après une grosse erreur.
dots = Points
dots-tip = Points sur les coups légaux (V)
swap-done = { $player } joue maintenant { $side }.
swap-unnamed = Deux personnes jouent : changez simplement de place. Appuyez sur un nom pour confier ce camp à un ordinateur.
finale-why = Voir pourquoi
finale-coach = Avec l'entraîneur
finale-rated = Partie classée
new-change = Modifier : { $terms }
new-back = Changer d'adversaire : { $opponent }
status-your-move-as = À vous, avec { $side }
new-step = Marche { $number } sur { $count }
status-says = { $who } : { $words }
