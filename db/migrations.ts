import type Database from 'better-sqlite3';
import { type Reidentify, toFormat2 } from './format-2.ts';

/** Marks a SQLite file as a Rummage store: "Rumg". */
export const APPLICATION_ID = 0x52756d67;

const FORMAT_1 = `
  CREATE TABLE projects (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folder TEXT NOT NULL,
    designFile TEXT UNIQUE,
    commandKey TEXT UNIQUE,
    draft TEXT,
    createdAt INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    projectId INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    text TEXT NOT NULL,
    savedAt INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX revisionsByProject ON revisions (projectId);

  CREATE TABLE models (
    projectId INTEGER PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
    build TEXT NOT NULL,
    events INTEGER NOT NULL,
    savedAt INTEGER NOT NULL,
    content BLOB NOT NULL
  ) STRICT;

  CREATE TABLE portraits (
    projectId INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    windowId TEXT NOT NULL,
    png BLOB NOT NULL,
    PRIMARY KEY (projectId, windowId)
  ) STRICT;

  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    projectId INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    revisionId INTEGER NOT NULL REFERENCES revisions,
    settings TEXT NOT NULL,
    state TEXT NOT NULL,
    problem TEXT,
    processId INTEGER NOT NULL,
    startedAt INTEGER NOT NULL,
    aliveAt INTEGER NOT NULL,
    spentMs INTEGER NOT NULL,
    totals TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runsByProject ON runs (projectId);

  CREATE TABLE runDocuments (
    runId INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (runId, name)
  ) STRICT;

  CREATE TABLE tests (
    runId INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    number INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (runId, number)
  ) STRICT, WITHOUT ROWID;

  -- Whole results, kept only until the run's next checkpoint.
  CREATE TABLE journal (
    runId INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    content BLOB NOT NULL
  ) STRICT;

  CREATE TABLE coverage (
    runId INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    file TEXT NOT NULL,
    totals TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (runId, file)
  ) STRICT;

  CREATE TABLE bugs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    projectId INTEGER NOT NULL REFERENCES projects ON DELETE CASCADE,
    signature TEXT NOT NULL,
    site TEXT NOT NULL,
    build TEXT NOT NULL,
    kind TEXT NOT NULL,
    message TEXT NOT NULL,
    status TEXT NOT NULL,
    note TEXT NOT NULL,
    ignored INTEGER NOT NULL,
    length INTEGER NOT NULL,
    minimal INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    reproductions INTEGER NOT NULL,
    firstSeenAt INTEGER NOT NULL,
    lastSeenAt INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX bugsByProject ON bugs (projectId);

  CREATE TABLE evidence (
    bugId INTEGER PRIMARY KEY REFERENCES bugs ON DELETE CASCADE,
    content BLOB NOT NULL
  ) STRICT;

  CREATE TABLE runBugs (
    runId INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    bugId INTEGER NOT NULL REFERENCES bugs ON DELETE CASCADE,
    status TEXT NOT NULL,
    PRIMARY KEY (runId, bugId)
  ) STRICT, WITHOUT ROWID;
`;

/** SQL, or code where packed values must change. */
export type Migration = string | ((database: Database.Database) => void);

/** Entry n takes a store from format n to n + 1. A released entry is never edited. */
export function migrations(reidentify: Reidentify): Migration[] {
  return [FORMAT_1, (database) => toFormat2(database, reidentify)];
}
