import { afterAll, expect, test } from 'vitest';
import { workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

const notes = workersFor(pythonFixture('sight/notes.py', '+40+60'));
afterAll(() => notes.close());

const stepsOf = (...events: string[]) => events.map((event) => ({ event }));
const DIVIDE = stepsOf('Tools', 'Tools/Divide');

test('a program that shows no widgets is tested by sight: its fields, check boxes, menus, dialogs and hangs', async () => {
  const steps = [
    { event: 'Author/type', value: 'Ada' },
    ...stepsOf('Shared', 'File', 'File/Save', 'File', 'File/Export', 'File/Export/Plain text'),
    ...stepsOf('Tools', 'Tools/Erase', 'Erase/Proceed', 'File', 'File/Print', 'Freeze'),
  ];
  const { outcomes, notices, findings, log } = await notes.run({ steps, hangMs: 3000 });
  expect(notes.toolkit).toBe('sight');
  expect(notices?.join()).toContain('by sight');
  expect(outcomes.filter((outcome) => outcome !== 'done')).toMatchObject([{ reason: 'disabled' }]);
  expect(findings).toMatchObject([{ kind: 'hang' }]);
  expect(log.trim().split('\n')).toEqual(['toggled', 'saved Ada', 'exported', 'erased']);
});

test('a failure found by sight replays with the window elsewhere', async () => {
  const elsewhere = workersFor(pythonFixture('sight/notes.py', '+611+437'), {
    program: { toolkit: 'sight' },
  });
  try {
    for (const executor of [notes, elsewhere]) {
      const { findings } = await executor.run({ steps: DIVIDE, strict: true });
      expect(findings).toMatchObject([{ errorType: 'ZeroDivisionError', after: 1 }]);
    }
  } finally {
    await elsewhere.close();
  }
});
