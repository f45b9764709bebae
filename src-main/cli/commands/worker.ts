import { checksOfDesignFile } from '../../library/checks-file.ts';
import { counted } from '../../report/wording.ts';
import { loadProgram } from '../../library/loaded-project.ts';
import { workForQueue } from '../../workers/work-for-queue.ts';
import { onInterrupt } from '../on-interrupt.ts';
import type { ProgramOptions } from '../options.ts';
import type { Action } from '../outcome.ts';
import { ProgressDisplay } from '../progress-display.ts';
import { checkProgramNamed, overridesOf, settingsOf } from '../with-project.ts';

export const action: Action<ProgramOptions & { queue: string; name?: string }> = async (invocation) => {
  const { queue, name } = invocation.options;
  checkProgramNamed(invocation);
  const program = loadProgram(invocation.operands[0], overridesOf(invocation));
  const checks = checksOfDesignFile(invocation.operands[0]);
  const work = { queue, name, program, checks, slots: settingsOf(invocation.options).workers };
  const display = new ProgressDisplay();
  const stop = new AbortController();
  const runs = await onInterrupt(
    () => stop.abort(),
    workForQueue(work, (text) => display.say(text), stop.signal),
  );
  return { json: { runs }, text: `Worked for ${counted(runs, 'run')}.` };
};
