import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import type { TestCase, TestResult } from '../../src-main/model/test.ts';
import { Post } from '../../src-main/workers/remote/post.ts';
import { queueAddress } from '../../src-main/workers/remote/queue-address.ts';
import { Roster } from '../../src-main/workers/remote/roster.ts';
import { SlotPool } from '../../src-main/workers/slot-pool.ts';
import { serveQueue } from '../../src-main/workers/remote/serve-queue.ts';

const BUILD = 'the build';
export const TERMS = { setUp: [], oracles: DEFAULT_ORACLES, coverage: false };

/** The run's side of a real queue, with no workers of its own. */
export async function openCoordinator(url: string, terms = TERMS) {
  const notices: string[] = [];
  const notify = (text: string) => void notices.push(text);
  const post = await Post.open(queueAddress(url), notify);
  const pool = new SlotPool();
  const roster = new Roster(post, pool, { build: BUILD, terms }, notify);
  await roster.open();
  async function close() {
    pool.close();
    roster.close();
    await post.close();
  }
  return { pool, roster, notices, close };
}

interface Simulated {
  name?: string;
  seats?: number;
  build?: string;
  /** Called for each seat, and again whenever the seat has to forget what it has told. */
  begin(terms: object): (test: TestCase, signal?: AbortSignal) => Promise<TestResult>;
}

/** A worker on a real queue, with a function in place of the program. */
export async function openSimulatedWorker(url: string, simulated: Simulated) {
  const { name = 'simulated', seats = 1, build = BUILD, begin } = simulated;
  const notices: string[] = [];
  const notify = (text: string) => void notices.push(text);
  const post = await Post.open(queueAddress(url), notify);
  const stop = new AbortController();
  function openTester(terms: object) {
    let run = begin(terms);
    return {
      run: (test: TestCase, signal?: AbortSignal) => run(test, signal),
      forgetDiscoveries: () => void (run = begin(terms)),
      close: async () => undefined,
    };
  }
  const served = serveQueue(post, { name, seats, build: async () => build, openTester }, notify, stop.signal);
  async function close() {
    stop.abort();
    await served;
    await post.close();
  }
  /** Cuts it off without a goodbye. */
  const vanish = () => post.close();
  return { notices, close, vanish };
}
