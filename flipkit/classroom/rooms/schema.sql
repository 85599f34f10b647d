-- Version 1. A column called `secret` or `owner` holds a SHA-256 digest, never the secret itself.

CREATE TABLE rooms (
    invite TEXT PRIMARY KEY,  -- in the join link: too long to guess
    code TEXT NOT NULL UNIQUE,  -- for typing
    kind TEXT NOT NULL CHECK (kind IN ('class', 'table')),
    title TEXT NOT NULL,
    owner TEXT NOT NULL,
    version INTEGER NOT NULL,  -- goes up with each change, so a page need only watch this
    changed REAL NOT NULL
);

CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    secret TEXT NOT NULL,
    nickname TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (room, secret)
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

CREATE TABLE tables (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    rules TEXT NOT NULL,  -- JSON
    level TEXT NOT NULL,  -- of its bots
    deal INTEGER NOT NULL DEFAULT 0,  -- 0 while people are still sitting down
    opening TEXT,  -- JSON: this deal before its first move
    turn INTEGER  -- the seat to move, or NULL between deals
);

CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    secret TEXT,  -- NULL if it is nobody's
    is_bot INTEGER NOT NULL DEFAULT 1,  -- with a secret too, a bot is standing in
    seen REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (room, seat)
);

CREATE TABLE moves (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE wrong_codes (visitor TEXT NOT NULL, at REAL NOT NULL);

CREATE TABLE server_keys (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Version 2. A file of version 1 needs only what follows.

ALTER TABLE members ADD COLUMN student TEXT;

ALTER TABLE members ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;

CREATE TABLE copies (
    owner TEXT PRIMARY KEY,
    member INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,  -- in the class joined last
    code TEXT NOT NULL UNIQUE,  -- the personal code, which the teacher can look up
    student TEXT NOT NULL,
    entries TEXT NOT NULL  -- JSON: all of the student's work
);

-- Version 3. A file of version 2 needs only what follows.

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

CREATE INDEX notes_in_order ON notes (room, kind, revision);

-- `given` is the name that the student chose. `nickname` is the class's name for them, which
-- differs if another student has that name, or if the teacher has changed it.

ALTER TABLE members ADD COLUMN given TEXT NOT NULL DEFAULT '';

ALTER TABLE members ADD COLUMN is_renamed INTEGER NOT NULL DEFAULT 0;

UPDATE members SET given = nickname;

-- A student who is set aside can be put back. One who is `removed` has been erased.

ALTER TABLE members ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
