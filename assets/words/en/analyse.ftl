# The Analyse place: Review, Retry and the Lab.

page-review = Review
page-review-tip = What happened, in plain words (R)
page-details = Details
page-details-tip = The graph, the scores and the best lines (I)
page-lab = Lab
file-menu = File

## The guided review. It has no numerals.

guide-working = Looking through the game…
guide-working-help = This takes a few seconds. You can step through the moves meanwhile.
guide-for = For { $side }
guide-empty = Play a game, or open or paste one with File. Details shows what the engine thinks of any move that you try.
guide-no-moments = There was no real mistake to go over. Well played.
guide-begin = { $count ->
    [one] See the moment to learn from
   *[other] See { number } moments to learn from
}
guide-moment = { $count ->
    [one] The moment to learn from
   *[other] { $number ->
        [1] First
        [2] Second
       *[3] Third
    } moment of { number }
}
guide-place = { $phase }, { $square }
guide-hard-move = A hard move
guide-find = Well found
guide-move = { $side } played { $square }
guide-back = Back to the summary

## Review.

review-start = The start
review-start-advice = Step through the game with the arrows. Any move that you try on the board is analysed too.
review-progress = Analysing: { $done } of { $total } moves
analysing = Analysing…
concept-named = The idea: { $concept }
mark-title = { $mark ->
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}

graph = Graph of the advantage
graph-discs = { $count } discs
graph-leads = { $side } leads

go-back = One move back (Left)
go-forward = One move on (Right)
go-previous-mistake = Previous mistake ([)
go-next-mistake = Next mistake (])
back-to-game = Back to game
back-to-game-tip = Leave this variation
adopt-line = Make it the game
adopt-line-tip = Review this line in place of the game
play-out = Play it out
play-out-tip = Watch what follows the move
show-best = Best
show-best-tip = Watch the best line

tab-summary = Summary
tab-moves = Moves
tab-lines = Lines
tab-notes = Notes
overlays = Overlays
overlay-scores = Scores
overlay-scores-tip = Show the scores of the next move, in place of the reason for this one
overlay-best-line = Best line
overlay-stable-discs = Stable discs
overlay-move-numbers = Move numbers

turning-points = Turning points
turning-point-tip = { $side }'s { $mark }
tally-accuracy = Accuracy
tally-marks = { $mark ->
    [inaccuracy] Inaccuracies
    [mistake] Mistakes
   *[blunder] Blunders
} { $symbol }
tally-best-moves = Best moves
tally-share = { $part } of { $whole }
tally-discs-lost = Discs lost

legend-scores = Final margin for { $side }, who is to move
legend-played = The mistake
legend-best = Best move
legend-reason = The reason
legend-line = What follows
legend-stable = Stable

## The best lines. $nodes is in millions.

lines-none = There is no move to look at here.
lines-deeper = Go deeper
lines-deeper-tip = Search every move further ahead
lines-solve = Solve exactly
lines-solve-tip = Search to the end of the game. With more than about 32 empty squares, that can take hours
lines-stop = Stop
lines-for = Scores for { $side }, { $stage }
lines-so-far = Scores for { $side } so far, { $stage }…
lines-partly-solved = Scores for { $side }, { $solved } of { $count } exact
lines-deepening = Going beyond { $stage }: { $nodes } million positions…
lines-solving = Solving the best move, past { $stage }: { $nodes } million positions…
lines-solving-move = { $solved } of { $count } moves solved, now { $square }: { $nodes } million positions…
opinion-ask = Ask { $name }
opinion-tip = A second opinion on each position, from your outside engine
opinion = It plays { $square }
opinion-scored = It plays { $square } ({ $score })
spoken-line = { $line }, score { $score }

## Notes.

notes-menu = Comment and names
notes-write = Write (N)
notes-comment = Comment
notes-names = Names, event and date
notes-variation = This variation
notes-no-variation = Step into a variation to change it
variation-promote = Promote
variation-delete = Delete
variation-undelete = Undo the deletion
notes-clipboard = Clipboard
copy-game = Copy the game
copy-moves = Copy the moves so far
copy-position = Copy the position
paste = Paste
notes-on-move = Your comment on { $square }
notes-on-game = Your comment on the game
notes-given = Given moves
notes-given-help = They are not judged. XOT gives 8.

## Retry.

retry = Retry
retry-tip = Find a better move yourself (M)
retry-all = Retry { $count } { $count ->
    [one] mistake
   *[other] mistakes
}
retry-none = No mistakes have been found to retry.
retry-none-yet = The review is still at work, and has found no mistake so far.
retry-last = That was the last mistake.
retry-number = Retry { $number } of { $count }
retry-find = Find a better move for { $side }
retry-watch = What went wrong with { $played }
retry-played = In the game it was { $played }. Click a square to try another.
retry-was-worse = In the game, { $played } was worse.
retry-checking = Checking { $square }…
retry-best = Yes, the best move
retry-as-good = Yes, about as good as { $best }
retry-wrong = { $square } is not it
retry-close = { $square } is close, but there is better
retry-answer = The best move is { $best }
retry-cost = In the game, { $played } cost { $loss } { $loss ->
    [one] disc
   *[other] discs
}.
retry-spoken = { $title }. { $text }
retry-again = Try again
retry-replay = Watch again
retry-next = Next
retry-done = Done
retry-reveal = Show the answer
retry-skip = Skip
retry-stop = Stop

