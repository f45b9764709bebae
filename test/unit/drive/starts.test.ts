import { describe, expect, test } from 'vitest';
import { SpareStart } from '../../../src-main/drive/spare-start.ts';
import { StartScreen } from '../../../src-main/drive/start-screen.ts';
import { NO_GRANTS } from '../../../src-main/model/program.ts';
import { emptyResult } from '../../../src-main/model/test.ts';
import { SparePolicy } from '../../../src-main/workers/local/spare-policy.ts';

/** Each letter is an event. */
function viewOf(letters, windows = 1) {
  return {
    events: new Map([...letters].map((id) => [id, { id, menus: [] }])),
    windowIds: new Map(Array.from({ length: windows }, (_, index) => [index, String(index)])),
  };
}

describe('the start screen', () => {
  function after(...starts) {
    const screen = new StartScreen();
    for (const letters of starts) screen.learn(viewOf(letters));
    return (letters, windows = 1) => screen.matches(viewOf(letters, windows));
  }

  test('must be met exactly, also after starts that differed by chance', () => {
    const matches = after('ab', 'a', 'a', 'ab', 'ab');
    expect(['ba', 'a', 'abc'].map((letters) => matches(letters))).toEqual([true, false, false]);
  });

  test('of a program that starts differently each time is the part that stays', () => {
    const matches = after('abx', 'aby', 'abz');
    expect([matches('abw'), matches('aw'), matches('abw', 2)]).toEqual([true, false, false]);
  });
});

describe('a spare that has waited', () => {
  async function taken(change, laterHits = []) {
    const observer = {
      ...{ view: viewOf('ab'), findings: [], unfinished: ['timer'] },
      target: { hits: async () => laterHits },
      look: async () => void Object.assign(observer, change),
    };
    const spare = new SpareStart({ observer, began: 0, hits: ['at the start'] });
    return spare.take(performance.now() + 1);
  }

  test('is as good as new if nothing has happened', async () => {
    expect(await taken({})).toMatchObject({ aged: false, hits: ['at the start'] });
  });

  test('confirms nothing if work has ended, code has run or a widget has changed', async () => {
    const spares = [taken({ unfinished: [] }), taken({}, ['later']), taken({ view: viewOf('ab') })];
    expect((await Promise.all(spares)).map(({ aged }) => aged)).toEqual([true, true, true]);
  });

  test('is not used if it has failed or offers other events', async () => {
    expect(await taken({ findings: [{}] })).toBeUndefined();
    expect(await taken({ view: viewOf('abc') })).toBeUndefined();
  });
});

test.each([
  [{}, true],
  [{ tests: 1 }, false],
  [{ mayRestart: true }, false],
  [{ mayRestart: true, findings: [{}] }, true],
  [{ ms: 100 }, false],
  [{ freeBytes: 2 ** 30 }, false],
  [{ grants: { writable: ['/data'] } }, false],
  [{ grants: { network: true } }, false],
  [{ grants: { unconfined: true } }, false],
  [{ grants: { visibleDesktop: true } }, false],
])('whether a spare is kept, given %j: %s', (given, isWanted) => {
  const { tests = 2, grants, mayRestart = false, findings = [], ms = 2000, freeBytes = Infinity } = given;
  const policy = new SparePolicy({ ...NO_GRANTS, ...grants });
  for (let done = 0; done < tests; done++)
    policy.hear({ result: { ...emptyResult(false), ms, findings }, mayRestart });
  expect(policy.wantsSpare(freeBytes)).toBe(isWanted);
});
