page-openings = Ouvertures

explorer-start = Le départ
explorer-unnamed = Ouverture sans nom
explorer-find = Chercher…
explorer-play-tip = Commencer une partie d'entraînement depuis cette position
column-book = Score
column-likely = Choix
column-games = Parties
explorer-columns = Score : de combien de pions { $side } devrait gagner après ce coup, avec le meilleur jeu. Choix : la part des joueurs de tournoi qui le choisiraient. Parties : combien de fois il a été joué dans vos collections, et quelle couleur a gagné.
explorer-towards = vers { $name }
explorer-own = Vous { $wins }-{ $draws }-{ $losses }
explorer-out-of-book = La bibliothèque s'arrête ici : les scores sont ceux du moteur.
explorer-no-games = Importez des parties de tournoi pour voir la fréquence et le succès des coups.
explorer-import = Importer des parties…
explorer-list = Liste
explorer-list-tip = Ces parties, avec des colonnes et un tri
explorer-filter = Filtrer…
explorer-filter-tip = Ne compter que les parties d'un joueur, d'un tournoi ou de certaines années
explorer-mine = Mes lignes
explorer-keep = Garder cette ligne pour { $side }
explorer-kept = Vous avez cette ligne pour { $side }
explorer-suggest = Proposer des lignes d'ici pour { $side }
explorer-suggest-tip = Ajoute dix lignes : pour vous les coups de la bibliothèque, contre les plus joués
explorer-spar = S'exercer d'ici avec { $side }
explorer-trainer = Voir mes ouvertures
explorer-my-move = Mon coup
explorer-prepared = Préparé
percent = { $percent } %
percent-under-one = <1 %
spoken-candidate = { $square } : choisi par { $likely } des joueurs de tournoi.
spoken-book = Score : { $score } pour { $side }.
spoken-own = Vos résultats après ce coup : victoires { $wins }, nulles { $draws }, défaites { $losses }.
record = { $games }. Pour { $who } : victoires { $wins }, nulles { $draws }, défaites { $losses }.

openings-title = Chercher une ouverture
openings-search = Un nom comme Rose, ou des coups comme f5d6
openings-count = { $count } { $count ->
    [one] ouverture
   *[other] ouvertures
}

filter-title = Les parties à compter
filter-help = Pour préparer un adversaire, tapez son nom et choisissez la couleur qu'il aura.
filter-player = Joueur
filter-either = Les deux
filter-player-as = { $player } avec { $side }
filter-years = Ans : 2015-2020
filter-all-collections = Toutes les collections
filter-position = Cette position
filter-position-tip = Seulement les parties qui passent par cette position, dans tout ordre de coups et toute orientation
filter-clear = Effacer
filter-here = { games-count } dans cette position
years-unreadable = il faut des années comme 2015-2020, 2015- ou 2015
years-backwards = la première année est après la dernière

collections = Collections
collections-manage = Importer ou retirer…
collections-none = Aucune partie n'a été importée.
collections-help = Une collection est un fichier ou un dossier de parties, dans tout format que Reversi ouvre. Elle est lue une fois, puis on y cherche par joueur, tournoi, année et position. La réimporter n'ajoute que ce qui est nouveau.
collections-wthor = WTHOR est la base de parties de tournoi de la Fédération Française d'Othello, avec plus de 130 000 parties depuis 1977. Elle est gratuite sur { $address }. Importez un fichier zip ou un dossier qui contient ses fichiers .wtb, avec WTHOR.JOU et WTHOR.TRN pour les noms.
collections-copy-address = Copier l'adresse
collections-name = Si vous avez joué dans ces parties, le nom que vous y portez :
collection-remove = Retirer
collection-remove-tip = Ses fichiers et vos propres parties restent
collection-remove-now = La retirer
collection-removed = La collection { $name } a été retirée.

import-folder = Importer un dossier…
import-file = Importer un fichier…
import-folder-title = Importer un dossier de parties
import-file-title = Importer un fichier de parties
browser-this-folder = Importer ce dossier
importing = Importation. Nouvelles parties jusqu'ici : { $all }
import-added = { games-count } { $count ->
    [one] ajoutée
   *[other] ajoutées
}.
import-duplicates = { $all } y { $count ->
    [one] était
   *[other] étaient
} déjà.
import-refused = Illisibles : { $all }.
import-skipped = { $count } { $count ->
    [one] fichier ne contient
   *[other] fichiers ne contiennent
} aucune partie.
import-mine = { $all } { $count ->
    [one] est
   *[other] sont
} à vous, dans Mes parties.
import-nobody = Aucun joueur de ces parties ne s'appelle { $name }. Donnez le nom entier, tel qu'il y figure.
import-stopped = L'importation a été arrêtée. Ce qu'elle a ajouté reste, et une nouvelle importation ajoutera la suite.
import-remarks = Remarques sur l'importation
import-empty-folder = ce dossier ne contient aucun fichier de parties
import-too-large = la partie { $number } est trop grande pour être gardée

