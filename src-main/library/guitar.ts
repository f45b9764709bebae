import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import type { Design } from '../design/design.ts';
import type { Model, Step } from '../model/event.ts';
import { valuesFor } from '../model/values.ts';
import { readGuitarTest, unknownToGuitar, writeGuitarTest } from '../report/guitar/guitar-test.ts';
import { type GuitarModel, readGuitarModel } from '../report/guitar/read-guitar-model.ts';
import { MAX_XML_LENGTH, type XmlFile } from '../report/guitar/read-xml.ts';
import { OutFolder } from '../files/out-folder.ts';
import { readText } from '../files/read-file.ts';
import type { PartitionPlan } from './views/design.ts';

const EXPORTED_TEST = /^rummage-\d+\.tst$/;

function xmlFile(name: string): XmlFile {
  return { name, text: readText(name, 'the GUITAR file', Math.floor(MAX_XML_LENGTH / 2 ** 20)) };
}

/** Events take the ids that they have in the `explored` model, if there is one. */
export function loadGuitarModel(guiFile: string, efgFile: string, explored?: Model): GuitarModel {
  return readGuitarModel(xmlFile(guiFile), xmlFile(efgFile), explored);
}

export function loadGuitarTest(file: string, guitar: GuitarModel): { name: string; steps: Step[] } {
  return { name: parse(file).name, steps: readGuitarTest(xmlFile(file), guitar) };
}

/** Writes a `.tst` file for each row, but for the rows with an event that GUITAR did not rip. */
export function exportGuitarTests(
  design: Design,
  plans: PartitionPlan[],
  guitar: GuitarModel,
  folder: string,
) {
  const typed = new Map(
    guitar.model.events.filter(({ gesture }) => gesture === 'type').map((event) => [event.id, event]),
  );
  const withValue = ({ event, value }: Step): Step => {
    const field = typed.get(event);
    return { event, value: value ?? (field && (design.values[event] ?? valuesFor(field))[0]) };
  };
  const tests = plans.flatMap(({ rows }, index) => {
    const stepsOf = new Map(
      design.partitions[index]?.events.map(({ name, steps }) => [name, steps.map(withValue)]),
    );
    return rows.map((row) => row.flatMap((name) => stepsOf.get(name) ?? []));
  });
  const unknown = unknownToGuitar(tests.flat(), guitar);
  const writable = tests.filter((steps) => !steps.some(({ event }) => unknown.includes(event)));
  const nameOf = (index: number) => `rummage-${String(index + 1).padStart(5, '0')}.tst`;
  const out = new OutFolder(folder, [...writable.keys()].map(nameOf));
  // A longer plan exported here before would leave tests behind.
  for (const name of readdirSync(folder)) if (EXPORTED_TEST.test(name)) out.remove(name);
  const files = writable.map((steps, index) => out.write(nameOf(index), writeGuitarTest(steps, guitar)));
  return { files, skipped: tests.length - writable.length, unknown };
}
