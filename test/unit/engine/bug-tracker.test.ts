import { expect, it } from 'vitest';
import { dispositionAfter } from '../../../src-main/bugs/disposition.ts';
import { Investigator } from '../../../src-main/engine/investigator.ts';
import { DEFAULT_ORACLES } from '../../../src-main/model/finding.ts';
import { addRun, failureOf, thrownIn, trackerOf } from '../../support/stored-run.ts';
import { openLibrary } from '../library/open-library.ts';

const CONFIRMED = { minimal: true, tries: 3, reproductions: 3 };
const lettersOf = (steps) => steps.map(({ event }) => event).join('');

function withConfirmedBug() {
  const library = openLibrary();
  const tracker = trackerOf(library.store, library.id);
  const bug = tracker.record(failureOf(thrownIn('paste'), 'xaybp'));
  tracker.update(bug.id, { ...failureOf(thrownIn('paste'), 'ap', false), ...CONFIRMED });
  return { ...library, bugId: bug.id, nextRun: () => trackerOf(library.store, library.id) };
}

it('stores one bug for each cause at once, with its shortest failure so far', () => {
  const { bugs, store, id } = openLibrary();
  const tracker = trackerOf(store, id);
  for (const letters of ['abcp', 'ap', 'abp']) tracker.record(failureOf(thrownIn('paste'), letters));
  tracker.record(failureOf(thrownIn('paste', 99), 'xyz'));
  expect(bugs.list(id)).toMatchObject([{ status: 'new', length: 2, tries: 0 }, { length: 3 }]);
  const { steps, original } = bugs.detail(bugs.list(id)[0].id);
  expect([lettersOf(steps), lettersOf(original)]).toEqual(['ap', 'abcp']);
});

it('takes a bug through new, known, fixed and back, though its line moves', () => {
  const { bugs, runs, id, bugId, nextRun } = withConfirmedBug();
  nextRun().record(failureOf(thrownIn('paste', 20), 'ap'), bugId);
  nextRun().markFixed(bugId);
  nextRun().record(failureOf(thrownIn('paste', 30, 'reworded'), 'ap'), bugId);
  expect(runs.list(id).map((run) => runs.detail(run.id).bugs[0].status)).toEqual([
    'back',
    'fixed',
    'known',
    'new',
  ]);
  expect(bugs.list(id)).toHaveLength(1);
  expect(bugs.detail(bugId).finding.stack).toContain('Sheet.java:30');
});

it('does not shrink again a bug whose own steps still show it', () => {
  const { bugId, nextRun } = withConfirmedBug();
  const tracker = nextRun();
  tracker.record(failureOf(thrownIn('paste'), 'ap'), bugId);
  tracker.record(failureOf(thrownIn('paste'), 'zzap'));
  expect(tracker.pending.size).toBe(0);
});

it('keeps confirmed steps until another route to the bug is confirmed', () => {
  const { bugs, bugId, nextRun } = withConfirmedBug();
  const tracker = nextRun();
  tracker.distrustSteps(bugId);
  tracker.record(failureOf(thrownIn('paste'), 'zzbp'));
  expect(lettersOf(bugs.detail(bugId).steps)).toBe('ap');
  tracker.update(bugId, { ...failureOf(thrownIn('paste'), 'bp', false), ...CONFIRMED });
  expect(lettersOf(bugs.detail(bugId).steps)).toBe('bp');
});

it('keeps a note that is written while a run has the bug in hand', () => {
  const { bugs, bugId, nextRun } = withConfirmedBug();
  const tracker = nextRun();
  tracker.record(failureOf(thrownIn('paste'), 'zzbp'));
  bugs.triage(bugId, { note: 'Filed', ignored: true });
  tracker.update(bugId, { ...failureOf(thrownIn('paste'), 'bp', false), ...CONFIRMED });
  expect(bugs.detail(bugId)).toMatchObject({ note: 'Filed', ignored: true });
});

it('never makes steps that still work longer', () => {
  const { bugs, bugId, nextRun } = withConfirmedBug();
  const tracker = nextRun();
  tracker.record(failureOf(thrownIn('paste'), 'zzbp'));
  tracker.update(bugId, { ...failureOf(thrownIn('paste'), 'zbp', false), ...CONFIRMED });
  expect(lettersOf(bugs.detail(bugId).steps)).toBe('ap');
});

