# Why a file or a game cannot be read or written. These follow the file's name and a colon.

## Any file. $cause is in the system's words.

file-error = { $path }: { $cause }
file-unreadable = cannot be read: { $cause }
file-unwritable = cannot be written: { $cause }
file-too-large = it is too large: the limit is { $mib } MiB
file-not-ordinary = it is not an ordinary file
file-read-only = it is read-only
unknown-extension = the name must end in one of { $extensions }

## Saves, and our other binary files.

binary-other-kind = it is another kind of file
binary-truncated = it is truncated: { $found } of its { $expected } bytes are there
binary-extra-bytes = it is damaged: there are extra bytes after its end
binary-checksum = it is damaged: the checksum does not match
binary-version-zero = it is damaged: there is no format 0
binary-damaged = it is damaged: { $cause }
binary-newer = it was written by a newer Reversi (format { $found }; this one reads { $known }), so please upgrade
binary-older = it was written by an older Reversi (format { $found }; this one reads only { $known })

## A whole game file.

read-empty = it is empty
read-save-too-large = it is too large: the limit is { $mib } MiB for a save
read-too-many-games = it is too large: the limit is { $limit } games
read-bad-save = this save cannot be opened: { $cause }
read-illegal-save = this save cannot be opened: it is damaged: it does not hold a legal game
read-name-table = it is a WTHOR name table and holds no games: open a .wtb file in the same folder
read-solitaire = it holds WTHOR solitaire problems, not games
read-archive = it is a compressed archive that has to be unpacked first. Only zip files are read as they are, and not one inside another
read-bad-zip = this zip file cannot be unpacked: { $cause }
read-office = it is a spreadsheet or another office document: save it as CSV or as text
read-backup = it is a backup: use Restore in Settings, or reversi restore
read-binary = it is binary data of an unknown kind, a damaged save, or UTF-16 text without its byte-order mark
read-no-games = no game was found in it. Reversi reads its own saves, moves such as f5d6c3, boards, numbered diagrams, tables, OBF, GGF, SGF, PGN, WTHOR, JSON and zip files of these
doubt-encoding = it does not say how its text is encoded, and was read as { $encoding }. If names look wrong, save it as UTF-8
doubt-no-name-tables = its games lack their names: put the name tables WTHOR.JOU and WTHOR.TRN in the same folder, and then read it again
doubt-old-name-tables = the name tables WTHOR.JOU and WTHOR.TRN beside it are too old, so names are missing in { $games } of its games

## One game of a file. $text is a quotation, with its marks.

game-fault = game { $number }: { $fault }
game-fault-on-line = game { $number } (line { $line }): { $fault }

fault-illegal = move { $number } ({ $action }) is illegal: { $cause }
fault-first-move-left-out = { $fault }. The first move seems to be left out: the game is legal with { $square } in front
fault-perhaps-chess = { $fault }. If this is a game of chess, Reversi cannot open it
fault-out-of-turn = move { $number } ({ $action }) is given to { $side }, but it is { $due }'s turn
fault-not-a-move = move { $number }, { $text }, is not a square of the 8x8 board
fault-board-size = board size { $size } is not supported: Reversi plays on 8x8
fault-anti = this is an anti-game, in which fewer discs win, and that is not supported
fault-other-game = this is a game of { $game }, not Othello
fault-ambiguous = it is ambiguous: these lines are legal both as one game and as one game each. Join them, or put an empty line between the games
fault-second-game = it holds a second game where one is expected
fault-unclosed = the record breaks off before its end
fault-too-deep = its variations are nested more than { $limit } deep
fault-too-long = it has more than { $limit } moves, comments and tags
fault-not-an-answer = { $text } is not a move and a score, such as G8:+18
fault-outside-property = { $text } stands outside any SGF property
fault-late-set-up = it sets up discs after the first move, which is not supported
fault-not-a-point = the set-up point { $text } is not on the board
fault-truncated = the file is truncated: its header promises { $promised } games, and { $whole } are whole
fault-json = this JSON is not a game that can be read: { $cause }
fault-square-twice = one of its boards has both colours on one square
fault-row-length = the row has { $found } cells where the table has { $expected }: put quotes around a cell that holds the separator
fault-diagram-row = row { $row } of the diagram does not have eight cells that can be read
fault-diagram-side = the diagram does not say whose move it is: add a line "Black to move" or "White to move"
fault-number-missing = the diagram has no move { $number }
fault-number-twice = the diagram has move { $number } twice
fault-no-ggf = there is no GGF game
fault-missing = there is no such game: the file has { $count }

other-game-chess = chess
other-game-go = Go
other-game-sgf = SGF type { $number }

board-length = a board has 64 cells and then the side to move, but this has { $length } characters in all
board-no-side = the board does not say whose move it is: add X or O after the 64 cells
board-cell = { $cell } is not a board cell: use X, O and -
board-zero = the digit 0 is White in NBoard and Black in Egaroucid: write the discs as X and O

## A line that looks like a game and was not read.

unread = line { $line }: { $text } was not read: { $reason }
unread-aside = it stands in a comment, a link or brackets
unread-prose = it was taken for a remark. To have it read, put the moves on a line of their own
unread-scattered = there are words between these moves. To have them read, take the words out
unread-outside = it stands outside the file's games, or is in another format than they are
unread-other-column = it is not in the column of the moves
unread-empty-row = the row has no moves

## Writing.

write-not-one-game = a .reversi file holds one game, and there are { $count }
write-too-large = the game's comments are too long for a .reversi file: save it as .sgf

losses = A .{ $extension } file cannot hold { $kinds }.
losses-try-sgf = { $losses } A .sgf or .reversi file can.
losses-try-save = { $losses } A .reversi file can.
or = { $first }, or { $second }
loss-variations = variations
loss-comments = comments
loss-names = names, events and dates
loss-result = results that differ from the board
loss-signs-in-names = brackets, semicolons and line breaks in names
loss-line-breaks-in-names = line breaks in names
loss-clocks = clocks and move times
loss-tags = the tags of other formats
repair-replace = Move { $number } was { $meant }, not { $written }.
repair-insert = Move { $number }, { $square }, was left out.
repair-remove = Move { $number }, { $square }, was not played there.
repair-swap = Moves { $first } and { $second }, { $one } and { $other }, were swapped.
repair-renumber = The move at { $square } was number { $number }.
repair-needless = The record is legal as it is.
repair-none = no legal game is within three changes of this record
repair-which-game = This is game { $number }. Other games of the file that are not legal: { $others }. Choose one with --game N.
