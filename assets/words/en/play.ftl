# The Play place: the game, its players, New game, and setting up a position.

## Where the game stands.

status-your-move = Your move
status-thinking = Thinking…
status-paused = Paused, { $side } to move
status-coach = Think again about { $square }
status-you-win = You win!
status-welcome = Pick a dot to trap and flip discs. Whoever ends with more wins.
status-you-pass = You have no move, so you pass.
status-you-passed = You had no move, so the computer moved twice.
banner-you-pass = You have no move, so you pass
banner-you-passed = You had no move, so you passed
banner-passes = { $player } has no move and passes
status-looking-for-hint = Looking for a hint…
status-hint = Hint: { $square }.
status-better-move = There is a much better move.
status-record-ends = The record ends here: { $result }.
status-record-says = The record says: { $result }.
status-resigned = { $side } resigned.
status-out-of-time = { $side } ran out of time.

## Buttons. A tip is shown under the pointer.

swap = Swap
swap-tip = Swap the two sides (S)
resign = Resign
pause = Pause
play-from-here = Play from here
review-the-game = Review the game
back-to-the-game = Back to the game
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
rating-changed = { $change }: your rating is now { $rating }.
rating-provisional = { $points } (provisional)
points-gained = +{ $points }
points-lost = −{ $points }
finale-beaten = Your first win against { $opponent }!
finale-next = Play { $opponent } next
rematch = Rematch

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
new-game-button = New
new-friend = A friend
new-close = { $opponent }, at your level
new-others = Other opponents
card-next = next
card-beaten = beaten
new-experience = You are
experience-new = New to the game
experience-casual = A casual player
experience-club = A club player
new-side = You play
new-black = Black, and begin
new-watch = Just watch
new-names = Names
new-name = Who plays { $side }?
new-from = From
new-usual = The usual start
new-random = A random even start
new-own-start = A start from my list
new-clock = Clock
clock-none = No clock
clock-terms = { $minutes } min{ $increment ->
    [0] {""}
   *[other] {" "}+ { $increment } s
}
clock-own = Other
clock-minutes = { $count ->
    [one] minute
   *[other] minutes
} each
clock-increment = { $count ->
    [one] second
   *[other] seconds
} a move
new-kind = Game
kind-rated = Rated
kind-rated-tip = Counts for your rating. No undo and no hints.
kind-practice = Practice
kind-practice-tip = Changes no rating. Undo and hints are free.
kind-coached = With the coach
new-scale = Yours is { $rating }, and 200 more wins three games in four.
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
set-up-brush = Press a square to paint it:
set-up-empty = Empty
set-up-clear = Clear
set-up-reset = Starting position
set-up-analyse = Analyse
set-up-play = Play
set-up-over = Neither side has a move in this position.
set-up-pass = { $side } has no move and will pass.
status-welcome-without-dots = Place a disc that traps a row of the other colour. Dots shows where you can.
status-wiped-out = { $side } has no discs left, which ends the game early.
status-no-moves-left = Neither side can move, so the game ends early.
coach-praise = Well played, { $square }! { $praise }
coach-watches = The coach is watching, and stops you after a bad mistake.
dots = Dots
dots-tip = Dots on the valid moves (V)
swap-done = { $player } now plays { $side }.
swap-unnamed = People play both sides, so just change places. Press a name to hand that side to a computer.
finale-why = See why you lost
finale-coach = Again, with a coach
finale-rated = Play for a rating
new-change = Change: { $terms }
new-back = Change the opponent: { $opponent }
status-your-move-as = Your move, as { $side }
new-step = Step { $number } of { $count }
status-says = { $who }: { $words }
