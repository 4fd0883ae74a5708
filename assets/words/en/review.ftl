# What a review says, in the window, in the terminal and in a saved game.

mark = { $mark ->
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}

verdict-only = The only move.
verdict-best = The best move.
verdict-as-good = As good as { $best } ({ $score }).
verdict-exact = Loses { $loss } { $loss ->
    [one] disc
   *[other] discs
}. Best was { $best } ({ $score }).
verdict-estimate = Loses about { $loss } discs. Best was { $best } ({ $score }).

review-comment = { $symbol } ({ $mark }) { $text } Best line: { $line }

## Reasons, addressed to the side that moved. "It" is the move, and $best is one of the next two.

best-line = { $line }
best-line-hidden = a better move
when-at-once = at once
when-after = after { $replies }

reason-gives-corner = It gives up the { $corner } corner: { $opponent } takes it { $when }.
reason-passes-up-corner = It passes up the { $corner } corner.
reason-misses-corner = It misses the { $corner } corner, which { $best } wins.
reason-misses-corner-hidden = It misses the chance of a corner.
reason-x-square = It puts a disc diagonally next to the empty { $corner } corner. { $opponent } can use that disc to reach the corner later.
reason-forces-pass = It runs you out of moves: after { $replies } you have to pass.
reason-wedge = It lets { $opponent } wedge in between your edge discs at { $square }, { $when }.
reason-stable-discs = After { $replies }, { $opponent } has gained { $discs } that can never be flipped.
reason-last-in-region = It gives { $opponent } the last move in the region { $region }. After { $best } that move is yours.
reason-few-moves = After { $replies } you have { $left }, where { $best } left you { $kept }.
reason-many-replies = It gives { $opponent } { $many }, where { $best } left { $few }.
reason-about-safe-moves = { $reason } A move beside an empty corner is not safe.
reason-key-square = Both sides want { $square }, and it lets { $opponent } get there first.
reason-key-square-hidden = { $opponent } answers at { $square }.
reason-opens-square = It opens { $square } for { $opponent }, who wants that move. After { $best }, { $opponent } cannot play there.
reason-frontier = It leaves you { $discs } next to empty squares for { $opponent } to play against, where { $best } left { $kept }.
reason-win-to-draw = It turns a proven win into a draw.
reason-win-to-loss = It turns a proven win into a loss.
reason-draw-to-loss = It turns a proven draw into a loss.

## Why a hint is good.

praise-only-move = It is your only move.
praise-corner = It takes a corner, which can never be flipped.
praise-forces-pass = It leaves { $opponent } without a move, so you play again.
praise-guards-corners = It is the only move that keeps { $opponent } out of the corners.
praise-stable-discs = It gains { $discs } that can never be flipped.
praise-fewest-replies = It leaves { $opponent } { $moves }, fewer than any other move does.
praise-last-in-region = It takes the last square of its region, so { $opponent } cannot answer beside { $square }.
praise-quiet = It is a quiet move: it opens no new move for { $opponent }.

## The review command.

review-lines = Played: { $played }   Best: { $best }
review-no-moves = The game has no moves to judge.
review-scores = Scores are for the side that moved: whole numbers are exact, and the others are estimates.
review-result = Result: { $result }
review-side = { $side }: { $summary }
review-named-side = { $side } ({ $name }): { $summary }
review-summary = { $best } of { $moves } moves best, { $lost } discs lost, { $inaccuracies } { $inaccuracies ->
    [one] inaccuracy
   *[other] inaccuracies
}, { $mistakes } { $mistakes ->
    [one] mistake
   *[other] mistakes
}, { $blunders } { $blunders ->
    [one] blunder
   *[other] blunders
}
review-turning-points = Turning points: { $moves }
review-no-turning-points = Turning points: none
