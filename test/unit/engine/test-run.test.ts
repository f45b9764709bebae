import { describe, expect, it, onTestFinished } from 'vitest';
import { SimulatedProject } from '../../support/simulated-project.ts';
import { tempFolder } from '../../support/temp-folder.ts';

function openProject(design = {}) {
  const project = new SimulatedProject(tempFolder());
  onTestFinished(() => project.library.close());
  project.design(design);
  return project;
}

const statuses = ({ bugs }) =>
  Object.fromEntries(bugs.map(({ message, status }) => [message.slice(7), status]));
const clicked = ({ heard }) => heard.flatMap(({ result }) => result.performed.map(({ event }) => event));
const reasons = ({ verdict }) => verdict.gaps.map(({ reason }) => reason);

describe('a first run', () => {
  it('passes a program without faults, and says what it reached', async () => {
    const run = await openProject({ exclude: ['Poison'] }).run([]);
    expect(run.verdict).toEqual({ kind: 'passed', gaps: [] });
    expect(run.reach).toMatchObject({
      found: 10,
      operated: 9,
      untested: [{ event: 'Poison', reason: 'excluded' }],
      quits: ['Quit'],
    });
  });

  it('gives each fault once, minimal and confirmed, soon after the budget', async () => {
    const run = await openProject().run(['Throw', 'Deep', 'Crash']);
    expect(run.verdict.kind).toBe('failed');
    expect(run.bugs.map(({ length }) => length)).toEqual([1, 1, 3]);
    expect(run.bugs).toMatchObject(
      Array(3).fill({ status: 'new', minimal: true, tries: 3, reproductions: 3 }),
    );
    expect(run.endedAt).toBeLessThan(40_000);
  });

  it('sets apart what has evidence against it, with the true reason', async () => {
    const run = await openProject().run(['Slow', 'Network', 'Stale'], { budgetMs: 120_000 });
    expect(run.setApart.map(({ reason }) => reason).sort()).toEqual([
      'reused-process',
      'sandbox',
      'slow-work',
    ]);
    expect([run.bugs, run.verdict.kind]).toEqual([[], 'passed']);
  });

  it('has no verdict when nothing was tested', async () => {
    const run = await openProject({ exclude: ['*'] }).run(['Throw']);
    expect([run.verdict.kind, reasons(run)]).toEqual(['inconclusive', ['nothing-tested']]);
  });

  it('has no verdict below the reach that the design asks for', async () => {
    const project = openProject({ 'minimum-reach': '100%', exclude: ['Poison'] });
    expect(reasons(await project.run([], { budgetMs: 1000, workers: 1 }))).toEqual(['low-reach']);
    expect((await project.run([])).verdict.kind).toBe('passed');
  });

  it('quarantines an event that costs a worker, and goes on', async () => {
    const project = openProject();
    const run = await project.run(['Poison']);
    expect([run.state, run.verdict.kind, reasons(run)]).toEqual([
      'finished',
      'inconclusive',
      ['lost-worker'],
    ]);
    expect(run.verdict.gaps[0].explanation).toContain('Click Poison');
    expect(run.reach.operated).toBe(9);
  });

  it('stops before an event that an exclusion nearly names', async () => {
    const project = openProject({ exclude: ['Thrwo'] });
    await expect(project.run(['Throw'])).rejects.toThrow(/"Thrwo" matches no event/);
    expect(clicked(project)).not.toContain('Throw');
  });
});

describe('a hang', () => {
  it('is confirmed even if it begins just before the budget ends', async () => {
    const run = await openProject().run(['Hang'], { startsHanging: 20_000, strategy: 'monkey' });
    expect(run.bugs).toMatchObject([{ kind: 'hang', status: 'new', length: 1, reproductions: 1 }]);
    expect(run.endedAt).toBeLessThan(60_000);
  });

  it('leaves no verdict if there is no time to tell it from slow work', async () => {
    const run = await openProject({ oracles: { 'hang-timeout': '40s' } }).run(['Hang']);
    expect([run.verdict.kind, statuses(run), reasons(run)]).toMatchObject([
      'inconclusive',
      { Hang: 'suspected' },
      expect.arrayContaining(['unsettled']),
    ]);
  });

  it('is not lost to a long pause at any moment', async () => {
    for (let at = 5000; at < 50_000; at += 7000) {
      const meanwhile = ({ clock, pause }) => {
        clock.after(at, () => pause.pause());
        clock.after(at + 100_000, () => pause.resume());
      };
      const run = await openProject().run(['Hang'], { meanwhile });
      expect(run.bugs).toMatchObject([{ kind: 'hang', status: 'new', reproductions: 1 }]);
    }
  });
});

describe('a later run', () => {
  async function afterFinding() {
    const project = openProject();
    await project.run(['Throw'], { budgetMs: 10_000 });
    return project;
  }

  it('follows a bug through known, fixed and back', async () => {
    const project = await afterFinding();
    for (const [faults, status] of [
      [['Throw'], 'known'],
      [[], 'fixed'],
      [['Throw'], 'back'],
    ]) {
      expect(statuses(await project.run(faults, { budgetMs: 10_000 }))).toEqual({ Throw: status });
    }
  });

  it('calls nothing fixed while the program is the same', async () => {
    const run = await (await afterFinding()).run([], { build: 'Throw' });
    expect([run.bugs, run.notRetried]).toMatchObject([[], [{ reason: 'same-build' }]]);
    expect([run.verdict.kind, reasons(run)]).toEqual(['inconclusive', ['not-retried']]);
  });

  it('does not perform an excluded event to retry a bug', async () => {
    const project = await afterFinding();
    project.design({ exclude: ['Throw'] });
    const run = await project.run(['Throw']);
    expect([run.verdict.kind, run.bugs, run.notRetried]).toMatchObject([
      'passed',
      [],
      [{ reason: 'excluded' }],
    ]);
    expect(clicked(project)).not.toContain('Throw');
  });

  it('calls a bug that a pattern now matches ignored, not fixed, until the pattern goes', async () => {
    const project = await afterFinding();
    project.design({ oracles: { ignore: ['Throw'] } });
    const run = await project.run(['Throw']);
    expect([run.verdict.kind, statuses(run)]).toEqual(['passed', { Throw: 'ignored' }]);
    project.design({});
    expect(statuses(await project.run(['Throw']))).toEqual({ Throw: 'known' });
  });
});
