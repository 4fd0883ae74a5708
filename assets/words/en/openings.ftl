# The explorer, the imported collections, and the trainer.

page-openings = Openings

explorer-start = The start
explorer-unnamed = No named opening
explorer-find = Find…
explorer-play-tip = Begin a practice game from this position
column-book = Book
column-likely = Likely
column-games = Games
explorer-columns = Book: by how many discs { $side } should win after that move, with the best play. Likely: how many tournament players would choose it. Games: how often it was played in your collections, and which colour won.
explorer-towards = towards { $name }
explorer-own = You { $wins }-{ $draws }-{ $losses }
explorer-out-of-book = The book ends here, so the scores are the engine's.
explorer-no-games = Import tournament games to see how often each move is played, and wins.
explorer-import = Import games…
explorer-list = List
explorer-list-tip = These games, with columns and sorting
explorer-filter = Filter…
explorer-filter-tip = Count only one player's games, an event's, or those of some years
explorer-mine = My lines
explorer-keep = Keep this line for { $side }
explorer-kept = You have this line for { $side }
explorer-suggest = Suggest lines from here for { $side }
explorer-suggest-tip = Adds ten lines: the book's moves for you, against those that people play most
explorer-spar = Spar from here as { $side }
explorer-trainer = Open my openings
explorer-my-move = My move
explorer-prepared = Prepared
percent = { $percent }%
percent-under-one = <1%
spoken-candidate = { $square }: chosen by { $likely } of tournament players.
spoken-book = Score { $score } for { $side }.
spoken-own = You won { $wins }, drew { $draws } and lost { $losses } after it.
record = { $games }: { $who } won { $wins }, drew { $draws } and lost { $losses }.

openings-title = Find an opening
openings-search = A name such as Rose, or moves such as f5d6
openings-count = { $count } { $count ->
    [one] opening
   *[other] openings
}

## The filter.

filter-title = Which games to count
filter-help = To prepare for an opponent, type their name and choose the colour that they will have.
filter-player = Player
filter-either = Either
filter-player-as = { $player } as { $side }
filter-years = Years: 2015-2020
filter-all-collections = All collections
filter-position = This position
filter-position-tip = Only the games that reach this position, by any order of moves and in any orientation
filter-clear = Clear
filter-here = { games-count } in this position
years-unreadable = expected years such as 2015-2020, 2015- or 2015
years-backwards = the first year is after the last

## Collections.

collections = Collections
collections-manage = Import or remove…
collections-none = No games have been imported.
collections-help = A collection is a file or a folder of games, in any format that Reversi opens. It is read once, and can then be searched by player, event, year and position. Importing it again adds only what is new.
collections-wthor = WTHOR is the archive of tournament games that the Fédération Française d'Othello keeps, with over 130,000 since 1977. It is free at { $address }. Import a zip file or a folder that has its .wtb files, with WTHOR.JOU and WTHOR.TRN for the names.
collections-copy-address = Copy the address
collections-name = If you played in these games, your name in them:
collection-remove = Remove
collection-remove-tip = Its files, and your own games, stay
collection-remove-now = Remove it
collection-removed = { $name } has been removed.

import-folder = Import a folder…
import-file = Import a file…
import-folder-title = Import a folder of games
import-file-title = Import a file of games
browser-this-folder = Import this folder
importing = Importing. New games so far: { $all }
import-added = { games-count } { $count ->
    [one] was
   *[other] were
} added.
import-duplicates = { $all } { $count ->
    [one] was
   *[other] were
} there already.
import-refused = { $all } could not be read.
import-skipped = { $count } { $count ->
    [one] file holds
   *[other] files hold
} no games.
import-mine = { $all } { $count ->
    [one] is
   *[other] are
} yours, and in My games.
import-nobody = No player in these games is called { $name }. Give the whole name, as the games have it.
import-stopped = The import was stopped. What it added stays, and importing again adds the rest.
import-remarks = Remarks on the import
import-empty-folder = this folder holds no files of games
import-too-large = game { $number } is too large to keep

