place-learn = Apprendre
place-learn-tip = Apprendre : leçons et problèmes (Ctrl+L)
learn-to-play = Apprendre à jouer

programme-daily = Le problème du jour
programme-mistakes = Mes erreurs
programme-puzzles = Problèmes
programme-theme = Problèmes : { $theme }
programme-counting = Comptage
programme-file = Problèmes d'un fichier…

learn-today = Aujourd'hui
today-lesson = Il reste une leçon pour aujourd'hui.
learn-lessons = Leçons
learn-lesson = Leçon { $number } sur { $all }
learn-rating-help = Il monte quand vous réussissez du premier coup, et les problèmes se corsent. Les parties ont leur propre classement.
learn-puzzles-note = Une série de { $count }
learn-mistakes-none = Elles viendront des parties que vous finirez.
learn-counting-note = Trouvez le score final

exercise-leave = Retour à Apprendre (Échap)
exercise-place = { $number } sur { $count }
exercise-you-play = Vous jouez { $side }
exercise-win = { $side } joue et gagne
exercise-draw = { $side } joue et fait nulle
exercise-best-text = Vous jouez { $side }. Trouvez le bon coup.
exercise-win-text = Vous jouez { $side }. Allez jusqu'au bout, et finissez avec plus de pions. { $opponent } se défend parfaitement.
exercise-draw-text = Vous jouez { $side }, et ne pouvez pas gagner. Allez jusqu'au bout, et finissez avec autant de pions que { $opponent }.
exercise-mistake = Vous avez fait une erreur ici dans une de vos parties. L'othellier est tourné ou vu en miroir. Trouvez un meilleur coup.
exercise-revealed = La solution est { $square }, dans le cercle. Jouez-la pour continuer.
exercise-beware = Ce n'est pas { $square }, même si ce coup est tentant.
exercise-good = Bon coup
exercise-keep-going = Encore à vous
exercise-wrong = Pas celui-là
exercise-only-draws = Après { $square }, la partie n'est que nulle. Regardez pourquoi.
exercise-loses = Après { $square }, vous perdez de { $discs } pions. Regardez pourquoi.
exercise-better-exists = Il y a mieux que { $square }.
exercise-right = Bravo !
exercise-right-at-last = C'est cela
exercise-shown = Le bon coup est { $square }.
exercise-ended = Score final : { $counts }. Le coup clé était { $square }.
exercise-you-played = Dans votre partie, vous aviez joué { $square }.
exercise-next = Suivant
exercise-reveal = Solution
exercise-replay = Revoir
exercise-skip-all = Passer les règles
exercise-first-game = Jouer contre { $opponent }
exercise-go-on = Suite : { $programme }
exercise-home = Retour à Apprendre
spoken-placed = { $side } a joué { $square }.

finished-rules = Vous savez jouer
finished-rules-text = Prenez les coins. Tant qu'un coin est vide, évitez les trois cases qui l'entourent.
finished-lesson = Leçon terminée
finished-daily = C'était le problème du jour
finished-daily-text = Il y en a un nouveau chaque jour.
finished-mistakes = C'est tout pour l'instant
finished-mistakes-text = Une position manquée revient demain. Une position résolue revient dans quelques jours, puis de plus en plus tard.
finished-no-mistakes = Pas encore d'erreur
finished-file = C'était la dernière position
finished-file-text = Vous en avez résolu { $solved } sur { $all } du premier coup.
puzzle-rating = Votre classement en problèmes est de { $rating }.

counting-question = { $side } a { $now } pions, et il reste { $count } { $count ->
    [one] case
   *[other] cases
}. Combien en aura-t-il à la fin, au meilleur jeu ?
counting-guess = { $side } { $discs }, { $opponent } { $other }
counting-fewer = Un pion de moins pour { $side } (Gauche)
counting-more = Un pion de plus pour { $side } (Droite)
counting-slider = Pions de { $side }
counting-answer = Valider ce score
counting-no-moves = Dans cet exercice, on compte sans jouer. Réglez le score avec les flèches.
counting-wrong = Ce n'est pas { $guess }
counting-truth = { $side } finit avec { $discs }.

file-puzzles-title = Choisir un fichier de positions
file-puzzles-none = { $name } n'a aucune position avec un coup à trouver.
file-puzzles-skipped = { $count ->
        [one] Une position est illisible
       *[other] { $count } positions sont illisibles
    } : { $cause }.
progress-not-kept = Vos progrès dans Apprendre ne sont pas enregistrés pour l'instant ; un nouvel essai sera fait. { $error }.
stars = { $count } { $count ->
    [one] étoile
   *[other] étoiles
}
streak-in-a-row = { $count } jours de suite
streak-in-all = { $count } { $count ->
    [one] jour
   *[other] jours
} d'entraînement
learn-continue = Continuer
learn-course-done = Vous avez fini le cours
today-done = La journée est faite. Le reste est du bonus.
today-round = Il reste une série de problèmes pour aujourd'hui.
today-both = Objectif du jour : une leçon et une série.
learn-due = { $count } pour aujourd'hui
learn-mistakes-note = Tirées de vos parties
learn-lines-note = À savoir par cœur
exercise-another-round = Autre série
exercise-explore = Explorer
exercise-theme = L'idée : { $theme }.
exercise-merit = { $square } est { $merit }.
finished-score = { $right } sur { $all } du premier coup.
finished-day = Journée accomplie !
finished-round = Série terminée
counting-gain = { $mover } { $square } : { $before } + 1 posé + { $flips } { $flips ->
    [one] retourné
   *[other] retournés
} = { $after }
counting-loss = { $mover } { $square } : { $before } − { $flips } { $flips ->
    [one] retourné
   *[other] retournés
} = { $after }
sheet-title = Problèmes de Reversi
sheet-name = Écrivez chaque coup avec une lettre et un chiffre, comme c4. Nom : ______________________
sheet-best = { $side } : le meilleur coup ?
sheet-win = { $side } joue et gagne.
sheet-draw = { $side } joue et fait nulle.
sheet-answers = Solutions
sheet-merit = C'est { $merit }.
sheet-also = Juste aussi : { $squares }.
sheet-line = Meilleure suite : { $line }.
sheet-theme = Thème : { $theme }.
sheet-none = Aucun problème n'a ce thème et ce niveau.
sheet-fewer = Problèmes de ce thème et de ce niveau : { $count } seulement.
sheet = Imprimer des problèmes
sheet-save = Enregistrer la feuille…
sheet-about = Six problèmes par page, et les solutions sur la dernière. Ouvrez le fichier dans un navigateur pour l'imprimer.
sheet-from-file = Depuis un fichier…
sheet-ours = Problèmes fournis
sheet-working = Recherche des solutions…
sheet-count = Problèmes
sheet-theme-label = Thème
sheet-any-theme = Tous les thèmes
sheet-level = Niveau
sheet-beginner = Débutant
sheet-club = Club
sheet-strong = Fort
exercise-safe-beside-corner = { $square } touche un coin, mais ici l'adversaire ne peut pas le prendre.
