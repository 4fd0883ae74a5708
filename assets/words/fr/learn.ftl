place-learn = Apprendre
place-learn-tip = Apprendre : leçons et problèmes (Ctrl+L)
learn-to-play = Apprendre à jouer
learn-to-play-tip = Les règles en deux minutes, sur l'othellier

programme-daily = Le problème du jour
programme-mistakes = Mes erreurs
programme-workout = La série du jour
programme-puzzles = Problèmes
programme-theme = Problèmes : { $theme }
programme-counting = Exercice de comptage
programme-file = Problèmes d'un fichier…

learn-today = Aujourd'hui
learn-minutes = Environ { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
learn-start = Commencer : { $programme }
learn-all-done = C'est tout pour aujourd'hui. La suite demain.
learn-reviewing = Recherche d'erreurs instructives dans vos parties : { $done } sur { $total }.
learn-done = fait
today-lesson = Une leçon de { $minutes } minutes
today-lesson-for-habit = Une leçon sur ce qui vous coûte des pions
today-mistakes = { $count ->
    [one] Une position de vos propres parties
   *[other] { $count } positions de vos propres parties
}
today-daily = Le même pour tout le monde
today-puzzles = { $count } problèmes à votre niveau
today-habit = { $count } sur votre point faible : { $habit }
learn-lessons = Leçons
learn-lessons-done = { $done } sur { $all }
learn-lesson = Leçon { $number }
learn-lesson-begun = Leçon { $number }, commencée
learn-practice = S'entraîner
learn-rating = Classement en problèmes { $rating }, résolus du premier coup : { $count }
learn-rating-help = Votre classement en problèmes monte quand vous en résolvez un du premier coup, et les suivants sont plus durs. Il est distinct de votre classement en partie.
learn-puzzles-note = À volonté, à votre niveau
learn-mistakes-none = Elles viendront des parties que vous finirez.
learn-mistakes-due = { $due } à revoir aujourd'hui, sur { $all }
learn-counting-note = Donnez le score final sans jouer
learn-file-note = Tout fichier de positions
learn-themes = Problèmes par thème :

exercise-leave = Retour à Apprendre (Échap)
exercise-place = { $number } sur { $count }
exercise-your-rating = Classement { $rating }
exercise-rating-now = Votre classement en problèmes passe à { $rating } ({ $change }).
exercise-you-play = Vous jouez { $side }
exercise-win = { $side } joue et gagne
exercise-draw = { $side } joue et fait nulle
exercise-best-text = Vous jouez { $side }. Trouvez le coup nettement meilleur que les autres.
exercise-win-text = Vous jouez { $side }. Allez jusqu'au bout, et finissez avec plus de pions. { $opponent } se défend parfaitement.
exercise-draw-text = Vous jouez { $side }, et ne pouvez pas gagner. Allez jusqu'au bout, et finissez avec autant de pions que { $opponent }.
exercise-mistake = Vous avez fait une erreur ici dans une de vos parties. L'othellier est tourné ou vu en miroir. Trouvez un meilleur coup.
exercise-revealed = La solution est { $square }, dans le cercle. Jouez-la pour continuer.
exercise-beware = Ce n'est pas { $square }, même si ce coup est tentant.
exercise-good = Bon coup
exercise-keep-going = Bien. Encore à vous
exercise-wrong = Pas celui-là
exercise-only-draws = Après { $square }, la partie n'est que nulle. Regardez pourquoi.
exercise-loses = Après { $square }, vous perdez de { $discs } pions. Regardez pourquoi.
exercise-better-exists = Il y a mieux que { $square }.
exercise-right = Bravo !
exercise-right-at-last = C'est cela
exercise-found = Vous avez trouvé { $square }.
exercise-shown = Le bon coup est { $square }.
exercise-ended = Score final : { $counts }. Le coup clé était { $square }.
exercise-you-played = Dans votre partie, vous aviez joué { $square }.
exercise-tempting = Supposez maintenant que vous ayez commencé par { $square }, si tentant.
exercise-next = Suivant
exercise-reveal = Solution
exercise-reveal-tip = Montrer la solution (T). Un problème compte alors comme manqué
exercise-replay = Revoir
exercise-replay-tip = Regarder de nouveau (Espace). Gauche et Droite vont pas à pas
exercise-skip-tip = Continuer sans le résoudre (])
exercise-skip-all = Passer les règles
exercise-skip-all-tip = Aller directement à une partie
exercise-first-game = Jouer contre { $opponent }
exercise-go-on = Suite : { $programme }
exercise-home = Retour à Apprendre
spoken-placed = { $side } a joué { $square }.

finished-rules = Vous savez jouer
finished-rules-text = Votre premier adversaire est un ordinateur qui retourne tout ce qu'il peut. Prenez les coins, et évitez les cases voisines d'un coin vide.
finished-lesson = Leçon terminée
finished-lesson-text = Leçons terminées : { $done } sur { $all }.
finished-daily = C'était le problème du jour
finished-daily-text = Il y en a un nouveau chaque jour.
finished-mistakes = C'est tout pour l'instant
finished-mistakes-text = Une position manquée revient demain. Une position résolue revient dans quelques jours, puis de plus en plus tard.
finished-no-mistakes = Pas encore d'erreur
finished-file = C'était la dernière position
finished-file-text = Vous en avez résolu { $solved } sur { $all } du premier coup.
finished-workout = La série du jour est finie
puzzle-rating = Votre classement en problèmes est de { $rating }.

counting-question = { $count ->
        [one] Il reste une case.
       *[other] Il reste { $count } cases, et chacun joue au mieux.
    } Avec combien de pions { $side } finit-il ? Calculez sans jouer, et réglez le score ci-dessous.
counting-guess = { $side } { $discs }, { $opponent } { $other }
counting-fewer = Un pion de moins pour { $side } (Gauche)
counting-more = Un pion de plus pour { $side } (Droite)
counting-slider = Pions de { $side }
counting-answer = Valider ce score
counting-no-moves = Dans cet exercice, on compte sans jouer. Réglez le score avec les flèches.
counting-wrong = Ce n'est pas { $guess }
counting-truth = Après { $line }, { $side } en a { $discs } et l'autre camp { $other }.

file-puzzles-title = Choisir un fichier de positions
file-puzzles-none = { $name } n'a aucune position avec un coup à trouver.
file-puzzles-skipped = { $count ->
        [one] Une position est illisible
       *[other] { $count } positions sont illisibles
    } : { $cause }.
progress-not-kept = Vos progrès dans Apprendre ne sont pas enregistrés pour l'instant ; un nouvel essai sera fait. { $error }.
