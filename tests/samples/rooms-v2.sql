PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE copies (
    owner TEXT PRIMARY KEY,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,  -- in the class joined last
    code TEXT NOT NULL UNIQUE,  -- the personal code, which the teacher can look up
    student TEXT NOT NULL,
    entries TEXT NOT NULL  -- JSON: all of the student's work
);
INSERT INTO "copies" VALUES('9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1',1,'BCD2345','0000000a','{"me\tname":[{"seen":{"a":1},"at":1,"value":"Zo\u00eb"}]}');
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    secret TEXT NOT NULL,
    nickname TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0, student TEXT, has_left INTEGER NOT NULL DEFAULT 0,
    UNIQUE (room, secret)
);
INSERT INTO "members" VALUES(1,'DW9RHNBQTRDR9V','9d017e2681b7f31725e1c0fbe2612e89079c22806b02cf7a894b500dd5a219c1','Zoë',0,'0000000a',0);
INSERT INTO "members" VALUES(2,'DW9RHNBQTRDR9V','6700869c8ff7480e34a70a708b028700dbaa3a033b5652b903afe89f49a31456','Ben',0,'0000000b',1);
CREATE TABLE moves (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE TABLE results (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    activity TEXT NOT NULL,
    rules TEXT NOT NULL,
    author TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    member INTEGER,  -- NULL if the teacher pasted it
    code TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, activity, rules, author, attempt)
);
INSERT INTO "results" VALUES('DW9RHNBQTRDR9V','heads','','0000000a',0,1,'FLK1-06596-J9XX3-9EDPF-3FNCJ-E6RQ9-T2EX1',0);
INSERT INTO "results" VALUES('DW9RHNBQTRDR9V','real','','0000000b',0,2,'FLK1-0502N-TPHWJ-DNMW2-D8J64-9RQJ9',1);
CREATE TABLE rooms (
    invite TEXT PRIMARY KEY,  -- in the join link: too long to guess
    code TEXT NOT NULL UNIQUE,  -- for typing
    kind TEXT NOT NULL CHECK (kind IN ('class', 'table')),
    title TEXT NOT NULL,
    owner TEXT NOT NULL,
    version INTEGER NOT NULL,  -- goes up with each change, so a page need only watch this
    changed REAL NOT NULL
);
INSERT INTO "rooms" VALUES('DW9RHNBQTRDR9V','8F2RC7','class','Period 3','1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755',7,1.79818904644878673555e+09);
CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    secret TEXT,  -- NULL if it is nobody's
    is_bot INTEGER NOT NULL DEFAULT 1,  -- with a secret too, a bot is standing in
    seen REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (room, seat)
);
CREATE TABLE server_keys (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE tables (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    rules TEXT NOT NULL,  -- JSON
    level TEXT NOT NULL,  -- of its bots
    deal INTEGER NOT NULL DEFAULT 0,  -- 0 while people are still sitting down
    opening TEXT,  -- JSON: this deal before its first move
    turn INTEGER  -- the seat to move, or NULL between deals
);
CREATE TABLE wrong_codes (visitor TEXT NOT NULL, at REAL NOT NULL);
COMMIT;
