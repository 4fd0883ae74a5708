file-error = { $path } : { $cause }
file-unreadable = lecture impossible : { $cause }
file-unwritable = écriture impossible : { $cause }
file-too-large = il est trop gros : la limite est de { $mib } Mio
file-not-ordinary = ce n'est pas un fichier ordinaire
file-read-only = il est en lecture seule
unknown-extension = le nom doit finir par l'une de ces extensions : { $extensions }

binary-other-kind = c'est un autre type de fichier
binary-truncated = il est tronqué : il n'a que { $found } de ses { $expected } octets
binary-extra-bytes = il est endommagé : il y a des octets en trop après sa fin
binary-checksum = il est endommagé : la somme de contrôle ne correspond pas
binary-version-zero = il est endommagé : le format 0 n'existe pas
binary-damaged = il est endommagé : { $cause }
binary-newer = il a été écrit par un Reversi plus récent (format { $found } ; celui-ci lit le { $known }) : mettez-le à jour
binary-older = il a été écrit par un Reversi plus ancien (format { $found } ; celui-ci ne lit que le { $known })

read-empty = il est vide
read-save-too-large = il est trop gros : la limite est de { $mib } Mio pour une sauvegarde
read-too-many-games = il est trop gros : la limite est de { $limit } parties
read-bad-save = cette sauvegarde ne peut pas être ouverte : { $cause }
read-illegal-save = cette sauvegarde ne peut pas être ouverte : elle est endommagée et ne contient pas de partie légale
read-name-table = c'est une table de noms WTHOR, sans parties : ouvrez un fichier .wtb du même dossier
read-solitaire = il contient des solitaires WTHOR, et non des parties
read-archive = c'est une archive compressée (décompressez-la d'abord), et non un fichier de parties
read-binary = ce sont des données binaires inconnues, ou une sauvegarde endommagée, et non un fichier de parties
read-no-games = aucune partie n'y a été trouvée. Reversi lit ses sauvegardes, des coups comme f5d6c3, des positions, des diagrammes numérotés, des tableaux, OBF, GGF, SGF, PGN, WTHOR et le JSON d'Othello Quest

game-fault = partie { $number } : { $fault }
game-fault-on-line = partie { $number } (ligne { $line }) : { $fault }

fault-illegal = le coup { $number } ({ $action }) est illégal : { $cause }
fault-first-move-left-out = { $fault }. Le premier coup semble manquer : la partie est légale si { $square } la précède
fault-perhaps-chess = { $fault }. Si c'est une partie d'échecs, Reversi ne peut pas l'ouvrir
fault-out-of-turn = le coup { $number } ({ $action }) est attribué à { $side }, mais c'est à { $due } de jouer
fault-not-a-move = le coup { $number }, { $text }, n'est pas une case de l'othellier 8x8
fault-board-size = la taille { $size } n'est pas prise en charge : Reversi se joue en 8x8
fault-anti = c'est une partie d'anti-Othello, où gagne celui qui a le moins de pions, et ce n'est pas pris en charge
fault-other-game = c'est une partie { $game }, et non d'Othello
fault-ambiguous = c'est ambigu : ces lignes sont légales comme une seule partie et comme une partie chacune. Joignez-les, ou mettez une ligne vide entre les parties
fault-second-game = il contient une seconde partie là où une seule est attendue
fault-unclosed = la transcription s'interrompt avant sa fin
fault-too-deep = ses variantes sont imbriquées sur plus de { $limit } niveaux
fault-too-long = elle a plus de { $limit } coups, commentaires et balises
fault-not-an-answer = { $text } n'est pas un coup suivi d'un score, comme G8:+18
fault-outside-property = { $text } est en dehors de toute propriété SGF
fault-late-set-up = elle place des pions après le premier coup, ce qui n'est pas pris en charge
fault-not-a-point = la case à placer { $text } n'est pas sur l'othellier
fault-truncated = le fichier est tronqué : son en-tête annonce { $promised } parties, et { $whole } sont entières
fault-json = ce n'est pas une partie telle que l'écrit Othello Quest : { $cause }
fault-row-length = la ligne a { $found } cellules alors que le tableau en a { $expected } : mettez entre guillemets une cellule qui contient le séparateur
fault-diagram-row = la rangée { $row } du diagramme n'a pas huit cases lisibles
fault-diagram-side = le diagramme ne dit pas qui a le trait : ajoutez une ligne "Black to move" ou "White to move"
fault-number-missing = le diagramme n'a pas de coup { $number }
fault-number-twice = le diagramme a deux fois le coup { $number }
fault-no-ggf = il n'y a pas de partie GGF
fault-missing = cette partie n'existe pas : le fichier en a { $count }

other-game-chess = d'échecs
other-game-go = de go
other-game-sgf = de type SGF { $number }

board-length = une position a 64 cases puis le trait, mais celle-ci a { $length } caractères en tout
board-no-side = la position ne dit pas qui a le trait : ajoutez X ou O après les 64 cases
board-cell = { $cell } n'est pas le contenu d'une case : utilisez X, O et -
board-zero = le chiffre 0 est Blanc dans NBoard et Noir dans Egaroucid : écrivez les pions avec X et O

unread = la ligne { $line }, { $text }, n'a pas été lue : { $reason }
unread-aside = elle est dans un commentaire, un lien ou des parenthèses
unread-prose = elle a été prise pour une remarque. Pour qu'elle soit lue, mettez les coups seuls sur une ligne
unread-scattered = il y a des mots entre ces coups. Pour qu'ils soient lus, retirez les mots
unread-outside = elle est en dehors des parties du fichier, ou dans un autre format qu'elles
unread-other-column = ce n'est pas dans la colonne des coups
unread-empty-row = la ligne n'a aucun coup

write-not-one-game = un fichier .reversi contient une seule partie, et il y en a { $count }
write-too-large = les commentaires sont trop longs pour un fichier .reversi : enregistrez en .sgf

losses = Un fichier .{ $extension } ne peut pas garder { $kinds }.
losses-try-sgf = { $losses } Un fichier .sgf ou .reversi le peut.
losses-try-save = { $losses } Un fichier .reversi le peut.
or = { $first }, ni { $second }
loss-variations = les variantes
loss-comments = les commentaires
loss-names = les noms, tournois et dates
loss-result = les résultats qui diffèrent de l'othellier
loss-signs-in-names = les crochets, points-virgules et sauts de ligne dans les noms
loss-line-breaks-in-names = les sauts de ligne dans les noms
loss-clocks = les pendules et les temps des coups
loss-tags = les balises des autres formats
