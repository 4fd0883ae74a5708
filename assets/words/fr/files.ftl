open = Ouvrir
open-title = Ouvrir une partie
save = Enregistrer
save-title = Enregistrer la partie

source-clipboard = Le presse-papiers
reading = Lecture…
unreadable = { $source } : { $cause }.
contradiction = le résultat noté ({ $stated }) contredit l'othellier ({ $counted }), et il est gardé. C'est peut-être une partie d'anti-Othello, ou décidée au temps
date-day-or-month = la date { $text } est ambiguë : ce peut être { $one } ou { $other }, et seule son année est retenue
date-year-first = la date { $text } est ambiguë : elle est lue { $taken }, et non { $other }
date-unreadable = la date { $text } est illisible, et reste du texte. Écrivez-la comme 2024-03-20
read-with-doubt = { $source } : { $doubt }.
partly-read = { $source } : { $first }.{ $others ->
    [0] {""}
    [one] {" "}Une autre ligne non plus.
   *[other] {" "}{ $others } autres lignes non plus.
}
saved = Enregistré sous { $name }.
holds-many-games = il contient { $count } parties, et ne garderait que celle-ci. Choisissez un autre nom
holds-guessed-text = l'encodage de son texte a dû être deviné, et le remplacer pourrait abîmer des noms. Choisissez un autre nom
not-saved = La partie n'a pas été enregistrée. { $error }.
copied = Copié dans le presse-papiers.

picture-title = Une image à partager
picture-menu = Image…
picture-position = Position
picture-position-about = L'othellier tel qu'il est affiché, en fichier PNG.
picture-diagram = Diagramme numéroté
picture-diagram-about = Toute la partie, en fichier PNG. Chaque pion est tel qu'il a été joué.
picture-animation = Animation
picture-animation-about = Toute la partie coup par coup, en fichier GIF.
picture-save = Enregistrer…
picture-save-title = Enregistrer l'image
picture-copy = Copier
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

backup-label = Vos données
backup = Sauvegarder…
restore = Restaurer…
backup-help = Un seul fichier avec vos parties, classements, progrès et réglages. Le restaurer ne supprime rien.
backup-title = Sauvegarder toutes vos données
restore-title = Restaurer une sauvegarde
backup-working = Sauvegarde en cours…
restore-working = Restauration en cours…
backup-done = Tout est sauvegardé dans { $name }.
backup-failed = Aucune sauvegarde n'a été faite. { $error }.
backup-would-replace = il existe et n'est pas une sauvegarde : il n'a pas été remplacé. Choisissez un autre nom
restore-done = La sauvegarde est restaurée. Nouvelles parties : { $games } à vous, { $collected } dans les collections.
restore-incomplete = Tout n'a pas pu être lu : { $loss }.
restore-failed = La sauvegarde n'a pas été restaurée. { $error }.
restore-bad-games = certaines de ses parties sont endommagées
restore-not-a-backup = ce n'est ni une sauvegarde de Reversi, ni une copie de games.sqlite
restore-newer = il a été écrit par un Reversi plus récent : mettez-le à jour
restore-no-room = il n'y a pas la place de le décompresser dans le dossier des fichiers temporaires
restore-damaged = cette sauvegarde est endommagée
restore-unreadable = cette sauvegarde est endommagée ou tronquée : { $cause }
clipboard-no-text = Le presse-papiers ne contient pas de texte. Une image ne peut pas être lue : copiez les coups en texte.
print-title = Enregistrer une page à imprimer
not-written = Rien n'a été enregistré : { $error }.
picture-svg = SVG…
picture-svg-mono = SVG en noir et blanc…
