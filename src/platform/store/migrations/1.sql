-- Every table has a key that means the same in any copy of the store, so that two copies can be joined.

CREATE TABLE collections (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    added INTEGER NOT NULL -- Unix seconds, as are all times
);

-- A few thousand games of a collection. The id is the time of writing, in nanoseconds.
CREATE TABLE volumes (
    id INTEGER PRIMARY KEY,
    collection INTEGER NOT NULL,
    sheets INTEGER NOT NULL -- how many it has
);

CREATE TABLE sheets (
    volume INTEGER NOT NULL,
    sheet INTEGER NOT NULL, -- 0 to 64: the keys of the positions with so many empty squares; 100: the list; 101: the games
    content BLOB NOT NULL,
    PRIMARY KEY (volume, sheet)
);

-- The user's own list. The save is the game.
-- The columns before it repeat what a list needs, so that none has to be replayed.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    added INTEGER NOT NULL,
    origin INTEGER NOT NULL, -- 0 played here, 1 pasted, 2 a file, 3 a collection
    source TEXT NOT NULL, -- the name of that file or collection
    mine INTEGER NOT NULL, -- whether the user played in it
    side INTEGER, -- 1 if the user alone played Black, -1 if White, NULL if neither
    black_name TEXT NOT NULL,
    white_name TEXT NOT NULL,
    event TEXT NOT NULL,
    date TEXT NOT NULL, -- as the game's source wrote it
    moves INTEGER NOT NULL,
    position TEXT NOT NULL, -- after those moves
    result INTEGER, -- 1 if Black won, -1 if White did, 0 for a draw, NULL while it is unfinished
    save BLOB NOT NULL
);
CREATE INDEX games_by_date ON games (added);

-- What a search found. It belongs to a position and a move, and serves every game that comes there.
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
    PRIMARY KEY (position, played, engine)
);

-- What the user's rating is worked out from. A row outlasts its game, so deleting one changes no rating.
CREATE TABLE rated_games (
    game INTEGER PRIMARY KEY,
    began INTEGER NOT NULL,
    opponent TEXT NOT NULL, -- as on the command line
    opponent_rating INTEGER NOT NULL,
    half_points INTEGER -- the user's; NULL while it is unfinished
);

-- What has been done, item by item. The topic 'recent' has the files of the first release that were brought in, and
-- the others are Learn's.
CREATE TABLE progress (
    topic TEXT NOT NULL,
    item TEXT NOT NULL,
    state TEXT, -- JSON, if there is more to say than that it was done
    PRIMARY KEY (topic, item)
);
