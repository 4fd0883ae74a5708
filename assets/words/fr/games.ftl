games-stored = Mes parties
games-none = Chaque partie que vous jouez, ouvrez ou collez est gardée ici.
games-search = Chercher un joueur, un tournoi ou une année
games-count = { $all } { $count ->
    [one] partie
   *[other] parties
}
games-found = Parties : { $shown } sur { $all }

column-number = Nº
column-result = Résultat
column-opponent = Adversaire
column-event = Tournoi
column-date = Date

games-sort = Trier par : { $column }
games-pair = { $black } – { $white }
games-your-side = Vous aviez { $side }
games-you-won = Victoire
games-you-lost = Défaite
games-own-score = { $outcome } { $own }-{ $other }
games-rated = Classée, { $change }
games-score = { $black }-{ $white }
games-won = { $winner } gagne
games-scored = { $outcome } { games-score }
games-unfinished = Après le coup { $moves }
games-position = Une position à { $empties } cases vides
games-unreadable = Ouverture impossible : { $cause }
games-continue = Continuer
origin-played = Jouée ici
origin-pasted = Saisie ou collée

games-more = Plus : supprimer cette partie
games-more-foreign = Plus : indiquer votre couleur, ou supprimer cette partie
games-claim = J'avais { $side }
games-claim-none = Je n'y jouais pas
games-delete = Supprimer
games-deleted = { $count ->
    [one] Une partie a été supprimée.
   *[other] { $count } parties ont été supprimées.
}
games-still-rated = Cette partie classée est encore en cours. Terminez-la ou abandonnez, et elle pourra être supprimée.

progress = Progrès
progress-no-rating = Pas de classement
progress-how = Pour en avoir un, choisissez Modifier puis Classée dans Nouvelle partie.
progress-rating = Classement : { $rating }
progress-games = Sur notre propre échelle, après { $games } { $games ->
    [one] partie classée
   *[other] parties classées
}.
progress-settling = Encore quelques parties serrées, et il sera établi.
progress-point = { $game ->
    [0] Au départ
   *[other] Après la partie { $game }
} : { $rating }
progress-as = { $side }
progress-won = Gains
progress-drawn = Nulles
progress-lost = Pertes
spoken-ratings = La courbe de votre classement, qui a varié entre { $lowest } et { $highest }
spoken-tally = { $name } : victoires { $won }, nulles { $drawn }, défaites { $lost }

games-line = { $day }  { $black } contre { $white }. { $state }. { $origin }
games-none-found = Aucune partie n'a été trouvée.
games-incomplete = il manque des parties dans cette liste

export-title = Exporter toutes les parties
export-done = Il contient { $count } { $count ->
    [one] partie
   *[other] parties
}.
export-left-out = Parties illisibles dans la base : { $count }.
export-nothing = il n'y a aucune partie à écrire
not-exported = Les parties n'ont pas été exportées. { $error }.

store-damaged = { $path } est endommagé. La prochaine fenêtre ouverte le mettra de côté, et gardera ce qui peut encore être lu
collection-damaged = la collection { $name } est endommagée, et il lui manque des parties. Réimportez ses fichiers, ou retirez-la
collection-trouble = Tout n'est pas compté : { $damage }.
store-newer = { $path } a été écrit par un Reversi plus récent (version { $found } de la base ; celui-ci connaît la { $known }) : mettez-le à jour
store-read-only = impossible d'écrire { $path } : lui ou son dossier est en lecture seule
store-full = impossible d'écrire { $path } : le disque est plein
store-busy = { $path } est retenu par un autre programme
store-bad-game = cette partie est illisible dans { $path }
store-failed = { $path } est inutilisable : { $cause }

store-unusable = La liste des parties est inutilisable : { $error }. Vous pouvez continuer à jouer : les nouvelles parties y seront ajoutées quand elle refonctionnera.
store-replaced = La liste des parties était endommagée, et a été mise de côté sous le nom { $aside }. Ce qui restait lisible est dans une nouvelle liste.
store-put-back = La liste des parties avait disparu de { $folder }, et y a été remise.
store-skipped = Une partie enregistrée n'est pas dans la liste. { $error }.{ $others ->
    [0] {""}
    [one] {" "}Une autre est aussi illisible.
   *[other] {" "}{ $others } autres sont aussi illisibles.
}
filter-people = Humains seulement
filter-people-tip = Écarte les parties des programmes et celles à ouverture imposée, comme XOT.
review-all = Tout analyser
review-event = Analyser tout ce tournoi
tournament = Toutes les parties
tournament-key = La précision est sur 100. Finale : les pions qu'un joueur a gaspillés en fin de partie.
tournament-unreadable = { $count ->
    [one] { $count } partie illégale est écartée.
   *[other] { $count } parties illégales sont écartées.
} Ouvrez-les depuis la liste pour les corriger.
tournament-weakness = Dans { $games } parties sur { $count }, vous avez perdu des pions en { $fault }.
tournament-weakness-of = Dans { $games } parties sur { $count }, { $name } a perdu des pions en { $fault }.
tournament-practise = S'entraîner : { $concept }
column-round = Ronde
column-player = Joueur
column-accuracy = Précision
column-ending = Finale
entry = Saisir une partie
entry-correct = Corriger les coups
entry-leave = Quitter cette page
entry-help = Jouez les coups sur le plateau, ou tapez-les, ou tapez la grille.
entry-next = Coup { $number }, { $side }
entry-replace = C'est { $square }. Jouez un autre coup pour le corriger : les suivants restent.
entry-inserting = Jouez le coup oublié.
entry-complete = La partie finit { $score }
entry-compare = Comparez avec votre feuille.
entry-illegal = Le coup { $number }, { $square }, est impossible
entry-gap = Le coup { $number } manque ou est illisible
entry-searching = Recherche de l'erreur, peut-être plus ancienne…
entry-choose = L'erreur est peut-être plus ancienne. La correction la plus probable vient en tête.
entry-go-on-or-choose = Choisissez une correction, ou saisissez la suite telle quelle pour être plus sûr.
entry-no-repair = Aucune correction trouvée. Choisissez un coup ci-dessous pour le corriger.
entry-accept = Corriger ainsi
entry-cut = Garder la partie légale
entry-erase = Effacer { $square }
entry-insert = Insérer un coup ici
entry-clear = Recommencer
entry-type = Taper la partie…
entry-type-title = Taper ou coller la partie
entry-grid = Grille numérotée
entry-moves-help = Tapez les coups dans l'ordre, tels qu'ils sont notés, erreurs comprises.
entry-grid-help = Tapez les huit lignes depuis le haut, un espace entre les nombres. Sautez les quatre cases du centre, et mettez un point pour une case vide.
entry-read = { $count ->
    [one] { $count } coup lu.
   *[other] { $count } coups lus.
}
entry-moves-unread = Ce ne sont pas encore les coups d'une partie.
entry-grid-unread = Il faut huit lignes de huit cases, et six dans les deux lignes du milieu.
entry-details = Noms et ronde…
entry-details-title = Noms et ronde
entry-finish = Nommer et enregistrer…
entry-save-next = Enregistrer, partie suivante
entry-save-review = Enregistrer et analyser
entry-saved = La partie est enregistrée dans Parties.
picture-marks = Avec ses marques et ses scores
entry-empties = Les cases vides comptent pour le gagnant.
entry-would-end = Elle finit alors { $score }.
review-top-event = Revoir le dernier tournoi
tournament-choose = Choisissez une partie pour voir pourquoi.
