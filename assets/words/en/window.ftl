# What belongs to no one place: the title, the rail, Settings, help, screen readers, and failures.

program = Reversi
# Scripts read the title, so it is shown in English in every language.
title = Reversi - { $counts } - { $state }

place-play = Play
place-games = Games
place-games-tip = Games (Ctrl+G)
place-analyse = Analyse
place-analyse-tip = Analyse: Review (R) and the Lab (L)

cancel = Cancel
close = Close (Esc)
dismiss = Dismiss (Esc)

key-space = Space
key-enter = Enter
key-escape = Esc
key-control = Ctrl
key-command = Cmd

## Settings.

settings = Settings
settings-tip = Settings (Ctrl+comma)
setting-language = Language
# Each in its own words.
language = { $tag ->
    [fr] Français
    [ja] 日本語
   *[en] English
}
language-forced = It is set by the variable REVERSI_LANG.
no-font = Some letters are drawn as boxes, because no font on this computer has them. { font-advice }
no-font-for-language = Reversi stays in English, because no font on this computer has the letters of your language. { font-advice }
font-advice = { $system ->
    [linux] For Japanese, Chinese and Korean, install Noto Sans CJK (on Debian and Ubuntu: fonts-noto-cjk)
    [windows] Add that language under Time & language in the settings of Windows
   *[other] Install a font that has them, such as Noto Sans CJK
}, and start Reversi again.
setting-board = Board
board-felt = Green felt
board-slate = Blue slate
board-wood = Wood
setting-interface = Window
interface-system = As the system
interface-dark = Dark
interface-light = Light
setting-volume = Sound
volume = { $percent ->
    [0] Off
   *[other] { $percent }%
}
setting-turned = Turn the board round
setting-turned-help = As the player across the table sees it.
settings-advanced = Advanced
setting-starts = Starts
starts-ours = Our list
starts-own = My own list…
setting-starts-help = Where a random start comes from. Yours can be any file of openings, such as XOT.
setting-valid-moves = Show valid moves
setting-valid-moves-help = A dot on each square where you can play.
setting-coach = Coach
setting-coach-help = After a bad mistake, says why and offers to take it back.
setting-motion = Reduce motion
setting-motion-help = Discs change without turning over.
setting-contrast = High contrast
setting-contrast-help = Pure black and white, with outlines.
setting-table = Transposition table
setting-table-help = Off, the engine has no cache of any kind, and is slower.
setting-dialogs = The system's file dialogs
setting-dialogs-help = Off, files are chosen inside this window.

engines = Outside engines
engines-help = Another program that speaks GTP or NBoard can be your opponent, or give a second opinion in Analyse under Lines.
engine-command = The command that starts it
engine-gtp = GTP
engine-nboard = NBoard
engine-depth = Depth
engine-seconds = Seconds at most
engine-add = Add
engine-remove = Remove

## Help.

help = Help
help-tip = Rules and keys (F1)
help-title = How to play
help-version = Reversi { $version }.
rule-flip-title = Trap and flip
rule-flip = Black begins. Place a disc so that a straight row of the other colour lies between it and another of yours: across, up or diagonally. Those discs turn over. The dots show where you can play.
rule-pass-title = Passing
rule-pass = If you have a move you must make one. If you have none, you pass, and the other side goes again.
rule-win-title = Winning
rule-win = The game ends when neither side can move. Whoever then has more discs wins.
rule-tip-title = A tip
rule-tip = Corners can never be flipped, so keep off the squares beside an empty one. Having many moves matters more than having many discs.
# A table: a bar stands between the keys and what they do.
help-keys =
    f, 5, Enter | Play f5
    Shift+arrows | Move a cursor; Enter plays
    { $ctrl }+Z, { $ctrl }+Y | Undo, redo
    Left, Right, wheel | One move back or on
    Home, End | The start, the end
    Up, Down | Another variation
    V, T, S | Valid moves, hint, swap
    R, O, L | Review, Openings, Lab
    { $ctrl }+L, { $ctrl }+G | Learn, Games
    {"["}, ], M | Last or next mistake, retry
    I, N | In Review: details, notes
    Space, Esc | Move now, cancel
    { $ctrl }+N, O, S | New game, open, save
    { $ctrl }+C, V, P | Copy, paste, a picture
    Tab, Enter | Reach and press a button
    ? or F1, F11 | This page, full screen

