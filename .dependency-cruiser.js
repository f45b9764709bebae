/** These say where the probes and what they need lie. */
const BUILT_WITH = ['targets/swing/coverage/jacoco.ts', 'targets/native/binary/probe-file.ts'];

/**
 * What each part may import besides itself, `model/` and `installation.ts`. Any other import is denied.
 * A name is a folder or a file of `src-main/`. Under `types` are the parts whose contracts it may name.
 */
const PARTS = {
  model: {},
  stacks: {},
  bugs: { uses: ['stacks'] },
  files: { uses: ['bugs'] },
  plan: {},
  design: { uses: ['plan'] },
  mine: { uses: ['files'] },
  coverage: {},
  desktop: { uses: ['files/paths.ts'] },
  targets: { uses: ['desktop', 'coverage', 'files/paths.ts', 'stacks'] },
  oracles: { uses: ['bugs', 'stacks'], types: ['desktop'] },
  checks: {},
  properties: { uses: ['checks'] },
  drive: { uses: ['desktop', 'oracles', 'properties', 'stacks', 'targets'] },
  workers: { uses: ['desktop', 'drive', 'files', 'targets'] },
  explore: {},
  strategies: { uses: ['plan', 'explore', 'bugs'], types: ['design'] },
  report: { uses: ['bugs', 'design', 'stacks'] },
  '../db': {},
  engine: {
    uses: ['bugs', 'coverage', 'design', 'explore', 'files', 'mine', 'report', 'strategies', 'workers'],
  },
  library: {
    uses: [
      ...['../db', 'bugs', 'coverage', 'design', 'desktop', 'engine', 'files', 'mine', 'plan', 'report'],
      ...['checks', 'stacks', 'strategies', 'workers'],
    ],
  },
  research: {
    uses: [
      ...['bugs', 'coverage', 'design', 'engine', 'explore', 'files', 'library', 'mine', 'report'],
      ...['strategies', 'workers'],
    ],
  },
  api: { uses: ['checks', 'library'] },
  doctor: { uses: [...BUILT_WITH, 'desktop', 'files', 'library', 'workers'] },
  cli: {
    uses: [
      ...['bugs', 'design', 'desktop/executable.ts', 'doctor', 'files', 'library', 'mine', 'plan'],
      ...['report', 'research', 'strategies', 'workers'],
    ],
    types: ['../db'],
  },
  studio: {
    uses: ['bugs', 'library'],
    types: ['../db', 'coverage', 'design', 'drive', 'engine', 'report', 'strategies', 'workers'],
  },
  '../src-renderer': {
    uses: ['bugs', 'checks/public-types.ts', 'design', 'plan', 'report', 'stacks', 'strategies', 'studio'],
    types: ['../db', 'coverage', 'drive', 'engine', 'files', 'library', 'mine', 'workers'],
  },
  '../scripts': { uses: [...BUILT_WITH, 'desktop', 'doctor'] },
};

/** The one part that may import each of these packages. */
const OWNERS = { electron: 'studio', robotjs: 'desktop', x11: 'desktop', 'better-sqlite3': '../db' };

/** These run in the studio's page too, so they must do without Node. */
const PURE = ['model', 'plan', 'design', '../src-renderer'];

const pathOf = (name) => `^${`src-main/${name}`.replace('src-main/../', '')}(/|$)`;
const OWN_CODE = '^(src-main|src-renderer|db|scripts|test)/';

function arrowsFrom([part, { uses = [], types = [] }]) {
  const allowed = [part, 'model', 'installation.ts', ...uses].map(pathOf);
  const from = { path: pathOf(part) };
  return [
    {
      name: 'imports-are-denied-by-default',
      from,
      to: { path: OWN_CODE, pathNot: [...allowed, ...types.map(pathOf)] },
    },
    {
      name: 'only-its-types',
      from,
      to: { path: OWN_CODE, pathNot: allowed, dependencyTypesNot: ['type-only'] },
    },
  ];
}

const RULES = [
  ...Object.entries(PARTS).flatMap(arrowsFrom),
  {
    name: 'every-part-is-listed',
    from: { path: '^src-main/[^/]+/', pathNot: Object.keys(PARTS).map(pathOf) },
    to: {},
  },
  {
    name: 'targets-do-not-know-each-other',
    from: { path: '^src-main/targets/([^/]+)/', pathNot: pathOf('targets/registry') },
    // Electron's menus and dialogs are native, so its target builds on that for GTK. The native runtime serves any.
    to: { path: '^src-main/targets/[^/]+/', pathNot: '^src-main/targets/($1|atspi|native)/' },
  },
  ...Object.entries(OWNERS).map(([name, owner]) => ({
    name: `one-owner-for-${name}`,
    // The hook runs inside the program under test, not in Rummage.
    from: { pathNot: [owner, 'targets/electron/hook'].map(pathOf) },
    to: { path: `^node_modules/(@types/)?${name}/` },
  })),
  {
    // Workers load these at every start, and zod is slow to load.
    name: 'only-the-types-of-schemas',
    from: {
      path: ['model', 'desktop', 'drive', 'oracles', 'stacks', 'targets', 'workers/local'].map(pathOf),
      pathNot: '-schema\\.ts$',
    },
    to: { path: ['^node_modules/zod/', '-schema\\.ts$'], dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'pure-parts-do-without-node',
    from: { path: PURE.map(pathOf), pathNot: 'vite\\.config' },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'no-circle-of-files', from: {}, to: { circular: true } },
  { name: 'no-circle-of-folders', scope: 'folder', from: { path: OWN_CODE }, to: { circular: true } },
];

export default {
  forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: { path: '^dist/' },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'default'],
    },
  },
};
