# The Play place: the game, its players, New game, and setting up a position.

## Where the game stands.

status-your-move = Your move
status-thinking = Thinking…
status-paused = Paused, { $side } to move
status-coach = Coach: think again about { $square }
status-you-win = You win!
status-welcome = Click a dot to trap a row of the other colour and flip it. Whoever has more discs at the end wins.
status-you-pass = You have no move, so you pass.
status-you-passed = You had no move, so the computer moved twice.
banner-you-pass = You have no move, so you pass
banner-you-passed = You had no move, so you passed
banner-passes = { $player } has no move and passes
status-looking-for-hint = Looking for a hint…
status-hint = Hint: { $square }. { $praise }
status-better-move = There is a much better move.
status-record-ends = The record ends here: { $result }.
status-record-says = The record says: { $result }.
status-resigned = { $side } resigned.
status-out-of-time = { $side } ran out of time.

## Buttons. A tip is shown under the pointer.

valid-moves = Valid moves
swap = Swap
swap-tip = Swap the two sides (S)
resign = Resign
pause = Pause
play-from-here = Play from here
review-the-game = Review the game
back-to-the-game = Back to the game
start-higher = I know the game: start higher
coach-take-back = Take it back
coach-play-on = Play on
undo = Undo
undo-tip = Undo (Ctrl+Z)
redo = Redo
redo-tip = Redo (Ctrl+Y)
hint = Hint
hint-tip = Hint (T)
go-start = Start (Home)
go-end = End (End)

## The list of moves.

list-resigns = resigns
list-out-of-time = time up

## The end of a game.

status-counting = Counting…
rating-unchanged = A practice game: your rating stays.
rating-changed = Your rating is now { $rating } ({ $change }).
points-gained = +{ $points }
points-lost = −{ $points }
finale-beaten = Your first win against { $opponent }!
finale-next = Next opponent: { $opponent }
finale-review-tip = See how the game was won or lost (R)
rematch = Rematch
rematch-tip = The same players again (Ctrl+N)

## Before a command that costs something.

ask-no = Keep playing
ask-resign = Resign?
ask-resign-rated = The game ends, and counts as a loss for your rating.
ask-resign-practice = The game ends as a loss. Undo takes that back.
ask-leave = Leave the rated game?
ask-leave-text = You would resign it, and that counts as a loss for your rating.
ask-leave-yes = Resign and leave
ask-practice = Make this a practice game?
ask-practice-text = A rated game is played without { $help }. As practice it changes no rating, and you can take any help that you like.
ask-practice-yes = Make it practice
help-by-undo = taking moves back
help-by-hint = hints
help-by-coach = the coach
help-by-swap = changing who plays a side
help-by-analysis = analysis
rated-game-left = Your rated game is unfinished. It counts as a loss until you finish it, from Games.

## New game.

new-game = New game
# It shares a narrow row with Open and Save.
new-game-button = New game
new-game-tip = Ctrl+N starts again with the same players
new-friend = A friend
new-close = A close game
new-close-character = A computer that follows your rating, so that you win about half.
new-others = Other opponents
card-rating = { $rating }
card-next = { $rating }, next
card-friend = Two players
card-beaten = beaten
new-experience = You are
experience-new = New to the game
experience-casual = A casual player
experience-club = A club player
new-side = You play
new-black = Black, and begin
new-watch = Nobody: just watch
new-names = Names
new-name = Who plays { $side }?
new-from = From
new-usual = The usual start
new-random = A random even start
new-own-start = A start from my list
new-clock = Clock
clock-none = None
clock-terms = { $minutes } min{ $increment ->
    [0] {""}
   *[other] {" "}+ { $increment } s
}
clock-own = Other
clock-each = Each has
clock-minutes = minutes
clock-increment = seconds more a move
new-kind = Game
kind-rated = Rated
kind-rated-tip = Counts for your rating. No undo and no hints.
kind-practice = Practice
kind-practice-tip = Changes no rating. Undo and hints are free.
kind-coached = Practice with the coach
new-scale = The numbers are ratings on our own scale: 200 more wins three games in four. Yours is { $rating }.
new-start = Start

## The user's own list of starts.

starts-title = Choose a list of starts
starts-taken-in = Random starts now come from your list of { $all } { $count ->
    [one] start
   *[other] starts
}.
starts-refused = That is not a list of starts. { $error }.
starts-unfit = game { $number } is not 1 to { $most } moves from the usual start, with moves left to play

## Setting up a position.

set-up = Set up a position
set-up-brush = Click a square, or type it and press Enter, to put down:
set-up-empty = Empty
set-up-turn = Whose turn it is:
set-up-clear = Clear
set-up-reset = Starting position
set-up-analyse = Analyse
set-up-play = Play
set-up-over = Neither side has a move in this position.
set-up-pass = { $side } has no move and will pass.
