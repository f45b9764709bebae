import type { ReplayOutcome } from '../../failures/replay.ts';
import { Problem } from '../../model/problem.ts';
import { plainText } from '../../report/plain-text.ts';
import { shellLine } from '../../report/shell-line.ts';
import { counted } from '../../report/wording.ts';
import { loadReplayFiles, Replayer, type ReplayFile } from '../../workbench/replay-files.ts';
import { onInterrupt } from '../on-interrupt.ts';
import type { ProgramOptions } from '../options.ts';
import { type Action, STATUS } from '../outcome.ts';
import { overridesOf } from '../with-project.ts';

function announce({ file, program, withheld }: ReplayFile): void {
  const variables = Object.entries(program.environment).map(([name, value]) => `${name}=${value}`);
  console.error(`Replaying ${plainText(file)}`);
  console.error(
    `  Starting in ${plainText(program.folder)}: ${shellLine([...variables, ...program.command])}`,
  );
  if (withheld.length === 0) return;
  console.error(
    plainText(`  The file asks for ${withheld.join(', ')}. It does not get that unless you add --trust.`),
  );
}

function resultOf(
  { file, program, withheld }: ReplayFile,
  { reproduced, summary, finding, blocked }: ReplayOutcome,
) {
  const failure = finding && { kind: finding.kind, message: finding.message, stack: finding.stack };
  return { file, command: program.command, reproduced, summary, failure, blocked, withheld };
}

async function replayAll(files: ReplayFile[], signal: AbortSignal) {
  const replayer = new Replayer();
  const results = [];
  try {
    for (const file of files) {
      announce(file);
      results.push(resultOf(file, await replayer.replay(file, signal)));
    }
    return results;
  } finally {
    await replayer.close();
  }
}

export const action: Action<Partial<ProgramOptions> & { trust?: boolean }> = async (invocation) => {
  const files = loadReplayFiles(invocation.operands, {
    ...overridesOf(invocation),
    trust: invocation.options.trust,
  });
  const stopper = new AbortController();
  const stop = () =>
    stopper.abort(new Problem('Stopped before the end.', 'Replay it again when you are ready.'));
  const replays = await onInterrupt(stop, replayAll(files, stopper.signal));

  const reproduced = replays.filter((replay) => replay.reproduced).length;
  // A step that could not be done, or another failure on the way, says nothing of the file's own bug.
  const undecided = replays.filter(
    (replay) => !replay.reproduced && (replay.blocked ?? replay.failure),
  ).length;
  const status =
    reproduced > 0 ? STATUS.failuresFound : undecided > 0 ? STATUS.couldNot : STATUS.nothingFailed;
  const [only] = replays;
  if (only && replays.length === 1)
    return { status, json: { ...only, replays }, text: plainText(only.summary) };
  const lines = replays.map(({ file, summary }) => `${plainText(file)}\n  ${plainText(summary)}`);
  const total = `${counted(replays.length, 'file')}: ${reproduced} reproduced, ${undecided} could not be replayed.`;
  return { status, json: { reproduced: reproduced > 0, replays }, text: [...lines, '', total].join('\n') };
};
