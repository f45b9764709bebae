import { setTimeout as delay } from 'node:timers/promises';
import { propertyOf } from '../../bugs/state-difference.ts';
import { connectApp, Unavailable, wayByName } from '../../checks/app.ts';
import type { TestApp, TestBody, TestOptions } from '../../checks/public-types.ts';
import { lingerFor } from '../../engine/replay.ts';
import { checkEvent } from '../../model/check.ts';
import type { Finding } from '../../model/finding.ts';
import type { PlannedStep, TestResult } from '../../model/test.ts';
import { UserError } from '../../model/user-error.ts';
import { LiveSession } from '../../workers/local/live-session.ts';
import type { Overrides } from '../views/job.ts';
import { testSettings } from './test-settings.ts';

const PATIENCE_MS = 5000;
const POLL_MS = 50;

/** The program crashed, hung or gave a wrong result during a written test. */
export class ProgramFailure extends Error {
  override readonly name = 'ProgramFailure';
  readonly finding: Finding;

  constructor(finding: Finding) {
    super(`${finding.message}\n${finding.stack}`.trim());
    // Runners print an error's fields, and a finding has whole screenshots.
    this.finding = finding;
    Object.defineProperty(this, 'finding', { enumerable: false });
  }
}

function appOn(session: LiveSession, { ways = {}, lingerMs = lingerFor(undefined) }: TestOptions) {
  let shown: NonNullable<TestResult['shown']> = {
    snapshot: { windows: [], widgets: [], events: [] },
    state: {},
  };
  let told = 0;

  function judge({ findings, checks = {} }: TestResult): void {
    const [finding] = findings.slice(told);
    told = findings.length;
    if (finding) throw new ProgramFailure(finding);
    const mistake = Object.values(checks).find(({ broken }) => broken !== undefined)?.broken;
    if (mistake !== undefined) throw new UserError(mistake, 'Mend the check.');
  }

  async function look(): Promise<void> {
    const result = await session.look();
    shown = result.shown ?? shown;
    judge(result);
  }

  async function perform(step: PlannedStep): Promise<void> {
    const result = await session.perform({ reach: ways[step.event] ?? wayByName(step.event), ...step });
    judge(result);
    await look();
    const [outcome = { detail: `Waited for ${step.event}, but the program had ended.` }] = result.outcomes;
    if (outcome !== 'done') throw new Unavailable(outcome.detail);
  }

  const app: TestApp = {
    ...connectApp({ snapshot: () => shown.snapshot, perform }),
    aspect: (widget, property) => propertyOf(shown.state, { widget, property }),
    check: (property, { event = checkEvent(property), value, choices } = {}) =>
      perform({ event, value, check: { property, choices, ways } }),
    async until(assertions, ms = PATIENCE_MS) {
      const deadline = Date.now() + ms;
      for (;;) {
        try {
          await assertions();
          return;
        } catch (error) {
          if (Date.now() >= deadline) throw error;
        }
        await delay(POLL_MS);
        await look();
      }
    },
    close: () =>
      session
        .linger(lingerMs)
        .then(judge)
        .finally(() => session.close()),
  };
  return { app, look };
}

async function start(options: TestOptions, overrides: Overrides) {
  const session = await LiveSession.open(testSettings(options, overrides), {});
  const { app, look } = appOn(session, options);
  await look().catch(async (error: unknown) => {
    await session.close();
    throw error;
  });
  return { app, session };
}

export async function launchApp(options: TestOptions): Promise<TestApp> {
  return (await start(options, {})).app;
}

/** Rejects with the first thing that goes wrong, and always ends the program. */
export async function runTest(
  options: TestOptions,
  body: TestBody,
  overrides: Overrides = {},
): Promise<void> {
  const { app, session } = await start(options, overrides);
  try {
    await body(app);
  } catch (error) {
    await session.close();
    throw error;
  }
  await app.close();
}
