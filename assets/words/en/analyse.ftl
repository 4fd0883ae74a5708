# The Analyse place: Review, Retry and the Lab.

page-review = Review
page-lab = Lab

## Review.

review-start = The start
review-start-advice = Step through the game, or click the graph. Any move that you try on the board is analysed too.
review-progress = Analysing: { $done } of { $total } moves
analysing = Analysing…
survey = { $side } to move: { $score }, { $stage }
refutation = The line: { $line }
mark-title = { $mark ->
    [inaccuracy] Inaccuracy
    [mistake] Mistake
   *[blunder] Blunder
}

graph = Graph of the advantage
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
overlays = Overlays
overlay-scores = Scores
overlay-best-line = Best line
overlay-stable-discs = Stable discs
overlay-move-numbers = Move numbers

turning-points = Turning points
turning-point-tip = { $side }'s { $mark }
tally-marks = { $mark ->
    [inaccuracy] Inaccuracies
    [mistake] Mistakes
   *[blunder] Blunders
} { $symbol }
tally-best-moves = Best moves
tally-share = { $part } of { $whole }
tally-discs-lost = Discs lost

## Retry.

retry = Retry
retry-tip = Find a better move yourself (M)
retry-all = Retry { $count } { $count ->
    [one] mistake
   *[other] mistakes
}
retry-none = No mistakes have been found to retry.
retry-last = That was the last mistake.
retry-number = Retry { $number } of { $count }
retry-find = Find a better move for { $side }
retry-played = In the game, move { $number } was { $played }.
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
retry-next = Next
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
lab-table-tip = Remembers positions that were already searched
lab-compare = Compare all
lab-run = Run
lab-run-tip = Add a row with these settings

lab-other-position = Measured on another position than the one shown:
lab-best = Best
lab-nodes = Nodes
lab-time = Time
lab-hits = Hits
lab-trial = Depth { $depth }, { $ideas }
lab-minimax = plain minimax
lab-with-pruning = pruning
lab-with-ordering = ordering
lab-with-table = table
lab-searching = Searching…
lab-cancelled = Cancelled
lab-no-move = none

lab-evaluation = Classic evaluation, for { $side }
lab-mobility = Mobility
lab-squares = Square weights
lab-corner-neighbours = Beside an empty corner
lab-discs = Disc count, at the end only
lab-total = Total
lab-heat = The board shows what a disc is worth on each square, with the penalty beside empty corners.
