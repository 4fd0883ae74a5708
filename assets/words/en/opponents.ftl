# Who can play a side. $seat is a level or a rival's style, as on the command line.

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
    [rival] Pacer
    [greedy] Gobbler
    [edges] Fencer
    [mirror] Echo
    [bold] Dash
    [central] Hub
    [wary] Tiptoe
    [frugal] Thrift
    [quiet] Hush
    [squeezing] Clamp
    [counting] Abacus
    [tricky] Decoy
    [bookish] Almanac
   *[other] { $seat }
}
seat-character = { $seat ->
    [human] Take turns at this computer.
    [outside] Another program, which you have added in Settings.
    [beginner] Loves big flips and overlooks things.
    [easy] Knows the good squares, but does not look ahead.
    [medium] Looks a few moves ahead.
    [hard] The classic program at its best.
    [expert] Self-taught, and plays the ending perfectly.
    [master] Master is this program at its full strength.
    [random] Plays any move at all.
    [priority] Goes down a fixed list of squares.
    [lookahead] Goes down a fixed list of squares, and counts near the end.
    [greedy] Gobbler flips all it can, and wanders next to corners.
    [edges] Fencer heads for the edges whenever it can.
    [mirror] Echo likes to play opposite your discs.
    [bold] Dash is not afraid of the squares beside a corner.
    [central] Hub stays in the middle for as long as it can.
    [wary] Tiptoe keeps well away from empty corners.
    [frugal] Thrift flips as few discs as it can, until the end.
    [quiet] Hush flips inner discs, which opens nothing for you.
    [squeezing] Clamp tries to leave you with hardly a move.
    [counting] Abacus counts the ending out early.
    [tricky] Decoy sets traps: your natural reply is often wrong.
    [bookish] Almanac knows the openings of tournament players.
   *[rival] A computer that errs as people do.
}
seat-with-options = { seat }, { $options }
seat-own-weights = Your weights
seat-with-rating = { $seat } ({ $rating })
seat-unknown = { $side } is now played by you, because this Reversi has no player “{ $player }”.
seats-computer = Computer
seats-ladder = The ladder

# Under a name on a player's card.
player-you = You
player-rated-computer = Computer, rating { $rating }
player-rated = Rating { $rating }
player-plays = Plays { $side }
# Players who had the same side in turn.
one-after-another = { $first } / { $second }
