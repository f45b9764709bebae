import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, it } from 'vitest';
import { UserError } from '../../src-main/model/user-error.ts';
import { WorkerLostError } from '../../src-main/model/worker-lost-error.ts';
import { connect } from '../../src-main/workers/remote/connect.ts';
import { queueAddress } from '../../src-main/workers/remote/queue-address.ts';
import { freePort, RedisServer } from '../support/redis-server.ts';
import { openCoordinator, openSimulatedWorker, SETTINGS } from '../support/simulated-queue.ts';
import { tempFolder } from '../support/temp-folder.ts';

const PATIENTLY = { timeout: 30_000, interval: 20 };
const EMPTY = {
  outcomes: [],
  performed: [],
  findings: [],
  suppressed: [],
  sightings: [],
  windows: [],
  hits: [],
};

const named = (event) => ({ steps: [{ event }] });
const resultOf = (log, more = {}) => ({
  ...EMPTY,
  ended: 'completed',
  log,
  inputs: 1,
  ms: 1,
  warm: true,
  ...more,
});
const echo =
  () =>
  async ({ steps }) =>
    delay(10, resultOf(steps[0].event));
const stuck = (seen) => () => async (test, signal) => {
  seen.push(test);
  await once(signal, 'abort');
  return resultOf('too late');
};

async function rig({ onTestFinished }, settings = SETTINGS) {
  const redis = await RedisServer.start();
  onTestFinished(() => redis.kill());
  const run = await openCoordinator(redis.url, settings);
  onTestFinished(run.close);
  async function hire(simulated) {
    const worker = await openSimulatedWorker(redis.url, simulated);
    onTestFinished(worker.close);
    return worker;
  }
  return { redis, hire, ...run };
}

