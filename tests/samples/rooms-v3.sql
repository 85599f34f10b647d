BEGIN TRANSACTION;
CREATE TABLE copies (
    owner TEXT PRIMARY KEY,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,  -- in the class joined last
    code TEXT NOT NULL UNIQUE,  -- the personal code, which the teacher can look up
    student TEXT NOT NULL,
    entries TEXT NOT NULL  -- JSON: all of the student's work
);
CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    secret TEXT NOT NULL,
    nickname TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0, student TEXT, has_left INTEGER NOT NULL DEFAULT 0, given TEXT NOT NULL DEFAULT '', is_renamed INTEGER NOT NULL DEFAULT 0, set_aside INTEGER NOT NULL DEFAULT 0,
    UNIQUE (room, secret)
);
INSERT INTO "members" VALUES(1,'QBS86GH79CD7HR','fe5ea7fb33e249b29377a57371dd6038f8af87e81c8e7d41ded5ce4515e28d8c','Ada L',0,'dee2e6c2',0,'Ada',1,0);
CREATE TABLE moves (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE TABLE notes (
    revision INTEGER PRIMARY KEY AUTOINCREMENT,  -- new at each change, so a page reads only news
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    member INTEGER NOT NULL,  -- 0 if it is the teacher's
    value TEXT NOT NULL,  -- JSON
    hidden INTEGER NOT NULL,
    at REAL NOT NULL,
    UNIQUE (room, kind, key, member)
);
INSERT INTO "notes" VALUES(3,'QBS86GH79CD7HR','pace','lesson',0,'1',0,1.79828812812371587751e+09);
INSERT INTO "notes" VALUES(4,'QBS86GH79CD7HR','pace','unlock 1',0,'"exit"',0,1.79828812821415567405e+09);
INSERT INTO "notes" VALUES(5,'QBS86GH79CD7HR','pace','skip 1 proof',0,'true',0,1.79828812825771403309e+09);
INSERT INTO "notes" VALUES(11,'QBS86GH79CD7HR','setting','wall',0,'{"show":"writing","place":"1/exit/0"}',0,1.79828812877936172484e+09);
INSERT INTO "notes" VALUES(12,'QBS86GH79CD7HR','answers','1',1,'{"flipkit":"lesson-work","format":2,"lesson":1,"seed":88611345223682,"predictions":{"system":"theo"},"tries":{"count":["2","5"]},"code":{},"writing":{"exit":["Coins forget",""]},"explored":{},"states":{},"results":{},"aside":{}}',0,1.79828812874914693831e+09);
INSERT INTO "notes" VALUES(13,'QBS86GH79CD7HR','quote','1/exit/0',1,'{"question":"A friend says, \"I always call tails, and I won yesterday, so it works.\" What do you say?","text":"Coins forget"}',0,1.79828812876825451854e+09);
INSERT INTO "notes" VALUES(14,'QBS86GH79CD7HR','wall','names',0,'false',0,1.79828812888761830333e+09);
INSERT INTO "notes" VALUES(15,'QBS86GH79CD7HR','wall','reveal 1-system//choice',0,'"class"',0,1.79828812889038968086e+09);
INSERT INTO "notes" VALUES(17,'QBS86GH79CD7HR','pace','pause',0,'"Eyes up"',0,1.79828812891636061668e+09);
INSERT INTO "notes" VALUES(19,'QBS86GH79CD7HR','pace','seen',0,'1790000000.0',0,1798288128.93721);
INSERT INTO "notes" VALUES(20,'QBS86GH79CD7HR','pace','hold',0,'[1,"count"]',0,1.79828812894348502157e+09);
INSERT INTO "notes" VALUES(21,'QBS86GH79CD7HR','pace','let go',0,'1798288128.9441946',0,1.79828812894425511359e+09);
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
INSERT INTO "results" VALUES('QBS86GH79CD7HR','1-system','','01f60e50',0,1,'FLK1-0801A-4DA9X-1DNP6-XV5K6-60V9Q-XYFH2-F66VN-1Q324',0);
CREATE TABLE rooms (
    invite TEXT PRIMARY KEY,  -- in the join link: too long to guess
    code TEXT NOT NULL UNIQUE,  -- for typing
    kind TEXT NOT NULL CHECK (kind IN ('class', 'table')),
    title TEXT NOT NULL,
    owner TEXT NOT NULL,
    version INTEGER NOT NULL,  -- goes up with each change, so a page need only watch this
    changed REAL NOT NULL
);
INSERT INTO "rooms" VALUES('QBS86GH79CD7HR','5M2HKV','class','Period 3','1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755',4,1.79828812882941722873e+09);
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
CREATE INDEX notes_in_order ON notes (room, kind, revision);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('notes',21);
COMMIT;
PRAGMA user_version = 3;
