# Opening and saving, the data folder, and what can go wrong there.

open = Open
open-tip = Ctrl+O. You can also drop a file here, or paste a game
open-tip-without-drops = Ctrl+O. You can also paste a game
open-title = Open a game
save = Save
save-tip = Ctrl+S. Also exports to .sgf, .ggf, .pgn and .txt
save-title = Save the game

source-clipboard = The clipboard
reading = Reading…
unreadable = { $source }: { $cause }.
contradiction = the record's result ({ $stated }) contradicts the board ({ $counted }), and is kept. It may be an anti-game, or have been decided on time
read-with-doubt = { $source }: { $doubt }.
partly-read = { $source }: { $first }.{ $others ->
    [0] {""}
    [one] {" "}Nor was one more line.
   *[other] {" "}Nor were { $others } more lines.
}
saved = Saved as { $name }.
holds-many-games = it holds { $count } games, and would be left with this one. Choose another name
not-saved = The game was not saved. { $error }.
copied = Copied to the clipboard.

## Pictures.

picture-title = A picture to share
picture-menu = Picture…
picture-tip = A picture to share (Ctrl+P)
picture-position = Position
picture-position-about = The board as it is shown, as a PNG file.
picture-diagram = Numbered diagram
picture-diagram-about = The whole game, as a PNG file. Each disc is as it was played.
picture-animation = Animation
picture-animation-about = The whole game played through, as a GIF file.
picture-save = Save…
picture-save-title = Save the picture
picture-copy = Copy
picture-not-saved = The picture was not saved. { $error }.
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
