import { CommanderError } from 'commander';
import { UserError } from '../model/user-error.ts';
import { plainLines } from '../report/plain-text.ts';
import { STATUS } from './outcome.ts';
import { runCommand } from './run-command.ts';

const OWN_FAULT = 'This is a fault in Rummage itself. Finished results are safe in the store.';

function asUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  if (!(error instanceof CommanderError)) {
    return new UserError(error instanceof Error ? (error.stack ?? error.message) : String(error), OWN_FAULT);
  }
  const cause =
    error.code === 'commander.help' ? 'No command was given.' : error.message.replace(/^error: /, '');
  return new UserError(cause, 'See "rummage help". The program’s own command goes after "--".');
}

function explain({ message, remedy, output }: UserError): string {
  const quoted = output?.trim() ? ['', 'The program printed:', output.trimEnd().replace(/^/gm, '  | ')] : [];
  return [`Error: ${message}`, remedy, ...quoted, ''].map(plainLines).join('\n');
}

/** JSON leaves some characters that a terminal obeys as they are. Their escapes mean the same to a parser. */
function printJson(document: object): void {
  process.stdout.write(plainLines(JSON.stringify(document)) + '\n');
}

/** Runs a command, prints its outcome or its problem, and returns the exit status. */
export async function runCommandLine(words: string[]): Promise<number> {
  const dashes = words.includes('--') ? words.indexOf('--') : words.length;
  const own = words.slice(0, dashes);
  const json = own.includes('--json');
  // A reader that leaves early, such as `head`, must not end the command before it has cleaned up.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  // Node would exit with 1, which says that the program under test has failed.
  const crash = new Promise<never>((_resolve, reject) => process.on('uncaughtException', reject));

  try {
    const outcome = await Promise.race([runCommand(own, words.slice(dashes + 1)), crash]);
    if (json) printJson(outcome.json);
    else process.stdout.write(outcome.text.trimEnd() + '\n');
    return outcome.status ?? STATUS.nothingFailed;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return STATUS.nothingFailed;
    const problem = asUserError(error);
    process.stderr.write(explain(problem));
    if (json)
      printJson({ error: { message: problem.message, remedy: problem.remedy, output: problem.output } });
    return STATUS.couldNot;
  }
}
