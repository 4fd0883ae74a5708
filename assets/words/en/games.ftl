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
column-opponent = Opponent
column-event = Event
column-date = Date

games-sort = Sort by: { $column }
games-pair = { $black } – { $white }
games-your-side = You had { $side }
games-you-won = You won
games-you-lost = You lost
games-own-score = { $outcome } { $own }-{ $other }
games-rated = Rated, { $change }
games-score = { $black }-{ $white }
games-won = { $winner } won
games-scored = { $outcome } { games-score }
games-unfinished = After move { $moves }
games-position = A position with { $empties } empty squares
games-unreadable = Cannot be opened: { $cause }
games-continue = Continue
origin-played = Played here
origin-pasted = Pasted

games-more = More: delete this game
games-more-foreign = More: say which side was yours, or delete this game
games-claim = I played { $side }
games-claim-none = Neither side was mine
games-delete = Delete
games-deleted = { $count ->
    [one] A game was deleted.
   *[other] { $count } games were deleted.
}
games-still-rated = That rated game is still being played. Finish it or resign, and then it can be deleted.

progress = Progress
progress-no-rating = No rating yet
progress-how = Finish a rated game against the computer to get one.
progress-rating = Your rating: { $rating }
progress-games = On our own scale, after { $games } rated { $games ->
    [one] game
   *[other] games
}.
progress-settling = It moves quickly for the first { $games }.
progress-point = { $game ->
    [0] At the start
   *[other] After game { $game }
}: { $rating }
progress-as = As { $side }
progress-won = Won
progress-drawn = Drawn
progress-lost = Lost
spoken-ratings = A graph of your rating, which has been between { $lowest } and { $highest }
spoken-tally = { $name }: { $won } won, { $drawn } drawn, { $lost } lost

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
