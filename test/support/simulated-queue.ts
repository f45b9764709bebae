import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import type { TestCase, TestResult } from '../../src-main/model/test.ts';
import { RedisTransport } from '../../src-main/workers/remote/transport.ts';
import { queueAddress } from '../../src-main/workers/remote/queue-address.ts';
import { Discovery } from '../../src-main/workers/remote/discovery.ts';
import { SlotPool } from '../../src-main/workers/pool/slot-pool.ts';
import { serveQueue } from '../../src-main/workers/remote/serve-queue.ts';

const BUILD = 'the build';
export const SETTINGS = { setUp: [], oracles: DEFAULT_ORACLES, coverage: false };

/** The run's side of a real queue, with no workers of its own. */
export async function openCoordinator(url: string, settings = SETTINGS) {
  const notices: string[] = [];
  const notify = (text: string) => void notices.push(text);
  const transport = await RedisTransport.open(queueAddress(url), notify);
  const pool = new SlotPool();
  const discovery = new Discovery(transport, pool, { build: BUILD, settings }, notify);
  await discovery.open();
  async function close() {
    pool.close();
    await discovery.close();
    transport.close();
  }
  return { pool, discovery, notices, close, transport };
}

interface Simulated {
  name?: string;
  slots?: number;
  build?: string;
  /** Called for each run, and again whenever the machine has to forget what it has told. */
  begin(settings: object): (test: TestCase, signal?: AbortSignal) => Promise<TestResult>;
}

/** A worker on a real queue, with a function in place of the program. */
export async function openSimulatedWorker(url: string, simulated: Simulated) {
  const { name = 'simulated', slots = 1, build = BUILD, begin } = simulated;
  const notices: string[] = [];
  const notify = (text: string) => void notices.push(text);
  const transport = await RedisTransport.open(queueAddress(url), notify);
  const stop = new AbortController();
  function openExecutor(settings: object) {
    let run = begin(settings);
    return {
      capacity: slots,
      run: (test: TestCase, signal?: AbortSignal) => run(test, signal),
      forgetDiscoveries: () => void (run = begin(settings)),
      close: async () => undefined,
    };
  }
  const served = serveQueue(
    transport,
    { name, slots, build: async () => build, openExecutor },
    notify,
    stop.signal,
  );
  async function close() {
    stop.abort();
    await served;
    transport.close();
  }
  /** Cuts it off without a goodbye. */
  const vanish = () => transport.close();
  return { notices, close, vanish };
}
