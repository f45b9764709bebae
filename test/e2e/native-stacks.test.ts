// The stacks of programs in C and Python, and the identities that come from them.
import { afterAll, describe, expect, test } from 'vitest';
import { cameDuringInput, culpritOf } from '../../src-main/bugs/cause.ts';
import { identityOf, isSameBug } from '../../src-main/bugs/identity.ts';
import { replayVerdict } from '../../src-main/bugs/replay-verdict.ts';
import { cFixture } from '../support/c-fixture.ts';
import { workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

const HANG = { hangMs: 500 };

function runner(command, program = {}) {
  const workers = workersFor(command, { program: { toolkit: 'atspi', ...program } });
  afterAll(() => workers.close());
  return (events, options = {}) => workers.run({ steps: events.map((event) => ({ event })), ...options });
}

const identityIn = (result, build = 'first') => identityOf(result.findings[0], result, build);
const culpritIn = ({ findings }) => culpritOf(findings[0]);

describe('a C program with symbols', () => {
  const command = cFixture('native/ledger.c', 'debug', '-g');
  const run = runner(command);

  test('has a crash named by function and line, and known as the bug that was stored without a stack', async () => {
    const result = await run(['Pay']);
    expect(result.findings).toMatchObject([{ kind: 'exit', message: 'Killed by SIGSEGV' }]);
    expect(culpritIn(result)).toMatchObject({ name: 'pay', place: 'ledger.c:31' });
    expect(cameDuringInput(result.findings[0])).toBe(true);
    expect(result).toMatchObject({ notices: [], log: expect.stringContaining('no account is open') });

    const expected = { signature: 'exit Killed by SIGSEGV', message: 'Killed by SIGSEGV' };
    const storedAfter = (site) => isSameBug({ ...expected, site, build: '' }, identityIn(result), 'exit');
    expect(['after pay;', 'after jump;'].map(storedAfter)).toEqual([true, false]);
    expect(replayVerdict({ steps: [{ event: 'Pay' }], expected }, result).kind).toBe('reproduced');
  });

  test.each([
    ['Jump', 'exit SIGSEGV in jump'],
    ['Audit', 'exit SIGABRT in audit'],
    ['Recurse', 'exit SIGSEGV in compound'],
    ['Pay with handler', 'exit SIGSEGV in pay'],
    ['Spin', 'hang in spin'],
  ])('fails at %s as "%s"', async (event, signature) => {
    expect(identityIn(await run([event], event === 'Spin' ? HANG : {})).signature).toBe(signature);
  });

  test('has one critical from two callers as two findings', async () => {
    const { findings } = await run(['Warn', 'Warn', 'Warn again']);
    expect(findings.map((finding) => culpritOf(finding).name)).toEqual(['warn', 'warn_again']);
  });

  test('fails at the step that uses freed memory, and not when it behaves', async () => {
    const result = await run(['Behave', 'Deposit', 'Shut account', 'Deposit']);
    expect(result.findings).toMatchObject([{ after: 3, stack: expect.stringContaining('had been freed') }]);
    expect(culpritIn(result).name).toBe('deposit');
  });

  const runSanitized = runner(cFixture('native/ledger.c', 'sanitized', '-g', '-fsanitize=address'));

  test("keeps a sanitizer's own report", async () => {
    const result = await runSanitized(['Shut account', 'Deposit']);
    expect(identityIn(result).signature).toBe('exit heap-use-after-free in deposit');
  });

  const needsBus = ['sh', '-c', 'test -n "$DBUS_SESSION_BUS_ADDRESS" && exec "$0"', ...command];
  const runUndetected = runner(needsBus, { toolkit: undefined });

  test('is started again with a session bus if it ends at once without one', async () => {
    expect(culpritIn(await runUndetected(['Pay'])).name).toBe('pay');
  });

  const runUnprobed = runner(['env', '-u', 'LD_PRELOAD', ...command]);

  test('is tested without the probe too, and the result says what it lacks', async () => {
    expect((await runUnprobed([])).notices).toEqual([expect.stringContaining('did not load')]);
    expect((await runUnprobed(['Pay'])).findings).toMatchObject([
      { message: 'Killed by SIGSEGV', stack: '' },
    ]);
  });
});

describe('a stripped C program', () => {
  const run = runner(cFixture('native/ledger.c', 'stripped', '-s'));
  const runRebuilt = runner(cFixture('native/ledger.c', 'rebuilt', '-s', '-DREBUILT'));

  test('has its crashes told apart by offsets, and found again when those have moved', async () => {
    const results = [await run(['Pay']), await run(['Pay now']), await run(['Jump'])];
    const [pay, payNow, jump] = results.map((result) => identityIn(result));
    expect([payNow, jump].map((other) => isSameBug(pay, other, 'exit'))).toEqual([true, false]);
    expect(results[0].notices).toEqual([expect.stringContaining('-dbgsym')]);

    const moved = identityIn(await runRebuilt(['Pay']), 'second');
    expect(moved.site).not.toBe(pay.site);
    expect([pay, jump].map((known) => isSameBug(known, moved, 'exit'))).toEqual([true, false]);
  });
});

describe('a Python program', () => {
  const run = runner(pythonFixture('native/dialogs.py'));
  const runQt = runner(pythonFixture('native/slots.py'));

  test('has two crashes from one line and after one label as two bugs', async () => {
    const [print, erase] = [await run(['Print', 'Print/OK']), await run(['Erase', 'Erase/OK'])];
    expect([print, erase].map(culpritIn)).toMatchObject(Array(2).fill({ place: 'dialogs.py:10' }));
    expect(isSameBug(identityIn(print), identityIn(erase), 'exit')).toBe(false);
  });

  test('hangs in its handler, not in what runs the event loop', async () => {
    expect(identityIn(await run(['Wait'], HANG)).signature).toBe('hang in dialogs.py:wait');
  });

  test("has Python's frames under a critical and under PyQt's abort", async () => {
    const { findings } = await runQt(['Complain', 'Divide']);
    expect(findings.map((finding) => [finding.message, culpritOf(finding).name])).toEqual([
      ['Qt-CRITICAL **: no tray', 'slots.py:complain'],
      ['ZeroDivisionError: division by zero', 'slots.py:divide'],
    ]);
  });
});
