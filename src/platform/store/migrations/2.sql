-- A CRC-32 of the content. It is NULL in a volume of version 1, until `upgrade_volumes` has rewritten that.
ALTER TABLE sheets ADD checksum INTEGER;

-- A move has one first verdict, a revised one for each score that the rest of a game has given it, and one from the
-- deepest search that the user has waited for.
ALTER TABLE verdicts RENAME TO first_verdicts;
CREATE TABLE verdicts (
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    engine TEXT NOT NULL,
    depth INTEGER, -- NULL if it went to the end of the game
    certainty INTEGER, -- in percent, if it did
    played_score INTEGER NOT NULL, -- in hundredths of a disc
    played_line TEXT NOT NULL,
    best_score INTEGER NOT NULL,
    best_line TEXT NOT NULL,
    after_played TEXT NOT NULL, -- for a mistake, a score and a line for each of the better replies, one a line
    after_best TEXT NOT NULL,
    would_err INTEGER, -- the percentage of tournament players who would go wrong here, if that was asked
    basis INTEGER NOT NULL DEFAULT 0, -- 0 for the first, 1 for a revised one, and 2 for a deeper one
    PRIMARY KEY (position, played, engine, basis, played_score)
);
INSERT INTO verdicts SELECT *, 0 FROM first_verdicts;
DROP TABLE first_verdicts;

-- Who moved for Black and for White, as two lists in JSON. The program fills it in from the saves.
ALTER TABLE games ADD players TEXT NOT NULL DEFAULT '[[],[]]';

-- The deepest score that the analysis board has found for a move.
CREATE TABLE scores (
    position TEXT NOT NULL,
    move TEXT NOT NULL,
    engine TEXT NOT NULL,
    depth INTEGER, -- NULL if it went to the end of the game
    certainty INTEGER, -- in percent, if it did
    score INTEGER NOT NULL, -- in hundredths of a disc
    line TEXT NOT NULL,
    PRIMARY KEY (position, engine, move)
);