programme-lines = Mes ouvertures
lines-as = { $side } : { $count }
lines-help = Vous n'avez pas encore de ligne pour { $side }. Prenez un lot proposé, ou cherchez une ouverture et gardez-la avec Mes lignes.
lines-find = Chercher une ouverture
lines-suggest-set = Proposer un lot
lines-suggest-more = Proposer dix lignes de plus
lines-import = Importer…
lines-export = Exporter…
lines-import-title = Importer des lignes d'ouverture
lines-export-title = Exporter des lignes d'ouverture
lines-remove-all = Retirer toutes les lignes de { $side }
lines-put-back = Remettre { $count ->
    [one] la ligne retirée
   *[other] les { $count } lignes retirées
}
lines-practise-due = En réviser { $count }
lines-practise-all = Tout réviser
lines-kept = { $count ->
    [0] Aucune ligne nouvelle pour { $side }.
    [one] Une nouvelle ligne pour { $side } dans Mes ouvertures, sous Apprendre.
   *[other] { $count } nouvelles lignes pour { $side } dans Mes ouvertures, sous Apprendre.
}
lines-too-many = Rien n'a été ajouté, car une couleur a au plus { $most } lignes. Pour chercher dans beaucoup de parties, importez-les dans Collections.
lines-no-suggestion = La bibliothèque n'a plus d'autre ligne jouée depuis cette position.
lines-unfit = { $count ->
    [one] Une ligne a été écartée, car elle est trop courte ou part
   *[other] { $count } lignes ont été écartées, car elles sont trop courtes ou partent
} d'une position placée à la main.
lines-comments = Les commentaires ne sont pas gardés avec les lignes.
lines-unread = Illisibles : { $count }. La première : { $cause }
lines-no-moves = Cet othellier montre vos lignes. Pour jouer, choisissez de réviser ou de vous exercer.
line-new = nouvelle
line-due = { $days ->
    [0] à réviser
    [one] demain
   *[other] dans { $days } jours
}
line-explore = Explorer
line-weakness = D'après la bibliothèque, votre { $number }. { $square } perd { $loss } pions.
line-keep = Garder

spar = S'exercer
spar-tip = Depuis cette position, l'ordinateur joue ce que jouent les humains. Il vous arrête si vous sortez de vos lignes ou perdez plus de deux pions
sparring-flawless = Une ouverture solide
sparring-ended = L'ouverture est finie
rehearsal-leave = Retour à la liste (Échap)
rehearsal-open = Ouvrez par l'un des quatre coups. Votre ligne tourne avec lui.
rehearsal-reply = { $opponent } a joué { $square }.
rehearsal-ask = Que jouez-vous ici ?
rehearsal-ask-beyond = Vous êtes au-delà de vos lignes. Trouvez un bon coup.
rehearsal-other-line = { $square } est aussi dans vos lignes. Jouez maintenant votre autre coup.
rehearsal-left = { $square } n'est pas votre ligne
rehearsal-costs = Ce coup perd { $loss } pions.
rehearsal-sound = C'est un coup correct, mais vous en avez préparé un autre.
rehearsal-known = Vous savez cette ligne
rehearsal-back = Elle reviendra { $days ->
    [one] demain
   *[other] dans { $days } jours
}.
rehearsal-ended = Voilà la ligne
rehearsal-again = Elle reviendra une fois dans cette série, puis demain.
rehearsal-play-on = Continuer

preparation-forgotten = { $number }. { $played } sort de vos lignes pour { $side }, qui prévoient { $prepared }.
preparation-surprised = Le coup { $number }. { $played } de { $opponent } n'est pas dans vos lignes pour { $side }.
preparation-followed = La partie a suivi vos lignes pour { $side } jusqu'au bout, au coup { $number }.
preparation-tip = Voir cette position dans Ouvertures
column-engine = Moteur
opponent-choose = Préparer un adversaire…
opponent-title = Préparer un adversaire
opponent-help = Ses parties sont prises parmi celles que vous avez saisies ou importées.
opponent-anyone = Personne en particulier
opponent-change = Changer
opponent-reading = Lecture des parties de { $name }…
opponent-games = { $name } avec { $side } : { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
opponent-my-lines = Mes lignes
opponent-slips = Ses erreurs
opponent-no-slips = Aucune erreur nette dans les ouvertures de ces parties.
opponent-slip = Coup { $number }, { $square } : { $loss } pions de moins que { $better }
opponent-how-often = { $count } parties sur { $all }
opponent-suggest = Proposer des lignes
opponent-lines = Elles suivent ce que joue { $name }.
opponent-prepare = Se préparer contre ce joueur
opponent-against = Contre { $name }
opponent-latest-games = { $name } avec { $side } : les { $count } dernières parties
opponent-slips-help = Choisissez-en une : un cercle montre votre réponse.
