# The Analyse place: Review, Retry and the Lab.

page-review = Review
page-details = Analysis
page-lab = Lab

## The guided review. It has no numerals.

guide-working = Looking through the game…
guide-for = For { $side }
guide-no-moments = There was no real mistake to go over. Well played.
guide-begin = { $count ->
    [one] See the key moment
   *[other] See the { number } key moments
}
guide-place = { $phase }, { $square }
guide-hard-move = A hard move
guide-find = Well played
guide-move = { $side } played { $square }
guide-back = Summary

## Review.

review-start = The start
review-start-advice = Step through the game, or try any move on the board.
review-progress = Analysing: { $done } of { $total } moves
analysing = Analysing…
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
adopt-line = Make it the game
play-out = Show me

tab-summary = Summary
tab-moves = Moves
tab-lines = Lines
tab-notes = Notes
overlay-scores = Scores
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
lines-stop = Stop
lines-doubt = Nine times in ten, the true score is within { $doubt } discs of this one
lines-for = Scores for { $side }, { $stage }
opinion-ask = Ask { $name }
opinion-tip = A second opinion on each position, from your outside engine
opinion = It plays { $square }
opinion-scored = It plays { $square } ({ $score })
spoken-line = { $line }, score { $score }

## Notes.

notes-menu = Comment and names
variation-promote = Promote this variation
variation-delete = Delete this variation
variation-undelete = Undo the deletion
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
retry-all = Retry { $count } { $count ->
    [one] mistake
   *[other] mistakes
}
retry-none = No mistakes have been found to retry.
retry-none-yet = The review is still at work, and has found no mistake so far.
retry-last = That was the last mistake.
retry-find = Find a better move for { $side }
retry-watch = What went wrong with { $played }
retry-played = In the game it was { $played }. Try another square.
retry-was-worse = The trouble with { $played }:
retry-checking = Checking { $square }…
retry-best = Yes, the best move
retry-as-good = Yes, about as good as { $best }
retry-wrong = { $square } is not it
retry-close = { $square } is close, but there is better
retry-answer = { $best } was better
retry-cost = In the game, { $played } cost { $loss } { $loss ->
    [one] disc
   *[other] discs
}.
retry-spoken = { $title }. { $text }
retry-again = Try again
retry-next = Next
retry-done = Done
retry-reveal = Answer
retry-skip = Skip
retry-stop = Back to the game (Esc)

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

habits = What to work on
habits-back = Back to the games
habits-none = Finish a game against the computer, and this page shows where you lose discs and what to practise.
habits-reviewing = Reviewing your games: { $done } of { $total }
habits-reviewing-help = Each takes a few seconds, once. It goes on while you look through your games.
habits-example = See an example
habits-phase = In { $count ->
    [one] your last game
   *[other] your last { $count } games
}, you lost the most discs in { $phase ->
    [opening] the opening
    [middle] the middle game
   *[ending] the endgame
}.
trend-improving = Your newer games are better at this.
trend-worsening = It has cost more in your newer games.
tab-move = This move
legend-arrow = The way there
overlay-reason = Reason
switch-yours = Your move
switch-played = The move played
switch-better = The better move
retry-find-better = Find a better move
guide-well-played = { $square } was well played
guide-took-chance = It was the best answer to the other side's mistake.
guide-next-game = Next game: { $opponent }
habits-all = See my habits
habits-practise = Practise it
games-work-on = Work on: { $habit }
played-next = played next
lines-pause = Pause the engine
lines-resume = Let the engine go on
lines-paused = The engine is paused.
deeper-review = Review more deeply
deeper-left = Deeper review: { $count ->
    [one] { $count } move to go
   *[other] { $count } moves to go
}
drawing = Draw on the board
drawing-help = Choose two squares for an arrow, or one twice for a letter. Repeat to rub out. The right mouse button draws at any time.
drawing-from = From { $square }. Choose the arrow's tip, or { $square } again for a letter.
drawing-clear = Rub out all
print-game = Save a page to print…
