import { Argument, Command, type Option } from 'commander';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../installation.ts';
import { OPTIONS, wholeNumber } from './options.ts';
import type { Action, Outcome } from './outcome.ts';

const { store, out, budget, workers, seed, source, strategy, exploreAgain, noSandbox, visibleDesktop } =
  OPTIONS;
const STARTING = [budget, workers, seed, source, exploreAgain, out, noSandbox, visibleDesktop];
const PROGRAM = '[options] (DESIGN.yaml | -- COMMAND…)';
const EPILOGUE = `
Example:
  rummage test --budget 2m -- java -jar app.jar

Exit status: 0 nothing failed, 1 failures found, 2 the command could not do its job.`;

/** Each command's code is loaded only when it is run. `command` holds the words after `--`. */
export function defineCommands(command: string[], onOutcome: (outcome: Outcome) => void): Command {
  const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as {
    version: string;
  };
  const rummage = new Command('rummage')
    .description('Finds crashes in a desktop program, and gives each as a few steps that replay.')
    .version(version)
    .option('--json', 'print one JSON document on stdout')
    .addOption(store)
    .addHelpText('after', EPILOGUE)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  function define(
    signature: string,
    summary: string,
    options: Option[],
    load: () => Promise<{ action: Action<never> }>,
  ) {
    const defined = rummage.command(signature).description(summary);
    for (const option of options) defined.addOption(option);
    return defined.action(async () => {
      const { action } = await load();
      onOutcome(
        await action({ operands: defined.args, options: defined.optsWithGlobals() as never, command }),
      );
    });
  }

  define(
    'test [design]',
    'explore, plan, run, shrink and report',
    [strategy, ...STARTING],
    () => import('./commands/test.ts'),
  )
    .usage(PROGRAM)
    .option('--test-size <n>', 'events in a test of the walk strategies', wholeNumber(1, 1000))
    .option('--resume', 'go on with the latest run, which was stopped or killed');
  define(
    'explore [design]',
    'build the model of the program’s windows and events',
    STARTING,
    () => import('./commands/explore.ts'),
  ).usage(PROGRAM);
  define(
    'replay <files...>',
    'replay failures from their files, or from folders of them',
    [budget, workers, noSandbox, visibleDesktop],
    () => import('./commands/replay.ts'),
  )
    .usage('[options] FILE… [-- COMMAND…]')
    .option('--trust', 'give the program the grants that a file asks for');
  define('report', 'report on the store’s latest run', [out], () => import('./commands/report.ts'))
    .option('--run <n>', 'an earlier run', wholeNumber(1))
    .option('--tests', 'also list every test that was run');
  define('mine <folder>', 'find the event handlers in Java source', [], () => import('./commands/mine.ts'));
  define(
    'plan [design]',
    'plan tests without running them',
    STARTING,
    () => import('./commands/plan.ts'),
  ).usage(PROGRAM);
  define('array', 'build a bare covering array', [seed], () => import('./commands/array.ts'))
    .requiredOption('--strength <t>', 'every combination at any t positions is covered', wholeNumber(1))
    .requiredOption('--length <k>', 'positions in a row', wholeNumber(1))
    .requiredOption('--symbols <v>', 'values that a position can take', wholeNumber(1))
    .option('--quick', 'take less time, for more rows');
  define(
    'baseline <folder> [design]',
    'record how a trusted build behaves',
    STARTING,
    () => import('./commands/baseline.ts'),
  ).usage('[options] FOLDER (DESIGN.yaml | -- COMMAND…)');
  define(
    'compare <folder> [design]',
    'report where a build differs from a baseline',
    STARTING,
    () => import('./commands/compare.ts'),
  ).usage('[options] FOLDER (DESIGN.yaml | -- COMMAND…)');

  define(
    'bugs [bug]',
    'list the store’s bugs, or print and triage one',
    [],
    () => import('./commands/bugs.ts'),
  )
    .option('--note <text>', 'keep a note with the bug')
    .option('--ignore', 'stop the bug from failing runs; this also accepts a difference from a baseline')
    .option('--no-ignore', 'let it fail runs again');
  define(
    'import <files...>',
    'turn GUITAR’s .GUI, .EFG and .tst files into a model and replay files',
    STARTING,
    () => import('./commands/import.ts'),
  ).usage('[options] X.GUI X.EFG [TEST.tst…] [-- COMMAND…]');
  define(
    'export',
    'write the graphs as DOT, or the plan as CSV or GUITAR tests',
    STARTING,
    () => import('./commands/export.ts'),
  )
    .addArgument(new Argument('<format>').choices(['dot', 'csv', 'tst']))
    .argument('[design]')
    .usage('[options] (dot | csv | tst) (DESIGN.yaml | -- COMMAND…)')
    .option('--gui <file>', 'for tst: GUITAR’s .GUI file')
    .option('--efg <file>', 'for tst: GUITAR’s .EFG file');
  define('prune', 'delete old runs; bugs and designs stay', [], () => import('./commands/prune.ts')).option(
    '--keep <n>',
    'runs to keep of each project',
    wholeNumber(0),
    10,
  );
  return rummage;
}
