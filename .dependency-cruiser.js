/**
 * What each part may import besides itself, `model/` and `installation.ts`. Any other import is denied.
 * A name is a folder or a file of `src-main/`. Under `types` are the parts whose contracts it may name.
 */
const PARTS = {
  model: {},
  plan: { types: ['design'] },
  design: { uses: ['plan'] },
  mine: {},
  coverage: {},
  desktop: {},
  targets: { uses: ['desktop', 'coverage'] },
  failures: { types: ['desktop', 'run'] },
  drive: { uses: ['desktop', 'targets', 'failures/oracles.ts'] },
  run: { uses: ['desktop', 'drive'] },
  queue: { uses: ['failures/replay-schema.ts'], types: ['run'] },
  explore: { types: ['run'] },
  strategies: { uses: ['plan', 'explore', 'failures'], types: ['design', 'run'] },
  report: { uses: ['design', 'failures'], types: ['coverage', 'plan', 'strategies'] },
  '../db': { types: ['coverage', 'failures', 'strategies'] },
  workbench: {
    uses: [
      '../db',
      'coverage',
      'design',
      'desktop',
      'explore',
      'failures',
      'mine',
      'plan',
      'queue',
      'report',
      'run',
      'strategies',
    ],
  },
  doctor: { uses: ['coverage/jacoco.ts', 'desktop', 'queue', 'workbench'] },
  cli: {
    uses: [
      'workbench',
      'doctor',
      'design',
      'desktop/executable.ts',
      'failures',
      'mine',
      'plan',
      'report',
      'run',
      'strategies',
    ],
    types: ['../db'],
  },
  studio: {
    uses: ['workbench', 'failures'],
    types: ['../db', 'coverage', 'design', 'drive', 'report', 'run', 'strategies'],
  },
  '../src-renderer': {
    uses: ['design', 'failures', 'plan', 'report', 'strategies', 'studio'],
    types: ['../db', 'coverage', 'drive', 'mine', 'queue', 'run', 'workbench'],
  },
  '../scripts': { uses: ['coverage/jacoco.ts', 'desktop/executable.ts', 'doctor'] },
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
    from: { path: '^src-main/targets/([^/]+)/' },
    // Electron's menus and dialogs are native, so its target builds on that for GTK.
    to: { path: '^src-main/targets/[^/]+/', pathNot: '^src-main/targets/($1|atspi)/' },
  },
  ...Object.entries(OWNERS).map(([name, owner]) => ({
    name: `one-owner-for-${name}`,
    // The hook runs inside the program under test, not in Rummage.
    from: { pathNot: [owner, 'targets/electron/hook'].map(pathOf) },
    to: { path: `^node_modules/(@types/)?${name}/` },
  })),
  {
    name: 'pure-parts-do-without-node',
    from: { path: PURE.map(pathOf), pathNot: 'vite\\.config' },
    to: { dependencyTypes: ['core'] },
  },
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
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
