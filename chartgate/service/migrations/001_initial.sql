CREATE TABLE users (
    name TEXT PRIMARY KEY,
    role TEXT NOT NULL CHECK (role IN ('admin', 'reviewer', 'client')),
    token_hash TEXT UNIQUE, -- NULL once revoked.
    created_at TEXT NOT NULL
);

CREATE TABLE sessions (
    secret_hash TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL, -- A session ends with the token that opened it.
    expires_at TEXT NOT NULL
);

CREATE TABLE models (
    id TEXT PRIMARY KEY,
    flowsheet TEXT NOT NULL, -- JSON. Dictations stay reviewable after their model is replaced.
    flowsheet_key TEXT NOT NULL, -- Equal for flowsheets that can share labels.
    stopped_at TEXT -- When audits showed that its bound fails. Never cleared.
);

-- One row.
CREATE TABLE serving (
    model TEXT REFERENCES models,
    auto_accept INTEGER NOT NULL
);
INSERT INTO serving VALUES (NULL, 1);

-- What the queue filters and counts by, kept apart from the long texts.
CREATE TABLE dictations (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    submitted_by TEXT NOT NULL,
    received_at TEXT NOT NULL,
    patient TEXT,
    model TEXT NOT NULL REFERENCES models,
    gated INTEGER NOT NULL, -- Whether auto-accept was on when it arrived.
    draw TEXT NOT NULL CHECK (draw IN ('random', 'arrival', 'active')),
    uncertainty REAL NOT NULL,
    score REAL NOT NULL, -- For the drift warning.
    extracted INTEGER NOT NULL,
    auto_accepted INTEGER NOT NULL,
    -- The rest follows from the extraction and the trail.
    revision INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('open', 'accepted', 'reviewed')),
    pending INTEGER NOT NULL,
    critical INTEGER NOT NULL,
    labelled INTEGER NOT NULL -- Finished, with a person's decision on every value.
);
CREATE INDEX dictations_by_arrival ON dictations (state, seq, critical, draw);
CREATE INDEX dictations_by_uncertainty ON dictations (state, uncertainty DESC, seq, critical, draw);
CREATE INDEX dictations_by_draw ON dictations (state, draw, seq, critical);
CREATE INDEX dictations_by_patient ON dictations (patient);
CREATE INDEX dictations_by_model ON dictations (model, seq, extracted, auto_accepted, score);
CREATE INDEX dictations_unlabelled ON dictations (model, seq)
WHERE draw = 'arrival' AND NOT gated AND NOT labelled;

CREATE TABLE contents (
    seq INTEGER PRIMARY KEY REFERENCES dictations,
    fields TEXT NOT NULL, -- JSON: the caller's patient, time, nurse and reference.
    transcript TEXT NOT NULL,
    extraction TEXT NOT NULL -- JSON: the row as extracted. Decisions are in the trail.
);

CREATE TABLE idempotency (
    user TEXT NOT NULL,
    key TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    seq INTEGER NOT NULL REFERENCES dictations,
    PRIMARY KEY (user, key)
) WITHOUT ROWID;

CREATE VIRTUAL TABLE search USING fts5 (words, content = '', prefix = '1 2 3');

-- Finished audits, in the order of their review.
CREATE TABLE audits (
    number INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL UNIQUE REFERENCES dictations,
    model TEXT NOT NULL REFERENCES models,
    outcomes TEXT NOT NULL -- JSON: [concept id, whether it was right] for each auto-accepted value.
);

CREATE TABLE trail (
    number INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    user TEXT, -- NULL for the service itself and the command line.
    model TEXT,
    dictation TEXT,
    action TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX trail_by_dictation ON trail (dictation);
CREATE TRIGGER trail_no_update BEFORE UPDATE ON trail
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
CREATE TRIGGER trail_no_delete BEFORE DELETE ON trail
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
CREATE TRIGGER trail_no_replace BEFORE INSERT ON trail
WHEN EXISTS (SELECT 1 FROM trail WHERE number = NEW.number)
BEGIN SELECT RAISE(ABORT, 'the audit trail is append-only'); END;
