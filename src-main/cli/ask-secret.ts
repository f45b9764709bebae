import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { UserError } from '../model/user-error.ts';
import { plainText } from '../report/plain-text.ts';

/** Asks on the terminal for a variable's value, and does not show what is typed. */
export async function askSecret(variable: string): Promise<string> {
  const name = plainText(variable);
  const lacking = new UserError(
    `The replay needs the value of ${name}, which a replay file does not hold.`,
    `Set ${name} in your environment, or name the design that has it with --design.`,
  );
  if (!process.stdin.isTTY || !process.stderr.isTTY) throw lacking;
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true });
  process.stderr.write(`Value of ${name} (not shown): `);
  try {
    return await terminal.question('');
  } catch {
    throw lacking;
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}
