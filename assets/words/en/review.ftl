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
verdict-worse = { $best } was better.
verdict-a-little-worse = A fair move, though { $best } was a little better.
verdict-good = A good move.
book-left = { $side } left the opening book with { $number }. { $square }, which costs about { $loss } discs beside { $best }.
book-left-freely = { $side } left the opening book with { $number }. { $square }, at no cost.
score-for = { $score } for { $side }

# A verdict is told from a player's own comment by how it starts and ends.
review-comment = { review-comment-start } { $text } { review-comment-end } { $line }
review-comment-start = { $symbol } ({ $mark })
review-comment-end = Best line:

phase = { $phase ->
    [opening] Opening
    [middle] Middle game
   *[ending] Endgame
}

## How a game was won or lost. $who is "You" or a colour.

story-no-moves = There are no moves to review yet.
story-level-so-far = The game is not over, and so far it is even.
story-ahead-so-far = The game is not over, and so far { $leader } stands better.
story-drawn = The game ended in a draw.
story-win-let-go = { $who } drew, after letting a win go { $slip }.
story-won-wipe-out = { $who } won by a wipe-out, flipping every one of { $opponent }'s discs.
story-lost-wipe-out = { $who } lost by a wipe-out, when { $opponent } flipped every last disc.
story-lost-corners = { $who } lost by giving corners away: { $opponent } ended with { story-corners }.
story-lost-squeezed = { $who } ran out of safe moves and had to give corners away: { $opponent } ended with { story-corners }.
story-won-squeezing = { $who } won by leaving { $opponent } no safe move, and ended with { story-corners } of the corners.
story-lost-lead = { $who } had a good chance to win, and lost it { $slip }.
story-lost-level = { $who } lost an even game { $slip }.
story-lost-slowly = { $who } lost little by little, through small mistakes that added up.
story-lost-slowly-by = { $who } lost little by little, most of all by { $fault }.
story-lost-from-start = { $who } began in a lost position, and never had a chance to turn it.
story-won-corners = { $who } won by taking the corners that { $opponent } gave away, and ended with { story-corners }.
story-won-from-behind = { $who } came from behind and won, when { $opponent } went wrong { $slip }.
story-won-level = { $who } won an even game when { $opponent } went wrong { $slip }.
story-won-slowly = { $who } won by building up a lead step by step, and keeping it.
story-resigned-early = { $loser } resigned a game that was not yet lost.
story-lost-on-time = { $loser } ran out of time in a game that was not yet lost.
story-awarded = The record gives the game to { $winner }, though the board does not.
story-corners = { $count ->
    [4] all four
   *[other] { number }
}
slip = { $phase ->
    [opening] in the opening
    [middle] in the middle game
   *[ending] in the endgame
} with { $square }
slip-by = { slip }, by { $fault }
fault = { $concept ->
    [corner] giving up a corner
    [x-square] putting a disc diagonally next to an empty corner
    [c-square] putting a disc next to an empty corner
    [mobility] running short of safe moves
    [quiet-move] letting the other side play more quietly
    [wall] opening up too much of the board
    [tempo] wasting a spare move
    [access] letting the other side reach a good square
    [diagonal] losing the fight for a long diagonal
    [parity] giving up the last move in a part of the board
    [wedge] letting a disc wedge into an edge
    [unbalanced-edge] leaving an edge open to attack
    [stoner-trap] walking into a trap on an edge
    [swindle] letting the other side play twice in a region
    [stable-discs] giving up discs that can never be flipped
   *[counting] miscounting the last moves
}
oversight = { $concept ->
    [corner] missing a corner
    [mobility] missing a way to leave the other side fewer moves
    [quiet-move] missing a quieter move
    [access] losing the way to a good square
    [diagonal] missing a chance on a long diagonal
    [parity] missing the last move in a part of the board
    [wedge] missing a wedge into an edge
    [unbalanced-edge] missing an attack on an edge
    [stoner-trap] missing a trap on an edge
    [swindle] missing the chance to play twice in a region
    [stable-discs] missing discs that can never be flipped
   *[other] missing a more urgent move
}

## The review command.

review-first-game = { $file } has { $count } games. This is the first: choose another with --game N.
review-no-moves = The game has no moves to judge.
review-scores = Scores are for the side that moved: whole numbers are exact, and the others are estimates.
review-result = Result: { $result }
review-side = { $side }: { $summary }
review-named-side = { $side } ({ $name }): { $summary }
review-given = Given, and not judged.
review-moments = To learn from: { $moves }
review-summary = accuracy { $accuracy }, { $best } of { $moves } moves best, { $lost } discs lost, { $inaccuracies } { $inaccuracies ->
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
review-game-number = Game { $number }
review-all-heading = Game, round, and for Black and then White the accuracy and the discs lost in the ending:
round-number = Round { $round }
print-accuracy = { $name } played with an accuracy of { $accuracy } out of 100.
print-moments = Moments of the game
print-key = Each board is after the move, which has a dot. The dashed ring is the better move, and frames show what the reason is about.
retry-same = { $played } is the move of the game
retry-imagined = The board shows how it could have gone on, with strong play.
guide-beside-corner = Next to an empty corner
guide-lesson = Lesson: { $programme }
story-lost-changing = { $who } lost the game for good { $slip }.
story-lost-most = { $who } fell behind slowly, and then lost most { $slip }.
story-won-changing = { $who } took the lead for good when { $opponent } went wrong { $slip }.
print-marks = ?! is an inaccuracy, ? a mistake and ?? a blunder.
