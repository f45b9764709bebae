import { resolve } from 'node:path';
import { flowGraph, interactionGraph } from '../../model/graphs.ts';
import { UserError } from '../../model/user-error.ts';
import { csvPlan } from '../../report/csv-plan.ts';
import { dotGraph } from '../../report/dot-graph.ts';
import { plainText } from '../../report/plain-text.ts';
import { counted } from '../../report/wording.ts';
import { exportGuitarTests, loadGuitarModel } from '../../library/guitar.ts';
import { makeWritableFolder, OutFolder } from '../../files/out-folder.ts';
import { knownDesign } from '../known-design.ts';
import type { ProgramOptions } from '../options.ts';
import type { Action, Invocation, Outcome } from '../outcome.ts';
import { planDesign } from '../plan-design.ts';

type Options = ProgramOptions & { gui?: string; efg?: string };

function listing(files: string[]): Outcome {
  return { json: { files }, text: files.map((file) => plainText(file)).join('\n') };
}

async function asDot(invocation: Invocation<Options>): Promise<Outcome> {
  const out = new OutFolder(invocation.options.out, ['flow.dot', 'interaction.dot']);
  const { model, name } = await knownDesign(invocation);
  if (!model) throw new UserError(`${name} names no program, so there are no graphs.`, 'Add a target to it.');
  return listing([
    out.write('flow.dot', dotGraph('flow', flowGraph(model))),
    out.write('interaction.dot', dotGraph('interaction', interactionGraph(model))),
  ]);
}

async function asCsv(invocation: Invocation<Options>): Promise<Outcome> {
  const out = new OutFolder(invocation.options.out, ['plan.csv']);
  const { partitions } = planDesign(await knownDesign(invocation), invocation.options);
  return listing([out.write('plan.csv', csvPlan(partitions))]);
}

async function asGuitarTests(invocation: Invocation<Options>): Promise<Outcome> {
  const { gui, efg, out } = invocation.options;
  if (gui === undefined || efg === undefined) {
    throw new UserError(
      'GUITAR’s tests name the events of its own rip.',
      'Give its files with --gui and --efg.',
    );
  }
  makeWritableFolder(out);
  const known = await knownDesign(invocation);
  const guitar = loadGuitarModel(gui, efg, known.model);
  const { design, partitions } = planDesign(known, invocation.options, guitar.model);
  const written = exportGuitarTests(design, partitions, guitar, resolve(out));
  const lacking = `GUITAR’s model lacks ${written.unknown.join(', ')}`;
  if (written.files.length === 0)
    throw new UserError(`No test can be written: ${lacking}.`, '"rummage import" lists its events.');
  const skipped = written.skipped > 0 ? ` Left out ${written.skipped}: ${lacking}.` : '';
  return {
    json: written,
    text: plainText(`Wrote ${counted(written.files.length, 'test')} to ${resolve(out)}.${skipped}`),
  };
}

const EXPORTERS = new Map([
  ['dot', asDot],
  ['csv', asCsv],
  ['tst', asGuitarTests],
]);

export const action: Action<Options> = ({ operands: [format = '', ...operands], options, command }) => {
  const exporter = EXPORTERS.get(format);
  if (!exporter) throw new UserError(`There is no format called "${format}".`, 'Use dot, csv or tst.');
  return exporter({ operands, options, command });
};
