import { Command } from 'commander';
import { ownVersion } from '../files/own-version.ts';
import { COMMANDS } from './command-table.ts';
import { OPTIONS } from './options.ts';
import type { Outcome } from './outcome.ts';

const EPILOGUE = `
Example:
  rummage test --budget 2m -- java -jar app.jar

Exit status: 0 tested and clean, 1 failures found, 2 no verdict.`;

/** `command` holds the words after `--`. Bad usage, help and the version all throw a `CommanderError`. */
export async function runCommand(words: string[], command: string[]): Promise<Outcome> {
  const outcome = Promise.withResolvers<Outcome>();
  const rummage = new Command('rummage')
    .description('Finds crashes in a desktop program, and gives each as a few steps that replay.')
    .version(ownVersion())
    .option('--json', 'print one JSON document on stdout')
    .addOption(OPTIONS.store)
    .addHelpText('after', EPILOGUE)
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (each) => each.name() })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  for (const { signature, summary, usage, options, load } of COMMANDS) {
    const each = rummage.command(signature).description(summary);
    if (usage) each.usage(`[options] ${usage}`);
    for (const option of options) each.addOption(option);
    each.action(async () => {
      const { action } = await load();
      outcome.resolve(action({ operands: each.args, options: each.optsWithGlobals<never>(), command }));
    });
  }
  await rummage.parseAsync(words, { from: 'user' });
  return outcome.promise;
}