## The Lab.

lab-paused = Paused: play from here
lab-title = Search this position
lab-depth = Depth { $depth }
lab-pruning = Pruning
lab-pruning-tip = Alpha-beta. Without it, this is plain minimax
lab-ordering = Ordering
lab-ordering-tip = Likely better moves first, found by shallower searches
lab-table = Table
lab-table-tip = Remembers the positions most worth it, in memory of a fixed size
lab-growing-map = Growing map
lab-growing-map-tip = Remembers every position. Few come again, and looking them up costs more than it saves
lab-compare = Compare all
lab-run = Run
lab-run-tip = Add a row with these settings

lab-other-position = Measured on another position than the one shown:
lab-best = Best { $square }, { $score } discs
lab-nodes = { $nodes } positions
lab-milliseconds = { $time } ms
lab-hits = { $percent }% table hits
lab-takes-minutes = This would take about { $count ->
        [one] a minute
       *[other] { $count } minutes
    }.
lab-takes-hours = This would take about { $count } hours.
lab-takes-days = This would take days.
lab-run-anyway = Run it anyway
lab-tree = Tree
lab-tree-tip = Draw a small search of this position, and step through it
lab-trial = Depth { $depth }, { $ideas }
lab-minimax = plain minimax
lab-with-pruning = pruning
lab-with-ordering = ordering
lab-with-table = table
lab-with-growing-map = growing map
lab-searching = Searching…
lab-cancelled = Cancelled
lab-no-move = No move

lab-evaluation = Estimate for { $side }, in discs
lab-mobility = Mobility
lab-squares = Square weights
lab-corner-neighbours = Beside an empty corner
lab-discs = Disc count, at the end only
lab-total = Total
lab-heat = The board shows what a disc is worth on each square, with the penalty beside empty corners.
lab-weights = Change the weights
lab-weights-help = In discs. Drag a number, or click it and type. The trials, the tree and the board all use them.
lab-weight-move = Each valid move
lab-weight-x = Penalty: X-square, empty corner
lab-weight-c = Penalty: C-square, empty corner
lab-weight-square = A disc on { $square } or its like
lab-play-weights = Play against them
lab-play-weights-tip = A new game against a search of four moves with these weights
lab-reset = Reset

## The tree of a search. $value is one of the three below.

tree-title = The search tree
tree-leave = Back to the Lab (Esc)
tree-too-late = The game is too near its end for a tree. Go back a few moves.
tree-depth-tip = How many moves it looks ahead. Click for another depth
tree-table-tip = Remembers positions. It finds one again from depth 4, and before that only helps the ordering
tree-back = One step back (Left)
tree-step = Step
tree-step-tip = One step on (Right or Enter)
tree-run = Run
tree-run-tip = Step on by itself, or pause (Space)
tree-exactly = { $score } for { $side }
tree-at-least = at least { $score } for { $side }
tree-at-most = at most { $score } for { $side }
tree-start = { $side } is to move, and looks { $depth } moves ahead. Press Step.
tree-tried = { $side } tries { $square }. Now to see what { $mover } can do.
tree-tried-again = { $square } beats the moves before it, so it is searched again for its exact value.
tree-estimated = { $side } tries { $square }. The search stops here, and estimates { $value }.
tree-finished = { $mover } picks the best reply, and its value rises to { $square }: { $value }.
tree-cut = { $square } is { $value }, so { $side } has better. { $count ->
        [one] The last reply is
       *[other] The other { $count } replies are
    } pruned.
tree-cut-deeper = { $square } is { $value }, and no more has to be known. { $count ->
        [one] The last reply is
       *[other] The other { $count } replies are
    } pruned.
tree-recalled = The board after { $square } has come up before. The table says { $value }.
tree-done = The best move is { $square }, { $value }. It estimated { $count } boards, and plain minimax does { $all }.
tree-root = The position
tree-after = After { $line }
tree-unknown = { $place }: no value yet.
tree-so-far = { $place }: so far { $value }.
tree-valued = { $place }: { $value }.
tree-pruned = { $place }: never searched, as it could not matter.

## Habits.

habits = Habits
habits-tip = Where you lose discs, and whether you are improving
habits-back = Back to the games
habits-none = Finish a game against the computer, and this page shows where you lose discs and what to practise.
habits-reviewing = Reviewing your games: { $done } of { $total }
habits-reviewing-help = Each takes a few seconds, once. It goes on while you look through your games.
habits-basis = From your own moves in { $count ->
    [one] one game
   *[other] your last { $count } games
}. A move loses as many discs as it is worse than the best one.
habits-phases = When you lose discs
habits-concepts = What costs you most
habits-discs = { $discs } discs a game
habits-example = See your costliest example
trend-improving = Improving
trend-steady = No clear change
trend-worsening = Getting worse
trend-unknown = Trend after six games
trend-tip = The newer half of these games, compared with the older half
