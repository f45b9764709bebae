import type Database from 'better-sqlite3';
import type { BugEvidence, Identity } from '../src-main/model/bug.ts';
import type { Finding } from '../src-main/model/finding.ts';
import { pack, type Packed, unpack } from './packing.ts';

/** Reads a stored failure as today's Rummage would if it met it now. */
export type Reidentify = (evidence: BugEvidence) => Omit<Identity, 'build'> & { finding: Finding };

/** Format 1 told why a finding was set apart only in words. */
type OldFinding = Finding & { environment?: string };

interface OldResult {
  performed: unknown[];
  findings: Finding[];
  setApart: OldFinding[];
}

const REASONS = [
  ['slow-work', /^It was slow work/],
  ['reused-process', /^It showed in a process/],
  ['not-repeated', /^The program answered|^There was no time/],
  ['refused-input', /^The program caught this/],
  ['limit', /^Rummage ends a program/],
  ['probe', /^Rummage's own look/],
] as const;

function setApartOf({ environment: explanation = '', ...finding }: OldFinding) {
  return {
    finding,
    explanation,
    reason: REASONS.find(([, words]) => words.test(explanation))?.[0] ?? 'sandbox',
  };
}

/** Replaces each packed value that a query selects. */
function rewrite(
  database: Database.Database,
  table: string,
  where: string,
  change: (old: never, rowId: number) => unknown,
) {
  const rowIds = database.prepare<[], number>(`SELECT rowid FROM ${table} WHERE ${where}`).pluck().all();
  const select = database.prepare<[number], Packed>(`SELECT content FROM ${table} WHERE rowid = ?`);
  const update = database.prepare(`UPDATE ${table} SET content = ? WHERE rowid = ?`);
  for (const rowId of rowIds)
    update.run(pack(change(unpack(select.get(rowId) as Packed) as never, rowId)), rowId);
}

/** Findings gain frames and typed reasons. A build is told by more of its code, so the stored ones become unknown. */
export function toFormat2(database: Database.Database, reidentify: Reidentify): void {
  database.exec(`UPDATE bugs SET build = ''; UPDATE models SET build = '' WHERE build <> 'imported'`);
  const rename = database.prepare(
    'UPDATE bugs SET signature = :signature, site = :site, message = :message WHERE id = :id',
  );
  rewrite(database, 'evidence', 'true', (evidence: BugEvidence, id) => {
    const { finding, ...identity } = reidentify(evidence);
    rename.run({ ...identity, id });
    return { ...evidence, finding };
  });
  rewrite(database, 'runDocuments', `name = 'insights'`, (insights: { setApart: OldFinding[] }) => {
    return { ...insights, setApart: insights.setApart.map(setApartOf), notRetried: [], gaps: [] };
  });
  rewrite(database, 'runDocuments', `name = 'checkpoint'`, (checkpoint: object) => ({
    ...checkpoint,
    build: '',
  }));
  rewrite(database, 'journal', 'true', ({ result, ...entry }: { result: OldResult }) => {
    const findings = result.findings.map((finding) => ({ ...finding, after: result.performed.length - 1 }));
    return { ...entry, result: { ...result, findings, setApart: undefined, suppressed: [] } };
  });
}
