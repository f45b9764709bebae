import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Store } from '../../../db/store.ts';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { loadProject, newestRevision } from '../../../src-main/library/loaded-project.ts';
import { Projects } from '../../../src-main/library/projects.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const LITERALS = `target:
  command: shop
  environment:
    LANG: de_DE.UTF-8
    TOKEN: &token "hush: 1"
    COPY: *token
    PEM: |
      hush 2
      hush 3
aggregates:
  log in: [Code/type: hush 4, OK]
set-up:
  - log in
  - { event: Code/type, value: hush 5 }
  - log in
`;

afterEach(() => vi.unstubAllEnvs());

function projectWith(text) {
  const file = join(tempFolder(), 'shop.yaml');
  writeFileSync(file, text);
  const store = new Store(`${file}.db`);
  onTestFinished(() => store.close());
  const projects = new Projects(store);
  return { file, store, projects, id: projects.ofDesignFile(file) };
}

test('the secrets of a design file stay in it, and still reach a run, a copy and an export', () => {
  const { file, store, projects, id } = projectWith(LITERALS);
  const { text } = newestRevision(store, id);
  expect(text).not.toContain('hush');
  expect(text.split('\n')).toHaveLength(LITERALS.split('\n').length);

  const { target, design } = parseDesign(LITERALS);
  const expected = { program: { environment: target.environment }, setUp: design.setUp };
  expect(loadProject(store, id).settings).toMatchObject(expected);
  expect(loadProject(store, projects.duplicate(id).id).settings).toMatchObject(expected);
  projects.export(id, file);
  expect(parseDesign(readFileSync(file, 'utf8'))).toMatchObject({ target, design });
});

test('a revision that holds its secrets runs without the file', () => {
  const { file, store, id } = projectWith(LITERALS);
  writeFileSync(file, '');
  expect(() => loadProject(store, id)).toThrow(/no longer has the value of TOKEN/);
  store.projects.revise(id, LITERALS);
  expect(loadProject(store, id).settings.program.environment.TOKEN).toBe('hush: 1');
});

test('a design takes values from the tester’s variables', () => {
  const { store, id } = projectWith(
    'target: { command: shop, environment: { TOKEN: { variable: SHOP_A } } }\nset-up:\n  - Code/type: { variable: SHOP_B }',
  );
  vi.stubEnv('SHOP_A', 'one');
  expect(() => loadProject(store, id)).toThrow(/SHOP_B, which is not set/);
  vi.stubEnv('SHOP_B', 'two');
  expect(loadProject(store, id).settings).toMatchObject({
    program: { environment: { TOKEN: 'one' } },
    setUp: [{ event: 'Code/type', value: 'two' }],
  });
});

test.each([
  'set-up: [Code/type: { variable: $CODE }]',
  'aggregates: { in: [Code/type: { variable: CODE }] }',
])('%s is an error', (text) => {
  expect(parseDesign(text).diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringContaining('variable') },
  ]);
});