describe.concurrent('a run on a queue', () => {
  it('gives each test its own result while workers join and leave and Redis loses all', async (context) => {
    const { expect } = context;
    const { redis, hire, pool, discovery, notices } = await rig(context);
    const names = Array.from({ length: 300 }, (_, index) => `event ${index}`);
    const results = Promise.all(names.map((name) => pool.run(named(name))));
    const counted = () => discovery.workers.reduce((sum, { tests }) => sum + tests, 0);

    const first = await hire({ name: 'first', begin: echo });
    await expect.poll(counted, PATIENTLY).toBeGreaterThan(10);
    await redis.kill();
    await redis.revive();
    await expect.poll(counted, PATIENTLY).toBeGreaterThan(60);
    await first.close();
    await hire({ name: 'second', slots: 3, begin: echo });

    expect((await results).map(({ log }) => log)).toEqual(names);
    expect(counted()).toBe(names.length);
    await expect
      .poll(() => discovery.workers.at(-1), PATIENTLY)
      .toMatchObject({ name: 'second', slots: 3, state: 'working' });
    expect(notices).toContainEqual(expect.stringContaining('is back'));
  });

  it('hands on the test of a worker that vanishes', async (context) => {
    const { hire, pool, discovery } = await rig(context);
    const seen = [];
    const doomed = await hire({ begin: stuck(seen) });
    const result = pool.run(named('once'));
    await context.expect.poll(() => seen.length, PATIENTLY).toBe(1);
    doomed.vanish();
    await hire({ begin: echo });
    context.expect((await result).log).toBe('once');
    await context.expect
      .poll(() => discovery.workers[0], PATIENTLY)
      .toMatchObject({ state: 'left', tests: 0 });
  });

  it('has a worker tell again what it told in a result that was dropped', async (context) => {
    const { hire, pool } = await rig(context);
    const stop = new AbortController();
    const begin = () => {
      const told = new Set();
      return async ({ steps: [{ event }] }) => {
        const log = told.has(event) ? 'nothing new' : event;
        told.add(event);
        if (event === 'dropped') stop.abort(new Error('Stopped'));
        return resultOf(log);
      };
    };
    await hire({ begin });
    const logOf = async (event, signal?) => (await pool.run(named(event), signal)).log;
    context.expect([await logOf('kept'), await logOf('kept')]).toEqual(['kept', 'nothing new']);
    await context.expect(logOf('dropped', stop.signal)).rejects.toThrow('Stopped');
    context.expect(await logOf('dropped')).toBe('dropped');
  });

  it('refuses another build, and goes on without a worker that fails or sends nonsense', async (context) => {
    const { expect } = context;
    const { hire, pool, discovery, notices } = await rig(context);
    const seen = [];
    await hire({ name: 'other', build: 'another build', begin: stuck(seen) });
    await hire({
      name: 'broken',
      begin: () => () => Promise.reject(new UserError('No display.', 'Mend it.')),
    });
    await hire({ name: 'garbled', begin: () => async () => resultOf('', { failureFrame: '"><b>' }) });
    await hire({ name: 'sound', begin: echo });
    await expect.poll(() => discovery.workers.length, PATIENTLY).toBe(4);

    async function statesAfterTests() {
      const results = await Promise.all(['a', 'b', 'c'].map((name) => pool.run(named(name))));
      logs.add(results.map(({ log }) => log).join());
      return Object.fromEntries(discovery.workers.map(({ name, state }) => [name, state]));
    }
    const logs = new Set();
    await expect
      .poll(statesAfterTests, PATIENTLY)
      .toEqual({ other: 'refused', broken: 'failed', garbled: 'failed', sound: 'working' });
    expect([...logs]).toEqual(['a,b,c']);
    expect(seen).toEqual([]);
    expect(notices).toContainEqual(expect.stringMatching(/broken.*No display/));
  });

  it('gives up only the test that loses a worker, unless the program no longer starts there', async (context) => {
    const { hire, pool } = await rig(context);
    let starts = true;
    const begin =
      () =>
      async ({ steps: [step] }) => {
        if (step?.event === 'wrecking') starts = false;
        if (step?.event === 'deadly' || !starts)
          throw Object.assign(new WorkerLostError('Lost.', 'Mend it.'), { step: 0 });
        return resultOf(step?.event ?? '');
      };
    await hire({ begin });
    const lost = await pool.run(named('deadly')).catch((error) => error);
    context.expect([lost instanceof WorkerLostError, lost.step]).toEqual([true, 0]);
    context.expect((await pool.run(named('next'))).log).toBe('next');
    await context.expect(pool.run(named('wrecking'))).rejects.toThrow('could not run a test');
  });

  it('stops the test of a run that no longer wants it', async (context) => {
    const { hire, pool } = await rig(context);
    const [seen, stop] = [[], new AbortController()];
    await hire({ begin: () => (test, signal) => (seen.length ? echo() : stuck(seen)())(test, signal) });
    const unwanted = pool.run(named('endless'), stop.signal);
    await context.expect.poll(() => seen.length, PATIENTLY).toBe(1);
    stop.abort(new Error('Stopped'));
    await context.expect(unwanted).rejects.toThrow('Stopped');
    context.expect((await pool.run(named('next'))).log).toBe('next');
  });

  it('leaves only keys that expire when the run and its worker are killed', async (context) => {
    const { expect } = context;
    const { redis, hire, pool, transport } = await rig(context);
    const admin = await connect(queueAddress(redis.url));
    context.onTestFinished(() => admin.disconnect());
    const seen = [];
    const worker = await hire({ slots: 2, begin: stuck(seen) });
    for (const name of ['a', 'b', 'c']) pool.run(named(name)).catch(() => undefined);
    await expect.poll(() => seen.length, PATIENTLY).toBe(2);
    const lasting = async () => {
      const keys = await admin.keys('*');
      const ttls = await Promise.all(keys.map((key) => admin.ttl(key)));
      return keys.filter((_, index) => ttls[index] === -1);
    };
    await expect.poll(lasting, PATIENTLY).toEqual([]);
    transport.close();
    worker.vanish();
    expect((await admin.keys('*')).length).toBeGreaterThan(3);
    expect(await lasting()).toEqual([]);
  });

  it('ends with the error of its last worker', async (context) => {
    const { hire, pool } = await rig(context);
    await hire({ begin: () => () => Promise.reject(new UserError('No display.', 'Mend it.')) });
    await context.expect(pool.run(named('a'))).rejects.toMatchObject({ remedy: 'Mend it.' });
  });

  it('needs only its own keys and channels, leaves none behind, and tells when Redis is full', async (context) => {
    const { expect } = context;
    const acl = ['--user', 'tester', 'on', '>secret', '~rummage:*', '&rummage:*', '+@all'];
    const redis = await RedisServer.start((port) => ['--port', port, ...acl]);
    context.onTestFinished(() => redis.kill());
    const admin = await connect(queueAddress(redis.url));
    context.onTestFinished(() => admin.disconnect());
    const url = redis.url.replace('//', '//tester:secret@');
    const [run, worker] = await Promise.all([
      openCoordinator(url),
      openSimulatedWorker(url, { begin: echo }),
    ]);

    await admin.config('SET', 'maxmemory', '1');
    const result = run.pool.run(named('a'));
    await expect.poll(() => run.notices, PATIENTLY).toContainEqual(expect.stringContaining('OOM'));
    await admin.config('SET', 'maxmemory', '0');
    expect((await result).log).toBe('a');

    await run.close();
    await expect.poll(() => worker.notices, PATIENTLY).toContain('The run has ended.');
    await worker.close();
    expect(await admin.keys('*')).toEqual([]);
  });

  it('passes no command to a worker', async (context) => {
    const program = { command: ['another-program'], grants: { unconfined: true } };
    const { hire, pool } = await rig(context, { ...SETTINGS, program });
    await hire({ begin: (settings) => async (test) => resultOf(JSON.stringify({ settings, test })) });
    const { log } = await pool.run({ ...named('a'), program });
    context.expect(JSON.parse(log)).toEqual({ settings: SETTINGS, test: named('a') });
  });
});