## For screen readers.

spoken-board = Board
spoken-empty = { $square }, empty
spoken-black = { $square }, black
spoken-white = { $square }, white
spoken-valid = valid move
spoken-last = last move
spoken-stable = stable
spoken-score = score { $score }
spoken-move = { $side } played { $square } and flipped { $flips }.
spoken-list-move = Move { $number }, { $side } { $name }
spoken-count = { $side } has { $count } { $count ->
    [one] disc
   *[other] discs
}
spoken-clock = { $side } has { $time } left
spoken-seat = { $side } is played by: { $seat }

## Work that has failed.

job-out-of-memory = There is not enough memory for the transposition table. Choose a smaller one, or switch it off in Settings.
job-player = The computer cannot play: { $cause }.
job-outside = The engine { $name } has stopped: { $cause }. Your game is kept, and you can try again or choose another.
job-unknown-engine = There is no engine “{ $name }” in Settings. Add it there, or choose another player.
job-starts = Your list of starts cannot be read. { $cause }. Choose it again in Settings, under Advanced.
job-panicked = A fault in Reversi has stopped some of its work: { $cause }. Your game is unharmed, and you can try again.

forfeit-not-started = it could not be started: { $cause }
forfeit-not-found = the command was not found or cannot be run
forfeit-timed-out = it gave no answer within the deadline of { $seconds } s
forfeit-exited = it exited
forfeit-with-errors = { $forfeit }, after saying “{ $errors }”
forfeit-refused = it refused `{ $command }`: { $reply }
forfeit-illegal = it played the illegal move { $text }
forfeit-resigned = it resigned
forfeit-set-up = GTP cannot tell it of a position that was set up
forfeit-interrupted = it was interrupted

## Why the window cannot open. These follow "reversi: " in the terminal.

display-none = there is no display: neither DISPLAY nor WAYLAND_DISPLAY names one. Start Reversi from a desktop, or see --help for the subcommands, which need none
display-no-xkb = the keyboard library libxkbcommon is missing. Install it (on Debian and Ubuntu: libxkbcommon0 and libxkbcommon-x11-0)
display-no-xkb-x11 = the keyboard library libxkbcommon-x11 is missing. Install it (on Debian and Ubuntu: libxkbcommon-x11-0)
display-failed = the display could not be opened: { $cause }. { $advice }
display-advice = Start Reversi from a desktop
display-advice-wayland = Check that the Wayland libraries are installed (on Debian and Ubuntu: libwayland-client0 and libwayland-egl1)
display-advice-x11 = Check that DISPLAY names a running X server, and that its libraries are installed (on Debian and Ubuntu: libx11-xcb1, libxcursor1 and libxi6)
display-lost = the display has failed: { $cause }
drawing-failed = the window could not be drawn: { $cause }. The game is in the autosave
threads-failed = the program's threads could not be started: { $cause }
gl-missing = OpenGL is not available. { $advice }
gl-too-old = OpenGL is too old here: Reversi needs OpenGL 3.3 or OpenGL ES 3.0. { $advice }
gl-failed = OpenGL could not draw to the window: { $cause }. { $advice }
driver-advice = { $system ->
    [linux] Install or update your graphics driver (on Debian and Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)
    [windows] Install the driver of your graphics card from its maker. In a virtual machine, switch on 3D acceleration
    [macos] Update macOS. In a virtual machine, switch on 3D acceleration
   *[other] Install or update your graphics driver
}
menu = Menu
more = More
spoken-marked = marked
spoken-low-time = Your time is nearly out.
share = Share a link
source-link = The link
programme-linked = A shared puzzle
no-outside-engines = a browser cannot start other programs
web-keeps = Your games are kept in this browser only. A private window forgets them.
web-storage-full = the browser's storage is full or switched off
web-store-not-kept = The browser's storage is full or switched off, so progress, reviews and imports will be lost when this tab closes. Settings can save a backup.
web-no-clipboard = The browser did not let us use the clipboard.
web-download = Download { $name }
web-other-formats = Or in another program's format:
help-licences = For the fonts' licences, run: reversi licences
web-licences = The fonts' licences are in this site's font-licences.txt.
help-keys-title = Keys
link-opened = This game was shared with you.
link-displaced = Your own game waits in Games.
link-copied = The link is copied. Paste it into a message.