it.each(['build 1', 'build 2'])(
  'does not take another fault of its method for an ignored bug, on %s',
  (build) => {
    const { bugs, store, id, bugId } = withConfirmedBug();
    bugs.triage(bugId, { ignored: true });
    trackerOf(store, id, addRun(store, id).id, build).record(
      failureOf(thrownIn('paste', 11, 'another'), 'q'),
    );
    expect(bugs.list(id)).toMatchObject([{ status: 'new', ignored: false }, { id: bugId }]);
  },
);

it('sets apart what only a reused process shows, until a new process shows it', () => {
  const { bugs, runs, store, id } = openLibrary();
  const tracker = trackerOf(store, id);
  const counts = () => [bugs.list(id).length, runs.detail(1).setApart.length];
  const failure = failureOf(thrownIn('paste'), 'ap');
  const disposition = dispositionAfter(failure, { tries: 4, passes: 4, reproductions: 0, onlyWarm: true });
  tracker.conclude(tracker.record(failure).id, failure, disposition);
  tracker.record(failure);
  expect(counts()).toEqual([0, 1]);
  tracker.record(failureOf(thrownIn('paste'), 'abp', false));
  expect(counts()).toEqual([1, 0]);
});

it('sets apart slow work for the rest of the run, also if a stopped run left it suspected', () => {
  const { bugs, runs, store, id } = openLibrary();
  const failure = failureOf({ kind: 'hang', origin: 'frozen', message: 'Frozen', stack: '' }, 's', false);
  trackerOf(store, id).record(failure);
  const tracker = trackerOf(store, id);
  const disposition = dispositionAfter(failure, { tries: 1, passes: 1, reproductions: 0, slowMs: 12_000 });
  tracker.conclude(tracker.record(failure).id, failure, disposition);
  tracker.record(failure);
  expect([bugs.list(id), runs.detail(2).setApart]).toMatchObject([[], [{ reason: 'slow-work' }]]);
});

it('does not take a deadlock for the slow work that was seen in the same place', () => {
  const { bugs, store, id } = openLibrary();
  const tracker = trackerOf(store, id);
  const hang = { kind: 'hang', origin: 'frozen', message: 'Frozen', stack: '' };
  const slow = failureOf(hang, 's', false);
  const disposition = dispositionAfter(slow, { tries: 1, passes: 1, reproductions: 0, slowMs: 12_000 });
  tracker.conclude(tracker.record(slow).id, slow, disposition);
  tracker.record(failureOf({ ...hang, deadlocked: true }, 's', false));
  expect(bugs.list(id)).toMatchObject([{ status: 'new' }]);
});

it('keeps an exception, but no violation of a built-in property, that there was no time to try again', async () => {
  const { bugs, runs, store, id } = openLibrary();
  const tracker = trackerOf(store, id);
  const violation = { kind: 'property', origin: 'property', property: 'undo', message: 'Lost', stack: '' };
  tracker.record(failureOf({ ...violation, violation: { subject: 'Text' } }, 'u'));
  tracker.record(failureOf(thrownIn('paste'), 'p'));
  const run = {
    dispatcher: { drain: (source) => source() },
    schedule: { cutOff: AbortSignal.abort() },
    signal: new AbortController().signal,
    settings: { oracles: DEFAULT_ORACLES },
    tests: { starts: { usualMs: 0, coldMs: 0 } },
  };
  await new Investigator(run, tracker).finish();
  expect(bugs.list(id)).toMatchObject([{ kind: 'exception' }]);
  expect(runs.detail(1).setApart).toMatchObject([{ reason: 'not-repeated' }]);
});

it('merges two late exits that shrinking traces to one step', () => {
  const { bugs, store, id } = openLibrary();
  const tracker = trackerOf(store, id);
  const exit = { kind: 'exit', origin: 'process', message: 'Exited with status 3', stack: '' };
  const found = ['qa', 'qb'].map((letters) => tracker.record(failureOf(exit, letters)));
  expect(bugs.list(id)).toHaveLength(2);
  for (const bug of found) tracker.update(bug.id, { ...failureOf(exit, 'q', false), ...CONFIRMED });
  expect(bugs.list(id)).toMatchObject([{ length: 1 }]);
});

it('gives two runs at once the same bug', () => {
  const { bugs, store, id } = openLibrary();
  for (const tracker of [trackerOf(store, id), trackerOf(store, id)])
    tracker.record(failureOf(thrownIn('paste'), 'ap'));
  expect(bugs.list(id)).toHaveLength(1);
});
