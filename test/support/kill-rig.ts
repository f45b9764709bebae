import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Store } from '../../db/store.ts';
import { descendantsOf, isLive, readProcessFile } from '../../src-main/desktop/process-table.ts';
import type { Random } from '../../src-main/model/random.ts';
import { doodleWith } from './planted-faults.ts';
import { processesIn } from './process-roles.ts';
import { RedisServer } from './redis-server.ts';
import { startRummage } from './rummage.ts';

export const VICTIMS = ['worker', 'display', 'program', 'coordinator', 'redis', 'machine'] as const;
export type Victim = (typeof VICTIMS)[number];

const POLL_MS = 25;
const LONGEST_GAP_MS = 800;
const LEFTOVER_PATIENCE_MS = 20_000;
/** The sample has its faults switched off and these events are always possible, so any infrastructure error shows. */
const EVENTS = ['Tools/Circle', 'Tools/Line', 'Ink/Blue', 'Ink/Black', 'Canvas/drag', 'View/Grid'];
const EXCLUDED = ['File/*', 'Help/*', 'Toolbar/*', 'Sheet/*', 'Image/*', 'Edit/*', 'Animation/*', 'close'];

/** One run of the sample, with a local worker and a `rummage worker`, whose processes can be killed. */
export class KillRig {
  readonly #folder: string;
  readonly #redis: RedisServer;
  readonly #store: Store;
  readonly #random: Random;
  /** Every process that was ever seen, with its command, as an id alone may be used again. */
  readonly #seen = new Map<number, string>();
  #coordinator;
  #machine;
  #finished: string[] = [];
  #lost = 0;

  private constructor(folder: string, redis: RedisServer, random: Random) {
    this.#folder = folder;
    this.#redis = redis;
    this.#random = random;
    this.#store = new Store(join(folder, 'store.db'));
    this.#machine = this.#startMachine();
    this.#coordinator = this.#startCoordinator();
  }

  static async start(folder: string, random: Random, length: number): Promise<KillRig> {
    const partitions = { main: { events: EVENTS, strength: 2, length } };
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, 'design.yaml'),
      JSON.stringify({ target: { command: doodleWith([]) }, exclude: EXCLUDED, partitions }),
    );
    return new KillRig(folder, await RedisServer.start(), random);
  }

  get #isOver(): boolean {
    return this.#coordinator.child.exitCode !== null || this.#store.runs.get(1)?.state === 'finished';
  }

  async awaitAnotherTest(): Promise<void> {
    const before = this.#look();
    while (!this.#isOver && this.#look() === before) await delay(POLL_MS);
  }

  /** Kills one process at a random moment. False if the run ended first. */
  async kill(victim: Victim): Promise<boolean> {
    await delay(this.#random.below(LONGEST_GAP_MS));
    for (; !this.#isOver; await delay(POLL_MS)) {
      this.#look();
      if (await this.#tryToKill(victim)) return true;
    }
    return false;
  }

  /** Lets the run end, and says what went wrong in it. */
  async finish() {
    while (!this.#isOver) await this.awaitAnotherTest();
    const { status, stderr } = await this.#coordinator.ended;
    const run = this.#store.runs.get(1);
    const { json } = await startRummage(this.#folder, ['report', '--json']).ended;
    const tests = this.#look();
    this.#machine.child.kill();
    await this.#machine.ended;
    const leftOver = () => [...this.#seen].filter(([id, command]) => isLive(id) && commandOf(id) === command);
    for (let ms = 0; leftOver().length > 0 && ms < LEFTOVER_PATIENCE_MS; ms += POLL_MS) await delay(POLL_MS);
    return {
      tests,
      faults: {
        unfinished: run?.state === 'finished' ? [] : [`Status ${status}: ${stderr}`],
        lost: this.#lost,
        uncoveredTuples: json.tuples?.feasible - json.tuples?.covered,
        countedTwice: json.tests - new Set(this.#finished).size,
        falseBugs: [...(json.failures ?? []), ...(json.setApart ?? [])].map(({ message }) => message),
        falselyInfeasible: json.infeasibleSteps,
        leftOver: leftOver().map(([, command]) => command),
      },
    };
  }

  async close(): Promise<void> {
    for (const { child } of [this.#coordinator, this.#machine]) child.kill('SIGKILL');
    await this.#redis.kill();
    this.#store.close();
  }

  async #tryToKill(victim: Victim): Promise<boolean> {
    if (victim === 'redis') {
      // A run that cannot reach its queue at the start says so and ends, as it should.
      if (!this.#parents.every((id) => processesIn('worker', [id]).length > 0)) return false;
      await this.#redis.kill();
      await delay(this.#random.below(LONGEST_GAP_MS));
      await this.#redis.revive();
    } else if (victim === 'coordinator') {
      this.#coordinator.child.kill('SIGKILL');
      await this.#coordinator.ended;
      if (!this.#isOver) this.#coordinator = this.#startCoordinator();
    } else if (victim === 'machine') {
      this.#machine.child.kill('SIGKILL');
      await this.#machine.ended;
      this.#machine = this.#startMachine();
    } else {
      const candidates = processesIn(victim, this.#parents);
      try {
        return candidates.length > 0 && process.kill(this.#random.pick(candidates), 'SIGKILL');
      } catch {
        // It ended by itself meanwhile.
        return false;
      }
    }
    return true;
  }

  get #parents(): number[] {
    const running = [this.#coordinator, this.#machine].filter(({ child }) => child.exitCode === null);
    return running.map(({ child }) => child.pid!);
  }

  /** Notes the processes and the stored tests, and returns how many tests there are. */
  #look(): number {
    for (const id of this.#parents.flatMap((parent) => descendantsOf(parent)))
      this.#seen.set(id, commandOf(id));
    const now = this.#store.tests.of(1).map(({ steps }) => JSON.stringify(steps));
    this.#lost += this.#finished.filter((test, index) => now[index] !== test).length;
    this.#finished = now;
    return now.length;
  }

  #startCoordinator() {
    const begin = this.#store.runs.get(1)
      ? ['--resume']
      : ['design.yaml', '--strategy', 'arrays', '--budget', '1h'];
    return startRummage(this.#folder, ['test', ...begin, '--workers', '1', '--queue', this.#redis.url]);
  }

  #startMachine() {
    return startRummage(this.#folder, [
      'worker',
      'design.yaml',
      '--workers',
      '1',
      '--queue',
      this.#redis.url,
    ]);
  }
}

function commandOf(id: number): string {
  return readProcessFile(id, 'cmdline');
}

export const NO_FAULTS = {
  unfinished: [],
  lost: 0,
  uncoveredTuples: 0,
  countedTwice: 0,
  falseBugs: [],
  falselyInfeasible: 0,
  leftOver: [],
};
