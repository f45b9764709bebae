import { wayByName } from '../checks/app.ts';
import { CheckThread } from '../checks/check-thread.ts';
import type { ChoiceSource } from '../checks/choices.ts';
import type { CheckInfo, CheckOutcome, CheckVerdict } from '../checks/protocol.ts';
import { checkEvent, type CheckTally, isBuiltIn, type Weaving } from '../model/check.ts';
import type { Step } from '../model/event.ts';
import type { TestFinding } from '../model/test.ts';
import { UserError } from '../model/user-error.ts';
import type { RunningTest } from './running-test.ts';

/** How long an invariant may lag behind a step, as a label that a timer brings up to date does. */
const LAG_MS = { usual: 200, strict: 1500 };

type Ways = Weaving['ways'];
type Violated = Extract<CheckVerdict, { kind: 'violated' }>;

function findingOf(name: string, { message, place, expected, actual }: Violated, after: number): TestFinding {
  const gist = expected && actual ? `expected ${expected}, but got ${actual}` : message.split('\n', 1).join();
  return {
    kind: 'property',
    origin: 'property',
    property: name,
    message: `${name}: ${gist}`,
    stack: `${message}\n\nin ${name} (${place})`,
    violation: { subject: '', expected, actual },
    after,
  };
}

/** The checks in the tester's file, for one worker. */
export class TestersChecks {
  readonly #path: string;
  readonly #broken = new Map<string, string>();
  #thread: CheckThread;
  #tallies = new Map<string, CheckTally>();

  private constructor(path: string, thread: CheckThread) {
    this.#path = path;
    this.#thread = thread;
  }

  static async open(path: string): Promise<TestersChecks> {
    const thread = await CheckThread.open(path);
    const namesake = thread.checks.find(({ name }) => isBuiltIn(name));
    if (!namesake) return new TestersChecks(path, thread);
    thread.close();
    throw new UserError(`${namesake.place}: "${namesake.name}" is a built-in property.`, 'Rename the check.');
  }

  ofKind(kind: CheckInfo['kind']): CheckInfo[] {
    return this.#thread.checks.filter((check) => check.kind === kind && !this.#broken.has(check.name));
  }

  /** What has come of every check since the last call. */
  takeTallies(): Record<string, CheckTally> {
    const tallies = this.#thread.checks.map((check) => [check.name, this.#tallyOf(check)] as const);
    this.#tallies = new Map();
    return Object.fromEntries(tallies);
  }

  /** False if the invariant is violated, which is then reported. */
  async holds(check: CheckInfo, test: RunningTest): Promise<boolean> {
    const deadline = Date.now() + (test.strict ? LAG_MS.strict : LAG_MS.usual);
    for (;;) {
      const seen = test.snapshot();
      const { verdict } = await this.#run(check, [], test, () => []);
      if (verdict.kind !== 'violated') return true;
      if (await test.waitFor(() => test.snapshot() !== seen && Date.now() < deadline, deadline - Date.now()))
        continue;
      test.report(findingOf(check.name, verdict, test.lastStep()));
      return false;
    }
  }

  /** Tries a property, and reports a violation with the step that tries it again. */
  async try(check: CheckInfo, source: ChoiceSource, test: RunningTest, known: Ways): Promise<CheckVerdict> {
    const { name: property } = check;
    const from = test.lastStep() + 1;
    const ways: Ways = {};
    const wayTo = (event: string) => (known[event] ? (ways[event] = known[event]) : wayByName(event));
    const { verdict, choices } = await this.#run(check, source, test, wayTo);
    if (verdict.kind === 'violated') {
      const step = { event: checkEvent(property), check: { property, choices, ways } };
      test.report({ ...findingOf(property, verdict, test.lastStep()), trial: { from, step } });
    }
    return verdict;
  }

  close(): void {
    this.#thread.close();
  }

  #tallyOf({ name, place }: CheckInfo): CheckTally {
    const tally = this.#tallies.get(name) ?? { tried: 0, place, asked: {} };
    this.#tallies.set(name, tally);
    return Object.assign(tally, { broken: this.#broken.get(name) });
  }

  async #run(
    check: CheckInfo,
    source: ChoiceSource,
    test: RunningTest,
    wayTo: (event: string) => Step[],
  ): Promise<CheckOutcome> {
    if (this.#thread.hasEnded) this.#thread = await CheckThread.open(this.#path);
    const outcome = await this.#thread.run(check, source, {
      snapshot: () => ({ ...test.snapshot(), pixels: test.pixels() }),
      async perform(step) {
        const done = await test.perform({ ...step, reach: wayTo(step.event) }, true);
        return done === 'done' ? undefined : done.detail;
      },
    });
    const { verdict, asked } = outcome;
    const tally = this.#tallyOf(check);
    for (const [name, each] of Object.entries(asked)) if (!tally.asked[name]?.found) tally.asked[name] = each;
    if (verdict.kind === 'broken') this.#broken.set(check.name, verdict.mistake);
    else if (verdict.kind === 'passed-over') tally.obstacle = verdict.obstacle;
    else tally.tried++;
    return outcome;
  }
}
