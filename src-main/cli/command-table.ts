import { Option } from 'commander';
import { duration, OPTIONS, wholeNumber } from './options.ts';
import type { Action } from './outcome.ts';

export interface CommandEntry {
  /** The name and the operands, as commander reads them. */
  signature: string;
  summary: string;
  /** Given where the signature cannot show the words after `--`. */
  usage?: string;
  options: Option[];
  /** A command's code is loaded only when it is run. */
  load: () => Promise<{ action: Action<never> }>;
}

const { out, budget, workers, seed, source, encoding, strategy, exploreAgain, noSandbox, visibleDesktop } =
  OPTIONS;
const STARTING = [budget, workers, seed, source, encoding, exploreAgain, out, noSandbox, visibleDesktop];
const PROGRAM = '(DESIGN.yaml | -- COMMAND…)';

function dimension(flags: string, description: string): Option {
  return new Option(flags, description).argParser(wholeNumber(1)).makeOptionMandatory();
}

export const COMMANDS: CommandEntry[] = [
  {
    signature: 'test [design]',
    summary: 'explore, plan, run, shrink and report',
    usage: PROGRAM,
    options: [
      strategy,
      ...STARTING.filter((option) => option !== workers),
      OPTIONS.workersBesideQueue,
      OPTIONS.queue,
      new Option('--test-size <n>', 'events in a test of the walk strategies').argParser(
        wholeNumber(1, 1000),
      ),
      new Option('--resume', 'go on with the latest run, which was stopped or killed'),
    ],
    load: () => import('./commands/test.ts'),
  },
  {
    signature: 'init',
    summary: 'write a starter design, a known-bugs file and a CI workflow',
    usage: '-- COMMAND…',
    options: [source],
    load: () => import('./commands/init.ts'),
  },
  {
    signature: 'schema',
    summary: 'print the JSON Schema of the design, for editors',
    options: [],
    load: () => import('./commands/schema.ts'),
  },
  {
    signature: 'explore [design]',
    summary: 'build the model of the program’s windows and events',
    usage: PROGRAM,
    options: STARTING,
    load: () => import('./commands/explore.ts'),
  },
  {
    signature: 'replay <files...>',
    summary: 'replay failures from their files or folders, or run written tests',
    usage: 'FILE… [-- COMMAND…]',
    options: [
      new Option('--design <file>', 'the design that has the secrets or checks which a file lacks'),
      new Option('--trust', 'give the program the grants that a file asks for'),
      new Option(budget.flags, 'give up after this time').argParser(duration),
      workers,
      noSandbox,
      visibleDesktop,
    ],
    load: () => import('./commands/replay.ts'),
  },
  {
    signature: 'report',
    summary: 'report on the store’s latest run',
    options: [
      out,
      new Option('--run <n>', 'an earlier run').argParser(wholeNumber(1)),
      new Option('--tests', 'also list every test that was run'),
    ],
    load: () => import('./commands/report.ts'),
  },
  {
    signature: 'bugs [bug]',
    summary: 'list the store’s bugs, or print and triage one',
    options: [
      new Option('--note <text>', 'keep a note with the bug'),
      new Option(
        '--ignore',
        'stop the bug from failing runs; this also accepts a difference from a baseline',
      ),
      new Option('--known <reason>', 'add the bug to the known-bugs file, which a team commits'),
      new Option('--export <file>', 'write the bug as a test (NAME.test.ts) or a replay file'),
      new Option('--no-ignore', 'let it fail runs again'),
    ],
    load: () => import('./commands/bugs.ts'),
  },
  {
    signature: 'mine <folder>',
    summary: 'find the event handlers in Java source',
    options: [encoding],
    load: () => import('./commands/mine.ts'),
  },
  {
    signature: 'plan [design]',
    summary: 'plan tests without running them',
    usage: PROGRAM,
    options: STARTING,
    load: () => import('./commands/plan.ts'),
  },
  {
    signature: 'array',
    summary: 'build a bare covering array',
    options: [
      dimension('--strength <t>', 'every combination at any t positions is covered'),
      dimension('--length <k>', 'positions in a row'),
      dimension('--symbols <v>', 'values that a position can take'),
      seed,
      new Option('--quick', 'take less time, for more rows'),
    ],
    load: () => import('./commands/array.ts'),
  },
  {
    signature: 'baseline <folder> [design]',
    summary: 'record how a trusted build behaves',
    usage: `FOLDER ${PROGRAM}`,
    options: [strategy, ...STARTING],
    load: () => import('./commands/baseline.ts'),
  },
  {
    signature: 'compare <folder> [design]',
    summary: 'report where a build differs from a baseline',
    usage: `FOLDER ${PROGRAM}`,
    options: STARTING,
    load: () => import('./commands/compare.ts'),
  },
  {
    signature: 'compare-strategies <builds> [design]',
    summary: 'measure which strategy finds the most of some faulty builds',
    usage: `BUILDS.txt ${PROGRAM}`,
    options: [
      new Option('--strategies <names>', 'with commas between them').default(
        'monkey,pairs,paths,longer-paths,arrays,walk,adaptive',
      ),
      new Option('--seeds <n>', 'runs of each strategy').argParser(wholeNumber(1, 100)).default(5),
      new Option(budget.flags, 'the time for each run (default: 60s)').argParser(duration),
      new Option(
        '--pairs-budget <time>',
        'the time for the one run of all pairs (default: 10 budgets)',
      ).argParser(duration),
      source,
      noSandbox,
    ],
    load: () => import('./commands/compare-strategies.ts'),
  },
  {
    signature: 'import <files...>',
    summary: 'turn GUITAR’s .GUI, .EFG and .tst files into a model and replay files',
    usage: 'X.GUI X.EFG [TEST.tst…] [DESIGN.yaml | -- COMMAND…]',
    options: STARTING,
    load: () => import('./commands/import.ts'),
  },
  {
    signature: 'export <format> [design]',
    summary: 'write the graphs as DOT, or the plan as CSV or GUITAR tests',
    usage: `(dot | csv | tst) ${PROGRAM}`,
    options: [
      ...STARTING,
      new Option('--gui <file>', 'for tst: GUITAR’s .GUI file'),
      new Option('--efg <file>', 'for tst: GUITAR’s .EFG file'),
    ],
    load: () => import('./commands/export.ts'),
  },
  {
    signature: 'prune',
    summary: 'delete old runs; bugs and designs stay',
    options: [new Option('--keep <n>', 'runs to keep of each project').argParser(wholeNumber(0)).default(10)],
    load: () => import('./commands/prune.ts'),
  },
  {
    signature: 'worker [design]',
    summary: 'run tests for other machines',
    usage: `--queue URL ${PROGRAM}`,
    options: [
      new Option(OPTIONS.queue.flags, OPTIONS.queue.description).makeOptionMandatory(),
      workers,
      new Option('--name <text>', 'how runs list this worker (default: the host’s name)'),
      noSandbox,
    ],
    load: () => import('./commands/worker.ts'),
  },
  {
    signature: 'doctor',
    summary: 'check what a run needs, and say how to mend it',
    options: [OPTIONS.queue],
    load: () => import('./commands/doctor.ts'),
  },
];
