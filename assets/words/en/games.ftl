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
origin-pasted = Typed or pasted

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
progress-how = To get one, press Change in New game, and choose Rated.
progress-rating = Your rating: { $rating }
progress-games = On our own scale, after { $games } rated { $games ->
    [one] game
   *[other] games
}.
progress-settling = A few more close games will settle it.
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
collection-damaged = the collection { $name } is damaged, so some of its games are missing. Import its files again, or remove it
collection-trouble = Not everything is counted: { $damage }.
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
filter-people = People only
filter-people-tip = Leaves out the games of programs, and games from dealt openings such as XOT.
review-all = Review all
review-event = Review this whole event
tournament = All games reviewed
tournament-key = Accuracy is out of 100. Ending is how many discs a player threw away in the endgame.
tournament-unreadable = { $count ->
    [one] { $count } game is not legal, and is left out.
   *[other] { $count } games are not legal, and are left out.
} Open one from the list of games to repair it.
tournament-weakness = In { $games } of { $count } games you lost discs by { $fault }.
tournament-weakness-of = In { $games } of { $count } games { $name } lost discs by { $fault }.
tournament-practise = Practise: { $concept }
column-round = Round
column-player = Player
column-accuracy = Accuracy
column-ending = Ending
entry = Enter a game
entry-correct = Correct the moves
entry-leave = Leave this page
entry-help = Play the moves on the board, or type them or the scoresheet's grid.
entry-next = Move { $number }, { $side }
entry-replace = It is { $square }. Play another move to correct it, and the later ones stay.
entry-inserting = Play the move that was left out.
entry-complete = The game ends { $score }
entry-compare = Check that against your scoresheet.
entry-illegal = Move { $number }, { $square }, cannot be played
entry-gap = Move { $number } is missing or unclear
entry-searching = Looking for the slip, which may be an earlier move…
entry-choose = The slip may be earlier. The likeliest repair comes first.
entry-go-on-or-choose = Choose a repair, or enter the rest as it is written to be surer.
entry-no-repair = No repair was found. Choose a move below to correct it.
entry-accept = Use this repair
entry-cut = Keep only the legal part
entry-erase = Erase { $square }
entry-insert = Insert a move here
entry-clear = Start again
entry-type = Type the game…
entry-type-title = Type or paste the game
entry-grid = Numbered grid
entry-moves-help = Type the moves in order, as they are written, slips and all.
entry-grid-help = Type the eight rows from the top, with a space between numbers. Skip the four centre squares, and type a dot for an empty one.
entry-read = { $count ->
    [one] { $count } move is read.
   *[other] { $count } moves are read.
}
entry-moves-unread = These are not the moves of one game yet.
entry-grid-unread = The grid needs eight rows of eight squares, and six in the two middle rows.
entry-details = Names and round…
entry-details-title = Names and round
entry-finish = Name and save…
entry-save-next = Save, next game
entry-save-review = Save and review
entry-saved = The game is saved in Games.
picture-marks = With its marks and scores
entry-empties = Empty squares count for the winner.
entry-would-end = It then ends { $score }.
review-top-event = Review the last event
tournament-choose = Choose a game to see why.
