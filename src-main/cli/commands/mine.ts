import { mineSource } from '../../mine/mine-source.ts';
import { plainText } from '../../report/plain-text.ts';
import { counted, percent } from '../../report/wording.ts';
import type { Action } from '../outcome.ts';
import { table } from '../table.ts';

export const action: Action<{ encoding?: string }> = async ({ operands: [folder = ''], options }) => {
  const { report } = await mineSource(folder, undefined, options.encoding);
  const { widgets, handlers, shared, contextSensitive, dead } = report.counts;
  const ofHandlers = (count: number) => `${count} (${percent({ covered: count, total: handlers })})`;
  const counts = table([
    ['Files', 'Lines', 'Widgets', 'Handlers', 'Shared', 'Context-sensitive', 'Dead widgets'],
    [report.files, report.lines, widgets, handlers, ofHandlers(shared), ofHandlers(contextSensitive), dead],
  ]);
  const remarks = [
    ...report.dead.map(({ file, line, name }) => `${file}:${line}: nothing reacts to ${name}`),
    ...report.unparsed.map(
      ({ file, line }) => `${file}:${line}: syntax error; the rest of the file was mined`,
    ),
    `Add --json for the events, context and place of ${counted(handlers, 'handler')}.`,
  ];
  return { json: report, text: [counts, '', ...remarks.map((remark) => plainText(remark))].join('\n') };
};
