-- A store as version 1 of the schema wrote it. Never edit it: every later version must open it.
PRAGMA application_id = 1383034731;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE pairings (
  pairing INTEGER PRIMARY KEY,
  variant TEXT NOT NULL,
  white_level TEXT NOT NULL,
  white_personality TEXT NOT NULL,
  black_level TEXT NOT NULL,
  black_personality TEXT NOT NULL,
  UNIQUE (variant, white_level, white_personality, black_level, black_personality)
) STRICT;
INSERT INTO pairings VALUES(1,'chess','','','','');
INSERT INTO pairings VALUES(2,'chess','','','easy','balanced');
CREATE TABLE games (
  id TEXT NOT NULL PRIMARY KEY,
  revision INTEGER NOT NULL CHECK (revision > 0),
  profile TEXT NOT NULL,
  recency INTEGER NOT NULL,
  pairing INTEGER NOT NULL REFERENCES pairings,
  origin INTEGER NOT NULL CHECK (origin BETWEEN 0 AND 2),
  coin_tossed INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  created INTEGER NOT NULL,
  updated INTEGER NOT NULL,
  ply INTEGER NOT NULL,
  result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 3),
  reason TEXT NOT NULL,
  start_fen TEXT NOT NULL,
  moves TEXT NOT NULL,
  tags TEXT NOT NULL,
  annotations TEXT NOT NULL
) STRICT;
INSERT INTO games VALUES('axdnkqr6xy',5,'default',1099511627781,1,0,0,-4018062062358531759,1798199994,1798199994,4,2,'checkmate','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1','f2f3 e7e5 g2g4 d8h4','','');
INSERT INTO games VALUES('a2c5daded23ea1e1',1,'default',1099511627780,1,2,0,-1582991073707806293,1798199994,1798199994,2,1,'recorded','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1','e2e4 e7e5',replace('White	Ann\n','\n',char(10)),replace('1		Best	\n2			(1... c5)\n','\n',char(10)));
INSERT INTO games VALUES('w0r80sqtxe',3,'default',1099511627784,2,0,0,-7995527694508729151,1798199994,1798199994,2,0,'','rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1','e2e4 e7e5','','');
CREATE TABLE tallies (
  profile TEXT NOT NULL,
  pairing INTEGER NOT NULL,
  result INTEGER NOT NULL,
  games INTEGER NOT NULL,
  PRIMARY KEY (profile, pairing, result)
) STRICT, WITHOUT ROWID;
INSERT INTO tallies VALUES('default',1,2,1);
CREATE TABLE profile_values (
  profile TEXT NOT NULL,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (profile, name)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX games_by_recency ON games (profile, recency);
CREATE TRIGGER tally_added AFTER INSERT ON games BEGIN
  INSERT INTO tallies SELECT new.profile, new.pairing, new.result, +1
    WHERE new.origin = 0 AND new.result <> 0
    ON CONFLICT DO UPDATE SET games = games + excluded.games;
END;
CREATE TRIGGER tally_removed AFTER DELETE ON games BEGIN
  INSERT INTO tallies SELECT old.profile, old.pairing, old.result, -1
    WHERE old.origin = 0 AND old.result <> 0
    ON CONFLICT DO UPDATE SET games = games + excluded.games;
END;
CREATE TRIGGER tally_changed AFTER UPDATE OF profile, pairing, origin, result ON games BEGIN
  INSERT INTO tallies SELECT old.profile, old.pairing, old.result, -1
    WHERE old.origin = 0 AND old.result <> 0
    ON CONFLICT DO UPDATE SET games = games + excluded.games;
  INSERT INTO tallies SELECT new.profile, new.pairing, new.result, +1
    WHERE new.origin = 0 AND new.result <> 0
    ON CONFLICT DO UPDATE SET games = games + excluded.games;
END;
COMMIT;