## The trainer.

programme-lines = My openings
lines-as = As { $side }: { $count }
lines-help = You have no lines for { $side } yet. Take a suggested set, or find an opening and keep it under My lines.
lines-find = Find an opening
lines-suggest-set = Suggest a set
lines-suggest-more = Suggest ten more lines
lines-import = Import…
lines-export = Export…
lines-import-title = Import opening lines
lines-export-title = Export opening lines
lines-remove-all = Remove all lines for { $side }
lines-put-back = Put back { $count ->
    [one] the removed line
   *[other] the { $count } removed lines
}
lines-practise-due = Practise { $count } due
lines-practise-all = Practise all
lines-kept = { $count ->
    [0] No line for { $side } is new.
    [one] One line for { $side } is new in My openings, under Learn.
   *[other] { $count } lines for { $side } are new in My openings, under Learn.
}
lines-too-many = Nothing was added, as a colour can have { $most } lines at most. To search many games, import them under Collections.
lines-no-suggestion = The book has no more lines that people play from here.
lines-unfit = { $count ->
    [one] One was
   *[other] { $count } were
} left out, for being too short or for beginning from a set-up position.
lines-comments = Comments are not kept with lines.
lines-unread = { $count } could not be read. The first: { $cause }
lines-no-moves = This board shows your lines. To play, choose Practise or Spar.
line-new = new
line-due = { $days ->
    [0] due
    [one] tomorrow
   *[other] in { $days } days
}
line-explore = Explore
line-weakness = By the book, your { $number }. { $square } loses { $loss } discs.
line-keep = Keep

spar = Spar
spar-tip = From this position, the computer plays whatever people do. It stops you if you leave your lines or lose more than two discs
sparring-flawless = A sound opening
sparring-ended = The opening is over
rehearsal-leave = Back to the list (Esc)
rehearsal-open = Open with any of the four moves. Your line turns with it.
rehearsal-reply = { $opponent } played { $square }.
rehearsal-ask = What is your move here?
rehearsal-ask-beyond = This is beyond your lines. Find a good move.
rehearsal-other-line = { $square } is in your lines too. Now play your other move here.
rehearsal-left = { $square } is not your line
rehearsal-costs = It loses { $loss } discs.
rehearsal-sound = It is a sound move, but you have prepared another.
rehearsal-known = You know this line
rehearsal-back = It comes back { $days ->
    [one] tomorrow
   *[other] in { $days } days
}.
rehearsal-ended = That is the line
rehearsal-again = It comes once more in this round, and again tomorrow.
rehearsal-play-on = Play on

preparation-forgotten = { $number }. { $played } left your lines for { $side }, which have { $prepared } there.
preparation-surprised = { $opponent }'s { $number }. { $played } is not in your lines for { $side }.
preparation-followed = The game followed your lines for { $side } to their end, at move { $number }.
preparation-tip = Look at that position in Openings
column-engine = Engine
opponent-choose = Prepare for one opponent…
opponent-title = Prepare for one opponent
opponent-help = Their games are taken from those that you have entered or imported.
opponent-anyone = No one in particular
opponent-change = Change
opponent-reading = Reading the games of { $name }…
opponent-games = { $name } as { $side }: { $count ->
    [one] { $count } game
   *[other] { $count } games
}
opponent-my-lines = My lines
opponent-slips = Their mistakes
opponent-no-slips = They make no clear mistake in the openings of these games.
opponent-slip = Move { $number }, { $square }: { $loss } discs worse than { $better }
opponent-how-often = { $count } of { $all } games
opponent-suggest = Suggest lines
opponent-lines = They follow what { $name } plays.
opponent-prepare = Prepare for this player
opponent-against = Against { $name }
opponent-latest-games = { $name } as { $side }: the latest { $count } games
opponent-slips-help = Choose one, and a ring shows your answer.
