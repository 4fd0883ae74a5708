program = Reversi
title = Reversi - { $counts } - { $state }

place-play = Jouer
place-games = Parties
place-games-tip = Parties (Ctrl+G)
place-analyse = Analyser
place-analyse-tip = Analyser : le bilan (R) et le labo (L)

cancel = Annuler
close = Fermer (Échap)
dismiss = Masquer (Échap)

key-space = Espace
key-enter = Entrée
key-escape = Échap
key-control = Ctrl
key-command = Cmd

settings = Réglages
settings-tip = Réglages (Ctrl+virgule)
setting-language = Langue
language = { $tag ->
    [fr] Français
    [ja] 日本語
   *[en] English
}
language-forced = Elle est fixée par la variable REVERSI_LANG.
no-font = Certaines lettres s'affichent comme des cases, car aucune police de cet ordinateur ne les contient. { font-advice }
no-font-for-language = Reversi reste en anglais, car aucune police de cet ordinateur n'a les lettres de votre langue. { font-advice }
font-advice = { $system ->
    [linux] Pour le japonais, le chinois et le coréen, installez Noto Sans CJK (sous Debian et Ubuntu : fonts-noto-cjk)
    [windows] Ajoutez cette langue dans « Heure et langue », dans les paramètres de Windows
   *[other] Installez une police qui les contient, comme Noto Sans CJK
}, puis relancez Reversi.
setting-board = Othellier
board-felt = Feutre vert
board-slate = Ardoise bleue
board-wood = Bois
setting-interface = Fenêtre
interface-system = Système
interface-dark = Sombre
interface-light = Claire
setting-volume = Son
volume = { $percent ->
    [0] Coupé
   *[other] { $percent } %
}
setting-turned = Tourner l'othellier
setting-turned-help = Tel que le voit le joueur d'en face.
settings-advanced = Avancé
setting-starts = Départs
starts-ours = Notre liste
starts-own = Ma propre liste…
setting-starts-help = D'où vient un départ au hasard. Votre liste peut être tout fichier d'ouvertures, comme XOT.
setting-valid-moves = Montrer les coups légaux
setting-valid-moves-help = Un point sur chaque case où vous pouvez jouer.
setting-coach = Entraîneur
setting-coach-help = Explique une grosse erreur et propose de la reprendre.
setting-motion = Réduire les animations
setting-motion-help = Les pions changent de couleur sans pivoter.
setting-contrast = Contraste élevé
setting-contrast-help = Noir et blanc purs, avec des contours.
setting-table = Table de transposition
setting-table-help = Sans elle, le moteur n'a aucun cache et va moins vite.
setting-dialogs = Sélecteur de fichiers du système
setting-dialogs-help = Sinon, les fichiers se choisissent dans cette fenêtre.

engines = Moteurs externes
engines-help = Un autre programme qui parle GTP ou NBoard peut être votre adversaire, ou donner un second avis dans Analyser, sous Suites.
engine-command = La commande qui le lance
engine-gtp = GTP
engine-nboard = NBoard
engine-depth = Profondeur
engine-seconds = Secondes au plus
engine-add = Ajouter
engine-remove = Retirer

help = Aide
help-tip = Règles et touches (F1)
help-title = Comment jouer
help-version = Reversi { $version }.
rule-flip-title = Encadrer et retourner
rule-flip = Noir commence. Posez un pion de façon à encadrer une rangée de pions adverses entre lui et un autre des vôtres : en ligne, en colonne ou en diagonale. Ces pions sont retournés. Les points montrent où vous pouvez jouer.
rule-pass-title = Passer
rule-pass = Si vous avez un coup, vous devez jouer. Sinon vous passez, et l'adversaire rejoue.
rule-win-title = Gagner
rule-win = La partie s'arrête quand aucun camp ne peut jouer. Celui qui a alors le plus de pions gagne.
rule-tip-title = Un conseil
rule-tip = Un coin ne peut jamais être retourné : évitez donc les cases voisines d'un coin vide. Mieux vaut avoir beaucoup de coups que beaucoup de pions.
help-keys =
    f, 5, Entrée | Jouer f5
    Maj+flèches | Curseur ; Entrée joue
    { $ctrl }+Z, { $ctrl }+Y | Annuler, refaire
    ‹ ›, molette | Coup précédent, suivant
    Début, Fin | Le début, la fin
    Haut, Bas | Une autre variante
    V, T, S | Coups légaux, indice, inverser
    R, O, L | Bilan, Ouvertures, Labo
    { $ctrl }+L, { $ctrl }+G | Apprendre, Parties
    {"["}, ], M | D'erreur en erreur, réessayer
    I, N | Dans le bilan : détails, notes
    Espace, Échap | Jouer tout de suite, annuler
    { $ctrl }+N, O, S | Nouvelle, ouvrir, enregistrer
    { $ctrl }+C, V, P | Copier, coller, une image
    Tab, Entrée | Choisir un bouton, l'activer
    ? ou F1, F11 | Cette page, plein écran

