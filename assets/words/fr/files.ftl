open = Ouvrir
open-tip = Ctrl+O. Vous pouvez aussi déposer un fichier ici, ou coller une partie
open-tip-without-drops = Ctrl+O. Vous pouvez aussi coller une partie
open-title = Ouvrir une partie
save = Enregistrer
save-tip = Ctrl+S. Exporte aussi en .sgf, .ggf, .pgn et .txt
save-title = Enregistrer la partie

source-clipboard = Le presse-papiers
reading = Lecture…
unreadable = { $source } : { $cause }.
contradiction = le résultat noté ({ $stated }) contredit l'othellier ({ $counted }), et il est gardé. C'est peut-être une partie d'anti-Othello, ou décidée au temps
read-with-doubt = { $source } : { $doubt }.
partly-read = { $source } : { $first }.{ $others ->
    [0] {""}
    [one] {" "}Une autre ligne non plus.
   *[other] {" "}{ $others } autres lignes non plus.
}
saved = Enregistré sous { $name }.
holds-many-games = il contient { $count } parties, et ne garderait que celle-ci. Choisissez un autre nom
not-saved = La partie n'a pas été enregistrée. { $error }.
copied = Copié dans le presse-papiers.

picture-title = Une image à partager
picture-menu = Image…
picture-tip = Une image à partager (Ctrl+P)
picture-position = Position
picture-position-about = L'othellier tel qu'il est affiché, en fichier PNG.
picture-diagram = Diagramme numéroté
picture-diagram-about = Toute la partie, en fichier PNG. Chaque pion est tel qu'il a été joué.
picture-animation = Animation
picture-animation-about = Toute la partie coup par coup, en fichier GIF.
picture-save = Enregistrer…
picture-save-title = Enregistrer l'image
picture-copy = Copier
picture-not-saved = L'image n'a pas été enregistrée. { $error }.
picture-needs-x11 = Sous Wayland, copier une image demande XWayland. Enregistrez-la plutôt.

file-types = Fichiers ({ $extensions })
no-file-chosen = Aucun fichier n'a été choisi. Si le sélecteur du système n'a pas fonctionné :
choose-inside = Choisir dans cette fenêtre
browser-name = Un nom de fichier, ou un chemin complet
browser-folder = Dans { $folder }
browser-replace = Remplacer
browser-exists = Ce fichier existe. Appuyez encore sur Entrée pour le remplacer.
browser-no-file = Ce fichier n'existe pas.
browser-unreadable = Ce dossier est illisible : { $cause }.
browser-choose-format = Ce nom n'a pas d'extension. Choisissez un format, puis enregistrez.
browser-bad-extension = Pour enregistrer, { $cause }.

second-window = Reversi est ouvert dans une autre fenêtre, qui tient la sauvegarde automatique. Les parties de cette fenêtre vont dans Parties.
set-aside = { $error }. Il a été mis de côté sous le nom { $name }.
settings-bad-line = ligne { $line }, « { $text } » : { $cause }
settings-left-alone = il est illisible, et reste donc tel quel
settings-not-kept = Les réglages ne seront pas conservés. { $error }.
not-autosaved = La partie n'est pas sauvegardée automatiquement. { $cause } Utilisez Enregistrer pour la garder ailleurs.
autosaved-again = La sauvegarde automatique refonctionne.
disk-silent = Le disque ne répond pas.
unsaved-title = La partie n'est pas enregistrée
unsaved-save = L'enregistrer ailleurs
unsaved-quit = Quitter sans elle
