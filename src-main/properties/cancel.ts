import { isPossible, type ShownEvent } from '../model/snapshot.ts';
import { type Attempt, type BuiltIn, need } from './attempt.ts';
import { changedSince } from './document.ts';

const FIELDS = new Set(['check-box', 'radio', 'text-field', 'spinner', 'slider']);
/** These only narrow down or unfold what the dialog shows, and may well be remembered. */
const AIDS = /search|filter|find|details|advanced|more|preview|again/i;
/** The Cancel of such a dialog promises to keep nothing. That of a Find dialog does not. */
const SETTINGS = /preferences|options|settings|properties|einstellungen/i;
const MOST_COMPARED = 2;

function fieldsOf(attempt: Attempt, dialog: string): ShownEvent[] {
  return attempt.screen.events.filter((event) => {
    const { widget, gesture, window } = event;
    if (!widget || window !== dialog || !isPossible(event) || AIDS.test(widget.name)) return false;
    const usual = widget.role === 'text-field' ? 'type' : widget.checked === undefined ? 'slide' : 'click';
    return FIELDS.has(widget.role) && gesture === usual && !(widget.role === 'radio' && widget.checked);
  });
}

function valueOf(attempt: Attempt, { id }: ShownEvent): string {
  const widget = attempt.event(id)?.widget;
  need(widget, `${id} is gone.`);
  return widget.checked === undefined ? (widget.value ?? '') : widget.checked ? 'on' : 'off';
}

/** Changes a field and cancels its dialog. Gives what the field held before and after the change. */
async function changeAndCancel(attempt: Attempt, field: ShownEvent): Promise<[string, string]> {
  const cancel = attempt.find('cancel', field.window);
  const before = valueOf(attempt, field);
  const typed = /^\d*$/.test(before) ? String(Number(before) + 1) : before === 'a' ? 'b' : 'a';
  need(cancel, 'The window has no Cancel.');
  await attempt.do(field, field.gesture === 'type' ? typed : undefined);
  const changed = valueOf(attempt, field);
  await attempt.close(field.window, cancel);
  need(changed !== before, `${field.id} did not change.`);
  return [before, changed];
}

/** Whether the dialog, which is open, forgets a change to another of its fields. */
async function forgetsAnother(attempt: Attempt, field: ShownEvent): Promise<boolean> {
  const others = fieldsOf(attempt, field.window).filter(
    ({ id, widget }) => id !== field.id && (widget?.role !== 'radio' || field.widget?.role !== 'radio'),
  );
  for (const other of others.slice(0, MOST_COMPARED)) {
    const [before] = await changeAndCancel(attempt, other);
    await attempt.doStep();
    if (valueOf(attempt, other) === before) return true;
  }
  return false;
}

/** Changes in a dialog, then Cancel, change nothing, in the dialog's next showing too. */
export const cancel: BuiltIn = {
  names: ['cancel'],
  on: 'added-step',
  share: 0.03,
  suits: (_, { recognise, shows = [] }) =>
    shows.some((id) => recognise('cancel', id)) && !shows.some((id) => id.endsWith('/choose file')),

  async check(attempt) {
    const { window } = attempt.subject;
    const start = attempt.moment(window);
    const dialog = await attempt.opening(() => attempt.doStep());
    attempt.needUnviolated('cancel', dialog);
    const { title = '', stock } = attempt.screen.windows.find(({ id }) => id === dialog) ?? {};
    const fields = stock ? [] : fieldsOf(attempt, dialog);
    need(fields.length > 0, `${dialog} has no field to change.`);
    const expectedFrame = attempt.test.frame();
    const field = attempt.random.pick(fields);
    const [expected, actual] = await changeAndCancel(attempt, field);

    const [changed] = changedSince(start.contents, attempt.document(window));
    if (changed?.kind === 'text' && !(await attempt.returnsTo(changed))) {
      attempt.violation = {
        ...attempt.suspect('cancel', `Cancel in ${dialog} changed`, changed, start),
        subject: dialog,
      };
      return;
    }
    await attempt.doStep();
    if (valueOf(attempt, field) === expected) {
      attempt.held.add('cancel');
      await attempt.close(dialog, attempt.find('cancel', dialog) ?? { id: `${dialog}/close` });
      return;
    }
    const after = attempt.test.lastStep();
    need(!(await attempt.soon(() => valueOf(attempt, field) !== actual)), `${field.id} changes by itself.`);
    need(
      SETTINGS.test(title) || (await forgetsAnother(attempt, field)),
      `${dialog} remembers all its fields.`,
    );
    const message = `Cancel kept a change to ${field.widget?.path ?? dialog}: expected ${JSON.stringify(expected)}, but got ${JSON.stringify(actual)}`;
    attempt.violation = {
      property: 'cancel',
      subject: dialog,
      message,
      expected,
      actual,
      expectedFrame,
      after,
    };
  },
};
