import { hash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { UserError } from '../model/user-error.ts';
import type { GuiState, Picture } from '../model/test.ts';
import { makeWritableFolder, notOurs } from './out-folder.ts';
import { plannedSteps } from './replay-schema.ts';

const INDEX = 'baseline.json';
const FRAMES = 'baseline-frames';
const OWN_INDEX = /"format":\s*"rummage-baseline"/;
const RECORD_AGAIN = 'Record it again with "rummage baseline".';

const snapshotSchema = z.object({
  /** The step that led here; absent for the start. */
  event: z.string().optional(),
  /** The widgets that differ from the snapshot before, or from `start`. One that has gone is `null`. */
  changes: z.record(z.string(), z.record(z.string(), z.string()).nullable()),
  frame: z.hash('sha1').optional(),
});

const baselineSchema = z.object({
  format: z.literal('rummage-baseline'),
  version: z.literal(1),
  /** The reference build, for as long as its command still starts it. */
  reference: z
    .object({ command: z.array(z.string()).min(1), folder: z.string(), build: z.string() })
    .optional(),
  start: z.record(z.string(), z.record(z.string(), z.string())),
  /** Keys of the aspects that vary by themselves. */
  masks: z.array(z.string()),
  tests: z.array(
    z.object({ steps: plannedSteps, masks: z.array(z.string()), snapshots: z.array(snapshotSchema) }),
  ),
});

/** How a reference build behaved. It is kept in a folder, so it outlives the build and can go to CI. */
export type Baseline = z.infer<typeof baselineSchema>;
export type BaselineTest = Baseline['tests'][number];
type Changes = BaselineTest['snapshots'][number]['changes'];

export function changesBetween(before: GuiState, after: GuiState): Changes {
  const differs = (widget: string) => JSON.stringify(before[widget]) !== JSON.stringify(after[widget]);
  const widgets = Object.keys({ ...before, ...after }).filter(differs);
  return Object.fromEntries(widgets.map((widget) => [widget, after[widget] ?? null]));
}

export function referenceStates({ start }: Baseline, { snapshots }: BaselineTest): GuiState[] {
  let state = start;
  return snapshots.map(({ changes }) => {
    const entries = Object.entries({ ...state, ...changes });
    state = Object.fromEntries(
      entries.flatMap(([widget, properties]) => (properties ? [[widget, properties]] : [])),
    );
    return state;
  });
}

/** Throws a `UserError` unless a baseline can be recorded in the folder with no loss of another's file. */
export function prepareBaselineFolder(folder: string): void {
  makeWritableFolder(folder);
  const index = join(folder, INDEX);
  const stats = lstatSync(index, { throwIfNoEntry: false });
  if (stats && !(stats.isFile() && OWN_INDEX.test(readFileSync(index, 'utf8')))) throw notOurs(index);
  makeWritableFolder(join(folder, FRAMES));
}

export function clearBaseline(folder: string): void {
  prepareBaselineFolder(folder);
  rmSync(join(folder, INDEX), { force: true });
  for (const entry of readdirSync(join(folder, FRAMES), { withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const isFrame = entry.isFile() && entry.name === `${hash('sha1', readFileSync(file, 'base64'))}.png`;
    if (isFrame) rmSync(file);
  }
}

/** Returns the frame's name. Many steps end on the same screen, which is kept once. */
export function saveFrame(folder: string, picture: Picture): string {
  const name = hash('sha1', picture);
  writeFileSync(join(folder, FRAMES, `${name}.png`), picture, 'base64');
  return name;
}

export function loadFrame(folder: string, name: string | undefined): Picture | undefined {
  const file = join(folder, FRAMES, `${name ?? ''}.png`);
  return existsSync(file) ? readFileSync(file, 'base64') : undefined;
}

export function saveBaseline(folder: string, baseline: Baseline): void {
  writeFileSync(join(folder, INDEX), JSON.stringify(baseline));
}

export function loadBaseline(folder: string): Baseline {
  const file = join(folder, INDEX);
  if (!existsSync(file))
    throw new UserError(`There is no baseline in ${folder}.`, 'Record one with "rummage baseline".');
  try {
    return baselineSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    throw new UserError(`${file} is damaged, or was written by a newer Rummage.`, RECORD_AGAIN);
  }
}
