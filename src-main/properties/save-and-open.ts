import { type Attempt, type BuiltIn, need } from './attempt.ts';
import type { Content } from './document.ts';

/** Editors tidy the white space of what they save. */
const words = (text: string) => text.trim().replace(/\s+/g, ' ');

async function chooseFile(attempt: Attempt, command: () => Promise<void>, file: string): Promise<void> {
  const dialog = await attempt.opening(command);
  const field = attempt.screen.events.find(
    ({ window, gesture }) => window === dialog && gesture === 'choose-file',
  );
  need(field, `${dialog} asks for no file.`);
  await attempt.close(dialog, field, file);
}

/** Gives the document that was opened. It may be in another tab, and so under another path. */
async function saveAndReopen(attempt: Attempt, { kind }: Content): Promise<Content> {
  const { window } = attempt.subject;
  const [create, open] = [attempt.find('new', window), attempt.find('open', window)];
  need(create && open, 'The program has no New or no Open.');
  const file = `saved-${attempt.test.lastStep() + 1}${kind === 'text' ? '.txt' : ''}`;
  const windows = attempt.screen.windows.length;
  const shown = () => {
    const [only, ...others] = attempt.document(window).filter((each) => each.kind === kind);
    need(
      only && others.length === 0 && attempt.screen.windows.length === windows,
      'The document is not plain to see.',
    );
    return only;
  };
  const saved = shown().value;
  await chooseFile(attempt, () => attempt.doStep(), file);
  await attempt.do(create);
  const blank = shown().value;
  need(blank !== saved, 'The document was as good as new.');
  await chooseFile(attempt, () => attempt.do(open), file);
  need(await attempt.soon(() => shown().value !== blank), 'The file did not open.');
  return shown();
}

/** Save, New, then Open gives the same document. */
export const saveAndOpen: BuiltIn = {
  names: ['save-and-open'],
  on: 'added-step',
  share: 0.025,
  suits: ({ id }, { recognise, shows }) => shows !== undefined && recognise('save-as', id),

  async check(attempt) {
    attempt.needUnviolated('save-and-open', '');
    const start = attempt.moment(attempt.subject.window);
    const saved = start.contents.find(({ kind }) => kind !== 'rows');
    // Of a long text only the start and the length are known, and white space changes that.
    need(saved && words(saved.value) !== '' && !saved.value.includes('…'), 'There is no document to save.');
    const opened = await saveAndReopen(attempt, saved);
    const expected = { ...saved, path: opened.path };
    const isSame = () => words(attempt.read(opened)) === words(saved.value);
    if (!isSame()) {
      const suspicion = {
        ...attempt.suspect('save-and-open', 'Saving and opening changed', expected, start),
        subject: '',
      };
      // A picture loses its selection and zoom the first time, but has none to lose the second.
      if (saved.kind !== 'text') await saveAndReopen(attempt, opened);
      const isKept = saved.kind === 'text' ? await attempt.soon(isSame) : await attempt.returnsTo(opened);
      if (!isKept) attempt.violation = suspicion;
    }
    if (!attempt.violation) attempt.held.add('save-and-open');
  },
};
