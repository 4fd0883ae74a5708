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
origin-pasted = Collée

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
progress-how = Terminez une partie classée contre l'ordinateur pour en avoir un.
progress-rating = Classement : { $rating }
progress-games = Sur notre propre échelle, après { $games } { $games ->
    [one] partie classée
   *[other] parties classées
}.
progress-settling = Il bouge vite pendant les { $games } premières.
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

export = Exporter
export-tip = Écrire toutes ces parties dans un seul fichier
export-title = Exporter toutes les parties
export-done = Il contient { $count } { $count ->
    [one] partie
   *[other] parties
}.
export-left-out = Parties illisibles dans la base : { $count }.
export-nothing = il n'y a aucune partie à écrire
not-exported = Les parties n'ont pas été exportées. { $error }.

store-damaged = { $path } est endommagé. La prochaine fenêtre ouverte le mettra de côté, et gardera ce qui peut encore être lu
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
