import { globSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { designSchema } from '../../../src-main/design/json-schema.ts';

const schema = z.fromJSONSchema(designSchema());
const fits = (text) => schema.safeParse(parse(text)).success;

it('accepts the sample’s design, and every one on the manual’s page about designs', () => {
  const examples = [...readFileSync('docs/design.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(
    ([, text]) => text,
  );
  const designs = [
    ...examples,
    ...globSync('samples/*/rummage.yaml').map((file) => readFileSync(file, 'utf8')),
  ];
  expect(designs.length).toBeGreaterThan(5);
  expect(designs.filter((text) => !fits(text))).toEqual([]);
});

it('refuses a misspelt key and an unknown choice', () => {
  const wrong = ['exlude: [Quit]', 'target: { comand: app }', 'target: { command: app, toolkit: motif }'];
  expect(wrong.filter(fits)).toEqual([]);
});
