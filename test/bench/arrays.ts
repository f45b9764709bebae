// Rows and CPU seconds beside PICT, with every array verified by a checker that shares no code with either.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { TupleCoverage } from '../../src-main/plan/tuple-coverage.ts';
import { distinctTuples, isCoveringArray, keepsRule } from '../support/array-checker.ts';
import { numberedPartition, ruleOfEachKind } from '../support/partitions.ts';

const quick = process.argv.includes('--quick');
const TIMEOUT_SECONDS = quick ? 10 : 120;
/** A gigabyte, in WebAssembly's pages. */
const PICT_PAGES = 16_384;

/** Strength, length, symbols, and the fewest rows known: Colbourn's tables of November 2024, or derived from them. */
const LISTED = [
  [2, 10, 27, 729],
  [2, 10, 35, 1294],
  [3, 10, 11, 1331],
  [4, 10, 6, 3208],
  [2, 10, 6, 48],
  [2, 10, 10, 115],
  [2, 10, 14, 217],
  [2, 10, 20, 427],
  [2, 20, 10, 155],
  [3, 10, 4, 100],
  [3, 10, 6, 380],
  [3, 10, 10, 1215],
  [3, 10, 15, 4024],
  [3, 20, 7, 679],
  [4, 10, 4, 496],
];
/** Shapes that played no part in choosing the planner's constants. */
const UNTUNED = [
  [2, 7, 12],
  [2, 15, 18],
  [2, 30, 6],
  [3, 8, 12],
  [3, 15, 5],
  [3, 25, 3],
  [4, 8, 5],
  [4, 14, 3],
  [5, 8, 4],
  [6, 9, 3],
];

const [requires, notDirectlyAfter, , atMost] = ruleOfEachKind();
const fiftyRules = [...Array(10).keys()].flatMap((group) => ruleOfEachKind(group * 7));
const CONSTRAINED = [
  ['not-directly-after', 2, 11, [notDirectlyAfter]],
  ['at-most', 2, 11, [atMost]],
  ['requires', 2, 11, [requires]],
  ['one of each kind', 2, 11, ruleOfEachKind()],
  ['not-directly-after', 3, 11, [notDirectlyAfter]],
  ['at-most', 3, 11, [atMost]],
  ['one of each kind', 3, 11, ruleOfEachKind()],
  ['50 rules', 2, 100, fiftyRules],
];

function isValid(rows, shape, rules) {
  if (rules.length === 0) return isCoveringArray(rows, shape);
  const partition = numberedPartition(shape);
  const sequences = rows.map((row) => row.map((symbol) => partition.events[symbol]));
  return (
    sequences.every((sequence) => rules.every((rule) => keepsRule(sequence, rule))) &&
    distinctTuples(rows, shape) === new TupleCoverage(partition, rules).counts.feasible
  );
}

/** Only PICT may fail to answer. */
function measure(planner, shape, rules = []) {
  const script = join(import.meta.dirname, 'arrays/contender.ts');
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    [`--wasm-max-mem-pages=${PICT_PAGES}`, script, JSON.stringify({ planner, shape, rules })],
    { encoding: 'utf8', timeout: TIMEOUT_SECONDS * 1000, maxBuffer: 1 << 28 },
  );
  if (planner === 'pict' && error?.code === 'ETIMEDOUT') return { failure: `none in ${TIMEOUT_SECONDS} s` };
  if (stderr.includes('WebAssembly.Exception')) return { failure: 'aborts, given 1 GB' };
  if (status !== 0) throw error ?? new Error(stderr);
  const { rows, seconds, megabytes } = JSON.parse(stdout);
  if (!isValid(rows, shape, rules)) throw new Error(`${planner} is wrong for ${JSON.stringify(shape)}`);
  return { size: rows.length, seconds, megabytes };
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const cellsOf = ({ size, seconds, failure }) => (size ? [size, seconds.toFixed(2)] : [failure ?? '', '']);
const percent = (share) => `${Math.round(share * 100)}%`;
const someOf = (cases) =>
  quick ? cases.filter(([strength, , symbols]) => symbols ** strength <= 130) : cases;

function printHeader(names) {
  printRow(names);
  printRow(names.map(() => '---'));
}

printHeader(['t, k, v', 'Rows', 's', 'Quick', 's', 'PICT', 's', 'Time to match PICT', 'Best known']);
for (const [strength, length, symbols, best = 'untuned'] of someOf([...LISTED, ...UNTUNED])) {
  const results = ['thorough', 'quick', 'pict'].map((planner) =>
    measure(planner, { strength, length, symbols }),
  );
  const [thorough, hasty, pict] = results;
  const match = [hasty, thorough].find(({ size }) => size <= pict.size);
  const share = match ? percent(match.seconds / pict.seconds) : '';
  printRow([`${strength}, ${length}, ${symbols}`, ...results.flatMap(cellsOf), share, best]);
}

console.log();
printHeader(['t, k, v', 'Rules', 'Rows', 's', 'MB', 'PICT', 's', 'Fewer rows']);
for (const [name, strength, symbols, rules] of CONSTRAINED) {
  if (quick && symbols ** strength > 130) continue;
  const shape = { strength, length: 10, symbols };
  const ours = measure('thorough', shape, rules);
  const pict = rules.length === 1 ? measure('pict', shape, rules) : { failure: 'not tried' };
  const saved = pict.size ? percent(1 - ours.size / pict.size) : '';
  printRow([
    `${strength}, 10, ${symbols}`,
    name,
    ...cellsOf(ours),
    Math.round(ours.megabytes),
    ...cellsOf(pict),
    saved,
  ]);
}