it.for(['', '/1'])('refuses Redis Cluster at once, with the database %j', async (database, context) => {
  const cluster = ['--cluster-enabled', 'yes', '--dir', tempFolder()];
  const clusterPort = String(await freePort());
  const redis = await RedisServer.start((port) => [
    '--port',
    port,
    '--cluster-port',
    clusterPort,
    ...cluster,
  ]);
  context.onTestFinished(() => redis.kill());
  await context.expect(connect(queueAddress(redis.url + database))).rejects.toMatchObject({
    remedy: context.expect.stringContaining('Redis Cluster is not supported'),
  });
});

it('connects with TLS and a password, and says what is wrong without giving the password away', async (context) => {
  const { expect } = context;
  const password = 'p@ss wörd/1';
  const folder = tempFolder();
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  const selfSigned = 'req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...selfSigned.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  const redis = await RedisServer.start((port) => [
    ...['--port', '0', '--tls-port', port, '--tls-auth-clients', 'no', '--requirepass', password],
    ...['--tls-key-file', key, '--tls-cert-file', certificate],
  ]);
  context.onTestFinished(() => redis.kill());
  const trusting = { RUMMAGE_QUEUE_CA: certificate };
  const attempt = async (credentials, environment) => {
    try {
      const client = await connect(
        queueAddress(`rediss://${credentials}127.0.0.1:${redis.port}/2`, environment),
      );
      return await client.ping().finally(() => client.disconnect());
    } catch (problem) {
      expect(problem).toBeInstanceOf(UserError);
      expect(problem.message + problem.remedy).not.toMatch(/wörd|mistyped/);
      return problem.remedy;
    }
  };
  const inUrl = `:${encodeURIComponent(password)}@`;

  expect(await attempt(inUrl, trusting)).toBe('PONG');
  expect(await attempt('', { ...trusting, RUMMAGE_QUEUE_PASSWORD: password })).toBe('PONG');
  expect(await attempt('', trusting)).toContain('Check the user and the password');
  expect(await attempt(':mistyped@', trusting)).toContain('Check the user and the password');
  expect(await attempt(':mistyped#@', trusting)).toContain('Write it as');
  expect(await attempt(inUrl, {})).toContain('RUMMAGE_QUEUE_CA');
  await redis.kill();
  expect(await attempt(inUrl, trusting)).toContain('is running there');
});
