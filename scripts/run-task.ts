import { UserError } from '../src-main/model/user-error.ts';
import { say } from './run-command.ts';

type Task = (words: string[]) => Promise<void> | void;

/** Runs `tasks/<name>.ts`. A step of set-up that cannot be done ends it with the cause and status 2. */
export async function runTask(name: string, words: string[]): Promise<void> {
  try {
    const { run } = (await import(`./tasks/${name}.ts`)) as { run: Task };
    await run(words);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    say(`${error.message}\n${error.remedy}`);
    process.exitCode = 2;
  }
}
