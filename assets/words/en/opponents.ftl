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
    [human] Take turns on this screen.
    [outside] Another program, which you have added in Settings.
    [beginner] Loves big flips and overlooks things.
    [easy] Knows the good squares, but does not look ahead.
    [medium] Looks a few moves ahead.
    [hard] The classic program at its best.
    [expert] Self-taught, and plays the ending perfectly.
    [master] “I am this program at its full strength.”
    [random] Plays any move at all.
    [priority] Goes down a fixed list of squares.
    [lookahead] Goes down a fixed list of squares, and counts near the end.
    [greedy] “I flip all I can, and I never look where I am going!”
    [edges] “I head for the edges whenever I can.”
    [mirror] “Wherever you play, I like to play opposite.”
    [bold] “The squares beside a corner do not scare me.”
    [central] “I stay in the middle for as long as I can.”
    [wary] “I keep well away from empty corners.”
    [frugal] “I flip as few discs as I can, until the end.”
    [quiet] “I flip inner discs, which opens nothing for you.”
    [squeezing] “I will leave you with hardly a move.”
    [counting] “I count the ending out early.”
    [tricky] “I set traps. Your natural reply is often wrong.”
    [bookish] “I know the openings of tournament players.”
   *[rival] A computer that errs as people do.
}
seat-with-options = { seat }, { $options }
seat-own-weights = Your weights
seat-with-rating = { $seat } ({ $rating })
seat-unknown = { $side } is now played by you, because this Reversi has no player “{ $player }”.
seats-computer = Computer

# Under a name on a player's card.
player-you = You
player-rated-computer = Computer, rating { $rating }
player-rated = Rating { $rating }
player-plays = Plays { $side }
# Players who had the same side in turn.
one-after-another = { $first } / { $second }
