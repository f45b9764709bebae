import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { designSchema } from '../../design/json-schema.ts';
import { KNOWN_BUGS_HEADING } from '../../design/known-bugs.ts';
import { DESIGN_NAME, starterDesign } from '../../design/starter-design.ts';
import { writingTo } from '../../files/on-disk.ts';
import { checkoutOf } from '../../files/paths.ts';
import { portablePath } from '../../files/program-place.ts';
import { knownBugsFile } from '../../library/known-bugs-file.ts';
import { UserError } from '../../model/user-error.ts';
import { plainText } from '../../report/plain-text.ts';
import { ciWorkflow } from '../ci-workflow.ts';
import type { Action } from '../outcome.ts';

const SCHEMA_NAME = 'rummage.schema.json';

export const action: Action<{ source?: string }> = ({ command, options: { source } }) => {
  const folder = process.cwd();
  const [top, designFile] = [checkoutOf(folder) ?? folder, resolve(DESIGN_NAME)];
  if (command.length === 0 && !existsSync(designFile)) {
    throw new UserError(
      'No program was named.',
      'Give its command, as in: rummage init -- java -jar app.jar',
    );
  }
  const texts = {
    [designFile]: `# yaml-language-server: $schema=./${SCHEMA_NAME}\n${starterDesign({ command, source })}`,
    [knownBugsFile({ designFile, folder })]: KNOWN_BUGS_HEADING,
    [resolve(SCHEMA_NAME)]: JSON.stringify(designSchema()) + '\n',
    [join(top, '.github', 'workflows', 'rummage.yml')]: ciWorkflow(portablePath(top, designFile)),
  };
  const { written = [], kept = [] } = Object.groupBy(Object.keys(texts), (file) =>
    existsSync(file) ? 'kept' : 'written',
  );
  for (const file of written) {
    writingTo(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, texts[file] ?? '', { flag: 'wx' });
    });
  }
  const lines = [
    ...written.map((file) => `Wrote ${relative(folder, file)}`),
    ...kept.map((file) => `Kept ${relative(folder, file)}, which was there already`),
    '',
    `Try it with "rummage test ${DESIGN_NAME}".`,
    'For CI, add your build step to the workflow, and commit Rummage’s tarball as tools/rummage.tgz.',
  ];
  return { json: { written, kept }, text: lines.map((line) => plainText(line)).join('\n') };
};