spoken-board = Othellier
spoken-empty = { $square }, vide
spoken-black = { $square }, noir
spoken-white = { $square }, blanc
spoken-valid = coup légal
spoken-last = dernier coup
spoken-stable = définitif
spoken-score = score { $score }
spoken-move = { $side } a joué { $square } et en a retourné { $flips }.
spoken-list-move = Coup { $number }, { $side } { $name }
spoken-count = { $side } a { $count } { $count ->
    [one] pion
   *[other] pions
}
spoken-clock = Il reste { $time } à { $side }
spoken-seat = { $side } est joué par : { $seat }

job-out-of-memory = La mémoire ne suffit pas pour la table de transposition. Choisissez-en une plus petite, ou désactivez-la dans les réglages.
job-player = L'ordinateur ne peut pas jouer : { $cause }.
job-outside = Le moteur { $name } s'est arrêté : { $cause }. Votre partie est conservée, et vous pouvez réessayer ou en choisir un autre.
job-unknown-engine = Il n'y a pas de moteur « { $name } » dans les réglages. Ajoutez-le, ou choisissez un autre joueur.
job-starts = Votre liste de départs est illisible. { $cause }. Choisissez-la de nouveau dans les réglages, sous Avancé.
job-panicked = Un défaut de Reversi a interrompu une de ses tâches : { $cause }. Votre partie est intacte, et vous pouvez réessayer.

forfeit-not-started = il n'a pas pu être lancé : { $cause }
forfeit-not-found = la commande est introuvable ou ne peut pas être lancée
forfeit-timed-out = il n'a pas répondu dans le délai de { $seconds } s
forfeit-exited = il s'est fermé
forfeit-with-errors = { $forfeit }, après avoir écrit « { $errors } »
forfeit-refused = il a refusé `{ $command }` : { $reply }
forfeit-illegal = il a joué le coup illégal { $text }
forfeit-resigned = il a abandonné
forfeit-set-up = GTP ne peut pas lui transmettre une position placée à la main
forfeit-interrupted = il a été interrompu

display-none = il n'y a pas d'affichage : ni DISPLAY ni WAYLAND_DISPLAY n'en désigne. Lancez Reversi depuis un bureau, ou voyez avec --help les sous-commandes, qui s'en passent
display-no-xkb = il manque la bibliothèque de clavier libxkbcommon. Installez-la (sous Debian et Ubuntu : libxkbcommon0 et libxkbcommon-x11-0)
display-no-xkb-x11 = il manque la bibliothèque de clavier libxkbcommon-x11. Installez-la (sous Debian et Ubuntu : libxkbcommon-x11-0)
display-failed = l'affichage n'a pas pu être ouvert : { $cause }. { $advice }
display-advice = Lancez Reversi depuis un bureau
display-advice-wayland = Vérifiez que les bibliothèques Wayland sont installées (sous Debian et Ubuntu : libwayland-client0 et libwayland-egl1)
display-advice-x11 = Vérifiez que DISPLAY désigne un serveur X en marche, et que ses bibliothèques sont installées (sous Debian et Ubuntu : libx11-xcb1, libxcursor1 et libxi6)
display-lost = l'affichage a échoué : { $cause }
drawing-failed = la fenêtre n'a pas pu être dessinée : { $cause }. La partie est dans la sauvegarde automatique
threads-failed = les fils d'exécution du programme n'ont pas pu démarrer : { $cause }
gl-missing = OpenGL n'est pas disponible. { $advice }
gl-too-old = OpenGL est trop ancien ici : il faut à Reversi OpenGL 3.3 ou OpenGL ES 3.0. { $advice }
gl-failed = OpenGL n'a pas pu dessiner dans la fenêtre : { $cause }. { $advice }
driver-advice = { $system ->
    [linux] Installez ou mettez à jour votre pilote graphique (sous Debian et Ubuntu : libgl1, libegl1 et libgl1-mesa-dri)
    [windows] Installez le pilote fourni par le fabricant de votre carte graphique. Dans une machine virtuelle, activez l'accélération 3D
    [macos] Mettez macOS à jour. Dans une machine virtuelle, activez l'accélération 3D
   *[other] Installez ou mettez à jour votre pilote graphique
}
menu = Menu
more = Plus
spoken-marked = marquée
spoken-low-time = Votre temps est presque écoulé.
share = Partager un lien
source-link = Le lien
programme-linked = Un problème partagé
no-outside-engines = un navigateur ne peut pas lancer d'autres programmes
web-keeps = Vos parties ne sont gardées que dans ce navigateur. Une fenêtre privée les oublie.
web-storage-full = le stockage du navigateur est plein ou désactivé
web-store-not-kept = Le stockage du navigateur est plein ou désactivé : progrès, analyses et imports seront perdus à la fermeture de l'onglet. Les réglages permettent une sauvegarde.
web-no-clipboard = Le navigateur a refusé l'accès au presse-papiers.
web-download = Télécharger { $name }
web-other-formats = Ou au format d'un autre programme :
help-licences = Pour les licences des polices, lancez : reversi licences
web-licences = Les licences des polices sont dans le fichier font-licences.txt de ce site.
help-keys-title = Touches
link-opened = Cette partie a été partagée avec vous.
link-displaced = La vôtre vous attend dans Parties.
link-copied = Le lien est copié. Collez-le dans un message.
