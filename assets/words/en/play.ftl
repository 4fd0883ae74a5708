# The Play place: the game, its players, New game, and setting up a position.

## Players. $seat is a name from the command line.

seat = { $seat ->
    [human] Human
    [beginner] Beginner
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
    [master] Master
    [random] Random
    [priority] Priority
    [lookahead] Lookahead
   *[other] { $seat }
}
seat-with-options = { seat }, { $options }
seat-character = { $seat ->
    [human] Take turns at this computer.
    [beginner] Loves big flips and overlooks things.
    [easy] Knows the good squares, but does not look ahead.
    [medium] Looks a few moves ahead.
    [hard] The classic program at its best.
    [expert] Self-taught, and plays the ending perfectly.
    [master] Full strength.
   *[other] The same opponent as now: { $seat }.
}
seat-unknown = { $side } is now played by you, because this Reversi has no player “{ $player }”.
seats-computer = Computer
seats-study = Study opponents
player-you = You
player-computer = Computer, { $seat }

## Where the game stands.

status-your-move = Your move
status-thinking = Thinking…
status-paused = Paused, { $side } to move
status-coach = Coach: think again about { $square }
status-you-win = You win!
status-welcome = Place a disc so that it traps a row of the other colour. Press ? for the rules.
status-you-pass = You have no move, so you pass.
status-looking-for-hint = Looking for a hint…
status-hint = Hint: { $square }. { $praise }
status-better-move = There is a much better move.
status-record-ends = The record ends here: { $result }.
status-record-says = The record says: { $result }.
status-resigned = { $side } resigned.

## Buttons. A tip is shown under the pointer.

valid-moves = Valid moves
swap = Swap
swap-tip = Swap the two sides (S)
resign = Resign
resign-tip = Undo takes it back
pause = Pause
play-from-here = Play from here
review-the-game = Review the game
play-again = Play again
play-again-tip = With the same players (Ctrl+N)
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

## New game.

new-game = New game
new-game-tip = Ctrl+N starts again with the same players
new-against = Against
new-friend = A friend
new-side = You play
new-black = Black, and begin
new-watch = Nobody: just watch
new-from = From
new-usual = The usual start
new-random = A random balanced opening
new-coach = With the coach, who explains a bad move and lets you take it back
new-start = Start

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
