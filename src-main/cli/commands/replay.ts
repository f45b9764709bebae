import { defaultSettings } from '../../library/default-settings.ts';
import {
  loadReplayFiles,
  type ReplayedFile,
  type ReplayFile,
  replayFiles,
} from '../../library/replay-files.ts';
import { supplySecrets } from '../../library/replay-secrets.ts';
import { isTestFile } from '../../library/written-tests/export-test.ts';
import { runTestFiles } from '../../library/written-tests/test-files.ts';
import { placeholder, withoutSecrets } from '../../model/secrets.ts';
import { UserError } from '../../model/user-error.ts';
import { describeReplay } from '../../report/describe-replay.ts';
import { plainText } from '../../report/plain-text.ts';
import { shellLine } from '../../report/shell-line.ts';
import { counted } from '../../report/wording.ts';
import { askSecret } from '../ask-secret.ts';
import { onInterrupt } from '../on-interrupt.ts';
import type { ProgramOptions } from '../options.ts';
import { type Action, type Invocation, STATUS } from '../outcome.ts';
import { overridesOf } from '../with-project.ts';

type Options = Partial<ProgramOptions> & { trust?: boolean; design?: string };

function announce({ file, program, withheld }: ReplayFile): void {
  const { environment, variables: secrets = {} } = withoutSecrets({ program, setUp: [] }).program;
  const variables = [
    ...Object.entries(environment).map(([name, value]) => `${name}=${value}`),
    ...Object.entries(secrets).map(([name, variable]) => `${name}=${placeholder(variable)}`),
  ];
  console.error(`Replaying ${plainText(file)}`);
  console.error(
    `  Starting in ${plainText(program.folder)}: ${shellLine([...variables, ...program.command])}`,
  );
  if (withheld.length === 0) return;
  console.error(
    plainText(`  The file asks for ${withheld.join(', ')}. It does not get that unless you add --trust.`),
  );
}

function resultOf(replayed: ReplayedFile) {
  const { file, program, withheld, verdict, suppressed } = replayed;
  const finding = 'finding' in verdict ? verdict.finding : undefined;
  const explanations = finding ? [] : suppressed.map(({ suppression }) => suppression?.explanation);
  return {
    file,
    command: program.command,
    verdict: verdict.kind,
    reproduced: verdict.kind === 'reproduced',
    summary: [describeReplay(replayed, verdict), ...new Set(explanations)].join(' '),
    failure: finding && { kind: finding.kind, message: finding.message, stack: finding.stack },
    blocked: verdict.kind === 'blocked' ? { ...verdict.obstacle, step: verdict.step } : undefined,
    withheld,
  };
}

/** A suite runs to its end unless the tester gives it a budget. */
async function replayAll(files: ReplayFile[], invocation: Invocation<Options>) {
  const { budget, workers = defaultSettings().workers } = invocation.options;
  const stopper = new AbortController();
  const stop = (cause: string, remedy: string) => () => stopper.abort(new UserError(cause, remedy));
  const timeUp = stop('The budget ended before every file was replayed.', 'Give a larger budget.');
  if (budget !== undefined) setTimeout(timeUp, Math.max(1, budget - performance.now())).unref();
  const { signal } = stopper;
  async function replay() {
    const replayed = await replayFiles(files, { workers, signal, onStart: announce });
    const tested = await runTestFiles(
      invocation.operands.filter(isTestFile),
      overridesOf(invocation),
      signal,
    );
    return [
      ...replayed.map(resultOf),
      ...tested.map((test) => ({ ...test, reproduced: test.verdict === 'reproduced' })),
    ];
  }
  return onInterrupt(stop('Stopped before the end.', 'Replay it when you are ready.'), replay());
}

export const action: Action<Options> = async (invocation) => {
  const files = loadReplayFiles(
    invocation.operands.filter((file) => !isTestFile(file)),
    {
      ...overridesOf(invocation),
      trust: invocation.options.trust,
      design: invocation.options.design,
    },
  );
  const complete = await supplySecrets(files, { design: invocation.options.design, ask: askSecret });
  const replays = await replayAll(complete, invocation);

  const reproduced = replays.filter((replay) => replay.reproduced).length;
  // A step that could not be done, or another failure on the way, says nothing of the file's own bug.
  const undecided = replays.filter(
    ({ verdict }) => verdict === 'blocked' || verdict === 'other-failure',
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
