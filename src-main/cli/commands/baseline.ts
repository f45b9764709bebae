import { plainText } from '../../report/plain-text.ts';
import { counted } from '../../report/wording.ts';
import { followJob } from '../follow-job.ts';
import type { ProgramOptions } from '../options.ts';
import type { Action } from '../outcome.ts';
import { withProject } from '../with-project.ts';

export const action: Action<ProgramOptions & { strategy?: string }> = ({
  operands: [folder = '', ...operands],
  ...rest
}) =>
  withProject({ operands, ...rest }, async (library, job) => {
    const { tests, masked } = await followJob(library, 'baseline', {
      ...job,
      folder,
      strategy: rest.options.strategy,
    });
    const lines = [
      ...masked.map((aspect) => `Varies by itself, so it is not compared: ${aspect}`),
      `Recorded ${counted(tests, 'test')} in ${folder}. Hold another build to them with "rummage compare".`,
    ];
    return { json: { folder, tests, masked }, text: lines.map((line) => plainText(line)).join('\n') };
  });
