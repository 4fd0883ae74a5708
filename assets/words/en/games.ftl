# The Games place, the games command, and the store behind them.

games-stored = My games
games-none = Every game that you play, open or paste is kept here.
games-search = Search by player, event or year
# $all is $count with its thousands set apart.
games-count = { $all } { $count ->
    [one] game
   *[other] games
}
games-found = { $shown } of { $all } games

column-number = No.
column-result = Result
column-origin = From
column-event = Event
column-date = Date

games-unnamed = –
games-score = { $black }-{ $white }
games-won = { $winner } won
games-scored = { $outcome } { games-score }
games-unfinished = After move { $moves }
games-position = A position with { $empties } empty squares
games-unreadable = Cannot be opened: { $cause }
games-continue = Continue
origin-played = Played here
origin-pasted = Pasted

games-line = { $day }  { $black } against { $white }. { $state }. { $origin }
games-none-found = No games were found.
games-incomplete = some games are missing from this list

export = Export
export-tip = Write all these games to one file
export-title = Export all games
export-done = It holds { $count } { $count ->
    [one] game
   *[other] games
}.
export-left-out = { $count } more could not be read from the store.
export-nothing = there are no games to write
not-exported = The games were not exported. { $error }.

## Why the store cannot be used.

store-damaged = { $path } is damaged. The next window to open will set it aside, and keep what can still be read
store-newer = { $path } was written by a newer Reversi (version { $found } of the store; this one knows { $known }), so please upgrade
store-read-only = { $path } cannot be written: it or its folder is read-only
store-full = { $path } cannot be written: the disk is full
store-busy = { $path } is being held by another program
store-bad-game = that game cannot be read from { $path }
store-failed = { $path } cannot be used: { $cause }

## What is done about it.

store-unusable = The list of games cannot be used: { $error }. You can play on, and new games are added once it works again.
store-replaced = The list of games was damaged, and has been set aside as { $aside }. What could still be read of it is in a new one.
store-put-back = The list of games had vanished from { $folder }, and has been put back.
store-skipped = A saved game is not in the list of games. { $error }.{ $others ->
    [0] {""}
    [one] {" "}One more could not be read either.
   *[other] {" "}{ $others } more could not be read either.
}
