import { styleText } from 'node:util';
import { type Check, examine } from '../../doctor/examine.ts';
import { plainLines } from '../../report/plain-text.ts';
import { ownVersion } from '../../files/own-version.ts';
import { type Action, STATUS } from '../outcome.ts';

const COLOURS = { ok: 'green', warning: 'yellow', failed: 'red' } as const;
const INDENT = ' '.repeat(9);

function describe({ name, verdict, cause, remedy }: Check): string {
  const advice = [cause, remedy].flatMap((text) => (text ? [plainLines(text).replace(/^/gm, INDENT)] : []));
  return [styleText(COLOURS[verdict], verdict.padEnd(INDENT.length)) + name, ...advice].join('\n');
}

export const action: Action<{ queue?: string }> = async ({ options }) => {
  const checks = await examine(options);
  const ready = checks.every(({ verdict }) => verdict !== 'failed');
  const { node, electron } = process.versions;
  const runtime = electron ? `Electron ${electron}` : `Node ${node}`;
  return {
    status: ready ? STATUS.nothingFailed : STATUS.couldNot,
    json: { ready, versions: { rummage: ownVersion(), node, electron }, checks },
    text: [`Rummage ${ownVersion()} on ${runtime}`, '', ...checks.map(describe)].join('\n'),
  };
};
