# Opening and saving, the data folder, and what can go wrong there.

open = Open
open-title = Open a game
save = Save
save-title = Save the game

source-clipboard = The clipboard
reading = Reading…
unreadable = { $source }: { $cause }.
contradiction = the record's result ({ $stated }) contradicts the board ({ $counted }), and is kept. It may be an anti-game, or have been decided on time
date-day-or-month = the date { $text } is ambiguous: it may be { $one } or { $other }, so only its year is used
date-year-first = the date { $text } is ambiguous: it is read as { $taken }, and not as { $other }
date-unreadable = the date { $text } cannot be read, and is kept as text. Write it as 2024-03-20
read-with-doubt = { $source }: { $doubt }.
partly-read = { $source }: { $first }.{ $others ->
    [0] {""}
    [one] {" "}Nor was one more line.
   *[other] {" "}Nor were { $others } more lines.
}
saved = Saved as { $name }.
holds-many-games = it holds { $count } games, and would be left with this one. Choose another name
holds-guessed-text = its text is in an encoding that had to be guessed, so replacing it could spoil names. Choose another name
not-saved = The game was not saved. { $error }.
copied = Copied to the clipboard.

## Pictures.

picture-title = A picture to share
picture-menu = Picture…
picture-position = Position
picture-position-about = The board as it is shown, as a PNG file.
picture-diagram = Numbered diagram
picture-diagram-about = The whole game, as a PNG file. Each disc is as it was played.
picture-animation = Animation
picture-animation-about = The whole game played through, as a GIF file.
picture-save = Save…
picture-save-title = Save the picture
picture-copy = Copy
picture-needs-x11 = Under Wayland, copying a picture needs XWayland. Save it instead.

## Choosing a file.

file-types = Files ({ $extensions })
no-file-chosen = No file was chosen. If the system's dialog did not work:
choose-inside = Choose in this window
browser-name = A file's name, or a whole path
browser-folder = In { $folder }
browser-replace = Replace
browser-exists = That file exists. Press Enter again to replace it.
browser-no-file = There is no such file.
browser-unreadable = This folder cannot be read: { $cause }.
browser-choose-format = That name has no extension. Choose a format, and then save.
browser-bad-extension = To be saved, { $cause }.

## The data folder.

second-window = Reversi is open in another window, which keeps the autosave. This window's games go to Games.
set-aside = { $error }. It has been set aside as { $name }.
settings-bad-line = line { $line }, “{ $text }”: { $cause }
settings-left-alone = it could not be read, so it is left as it is
settings-not-kept = The settings will not be kept. { $error }.
not-autosaved = The game is not being autosaved. { $cause } Use Save to keep it elsewhere.
autosaved-again = Autosaving works again.
disk-silent = The disk does not answer.
unsaved-title = The game is not saved
unsaved-save = Save it elsewhere
unsaved-quit = Quit without it

## Backups.

backup-label = Your data
backup = Back up…
restore = Restore…
backup-help = One file with your games, ratings, progress and settings. Restoring it removes nothing.
backup-title = Back up all your data
restore-title = Restore a backup
backup-working = Backing up…
restore-working = Restoring…
backup-done = Everything is backed up in { $name }.
backup-failed = No backup was made. { $error }.
backup-would-replace = it exists and is no backup, so it was not replaced. Choose another name
restore-done = The backup is restored. New games: { $games } of your own, { $collected } in collections.
restore-incomplete = Not all of it could be read: { $loss }.
restore-failed = The backup was not restored. { $error }.
restore-bad-games = some of its games are damaged
restore-not-a-backup = it is neither a backup from Reversi nor a copy of games.sqlite
restore-newer = it was written by a newer Reversi, so please upgrade
restore-no-room = there is no room to unpack it in the folder for temporary files
restore-damaged = this backup is damaged
restore-unreadable = this backup is damaged or cut short: { $cause }
clipboard-no-text = There is no text on the clipboard. A picture cannot be read, so copy the moves as text.
print-title = Save a page to print
not-written = Nothing was saved: { $error }.
picture-svg = SVG…
picture-svg-mono = Black and white SVG…
