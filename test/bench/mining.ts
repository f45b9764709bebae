// How many of the listeners seen at run time are mined and joined, and what mining costs as the source grows.
import { execFileSync } from 'node:child_process';
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { observedTriggers } from '../../src-main/mine/handlers/observed-triggers.ts';
import type { AttachedListener } from '../../src-main/mine/handlers/trigger.ts';
import { WidgetMatcher } from '../../src-main/mine/handlers/widget-matcher.ts';
import { joinHandlers } from '../../src-main/mine/join.ts';
import { mineSource } from '../../src-main/mine/mine-source.ts';
import { CALLBACK_KINDS } from '../../src-main/mine/swing.ts';
import { exploreProgram } from '../support/explore-program.ts';
import { jdkDemo, JEDIT } from '../support/swing-programs.ts';

const quick = process.argv.includes('--quick');
const PROGRAMS = [...['Notepad', 'Stylepad', 'SwingSet2'].map(jdkDemo), JEDIT];

function printRow(...cells: (string | number)[]) {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(...titles: string[]) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

/** Joined to source that has a method for its kind of event. */
function isJoined({ kind, code }: AttachedListener) {
  return code?.callbacks.some(({ name }) => name === '' || CALLBACK_KINDS.get(name) === kind) ?? false;
}

function share(items: boolean[]) {
  const joined = items.filter(Boolean).length;
  return `${joined} of ${items.length} (${((100 * joined) / items.length).toFixed(1)}%)`;
}

/** In a process of its own, so that its peak memory is mining's alone. */
function costOfMining(folder: string) {
  const script = `import { mineSource } from ${JSON.stringify(import.meta.resolve('../../src-main/mine/mine-source.ts'))};
    const { report } = await mineSource(process.argv[1]);
    console.log(JSON.stringify({ lines: report.lines, ms: performance.now(), ...process.resourceUsage() }));`;
  const wrapped = `import(${JSON.stringify(`data:text/javascript,${encodeURIComponent(script)}`)})`;
  return JSON.parse(execFileSync(process.execPath, ['-e', wrapped, folder], { encoding: 'utf8' }));
}

/** Copies of a source, each in packages of its own, as one larger program. */
function writeCopies(source: string, count: number, folder: string) {
  for (const file of globSync('**/*.{java,props,properties}', { cwd: source })) {
    const text = readFileSync(join(source, file), 'latin1');
    for (let copy = 0; copy < count; copy++) {
      const path = join(folder, `copy${copy}`, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text.replace(/\borg\.(?=gjt|jedit)/g, `org${copy}.`), 'latin1');
    }
  }
}

printHead(
  'Program',
  'Lines',
  'Widgets',
  'Handlers',
  'Shared',
  'Context-sensitive',
  'Events explored',
  'Listeners joined',
  'Listener classes joined',
  'Events merged',
);
for (const program of PROGRAMS) {
  const mined = await mineSource(program.source());
  const { model } = await exploreProgram(program.command, { seconds: quick ? 15 : 120 });
  const triggers = observedTriggers(model.events, new WidgetMatcher(mined));
  // A trigger lists the listeners that the probe saw first, and in the same order.
  const seen = model.events.flatMap(({ wiring }, index) => {
    const attached = triggers[index]?.listeners.filter(({ stock }) => !stock) ?? [];
    const own = wiring?.listeners.filter((listener) => listener.own) ?? [];
    return own.map((listener, rank) => ({
      ...listener,
      joined: attached.slice(rank, rank + 1).some(isJoined),
    }));
  });
  const joinedBy = (keyOf: (listener: (typeof seen)[number]) => string) =>
    share([...Map.groupBy(seen, keyOf).values()].map((uses) => uses.every(({ joined }) => joined)));
  const { lines, counts } = mined.report;
  printRow(
    ...[
      program.name,
      lines,
      counts.widgets,
      counts.handlers,
      counts.shared,
      counts.contextSensitive,
      model.events.length,
    ],
    joinedBy(({ type, identity }) => `${type} ${identity}`),
    joinedBy(({ type }) => type),
    joinHandlers(mined, model).handlers.reduce((sum, { events }) => sum + events.length - 1, 0),
  );
}

printHead('Copies of jEdit', 'Lines', 'Seconds', 'CPU seconds', 'CPU ms a thousand lines', 'Peak MB');
for (const count of quick ? [1, 2] : [1, 2, 4]) {
  const folder = mkdtempSync(join(tmpdir(), 'rummage-bench-'));
  writeCopies(JEDIT.source(), count, folder);
  const { lines, ms, userCPUTime, systemCPUTime, maxRSS } = costOfMining(folder);
  const cpuMs = (userCPUTime + systemCPUTime) / 1000;
  printRow(
    count,
    lines,
    (ms / 1000).toFixed(1),
    (cpuMs / 1000).toFixed(1),
    ((cpuMs * 1000) / lines).toFixed(0),
    Math.round(maxRSS / 1024),
  );
  rmSync(folder, { recursive: true });
}
