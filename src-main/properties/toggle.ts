import { type Attempt, type BuiltIn, need } from './attempt.ts';
import { changedSince } from './document.ts';

const SWITCHES = new Set(['check-box', 'menu-item']);

const squeezed = (name: string) => name.toLowerCase().replace(/^(show|hide) |\P{L}/gu, '');

async function switchOnce(attempt: Attempt): Promise<void> {
  const [ticked, windows] = [attempt.subject.widget?.checked, attempt.screen.windows.length];
  await attempt.doStep();
  need(attempt.subject.widget?.checked === !ticked, 'The option did not switch.');
  need(attempt.screen.windows.length === windows, 'The option has a window of its own.');
}

/** A view option, switched twice, changes nothing. */
export const toggle: BuiltIn = {
  names: ['toggle'],
  on: 'added-step',
  share: 0.015,
  suits: ({ id, widget }, { recognise }) =>
    widget?.checked !== undefined && SWITCHES.has(widget.role) && recognise('toggle', id),

  async check(attempt) {
    const { id, window, widget } = attempt.subject;
    attempt.needUnviolated('toggle', id);
    const claim = `Switching ${id} twice changed`;
    // Such as the toolbar of "Show toolbar". Other widgets may come and go with the focus.
    const name = squeezed(widget?.name ?? '');
    const namesake = () =>
      attempt.screen.widgets.find(
        ({ path, role }) => !SWITCHES.has(role) && role !== 'menu' && name !== '' && squeezed(path) === name,
      )?.path;
    const [start, shown] = [attempt.moment(window), namesake()];
    await switchOnce(attempt);
    const between = namesake();
    await switchOnce(attempt);

    if (shown !== between && !(await attempt.soon(() => namesake() === shown))) {
      const [expected, actual] = shown ? ['shown', 'hidden'] : ['hidden', 'shown'];
      const message = `${claim} ${shown ?? between ?? ''}: it was ${expected}, and is ${actual}`;
      const after = attempt.test.lastStep();
      attempt.violation = {
        property: 'toggle',
        subject: id,
        message,
        expected,
        actual,
        after,
        expectedFrame: start.frame,
      };
      return;
    }
    const [changed] = changedSince(start.contents, attempt.document(window));
    if (changed) {
      const suspicion = { ...attempt.suspect('toggle', claim, changed, start), subject: id };
      // The first switch may have taken the focus or a highlight away, but that can happen only once.
      const twice = changed.kind === 'text' ? changed : { ...changed, value: attempt.read(changed) };
      if (changed.kind !== 'text') await switchOnce(attempt).then(() => switchOnce(attempt));
      if (!(await attempt.returnsTo(twice))) attempt.violation = suspicion;
    }
    if (!attempt.violation) attempt.held.add('toggle');
  },
};
