import { createHash } from 'node:crypto';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { InlineConfig, Plugin } from 'vite';
import { builtFile, packageRoot } from '../src-main/installation.ts';

const OUTPUT = builtFile('studio');
const STAMP = 'sources.json';
/** A window that is open may still ask for the last build's chunks. */
const KEEP_OLD_FILES_MS = 10 * 60_000;

interface Stamp {
  sources: string[];
  digest: string;
}

/** Bundles the page and its preload script into `dist/studio/`, unless nothing has changed. Builds may overlap. */
export async function buildStudio(): Promise<void> {
  if (isFresh()) return;
  mkdirSync(OUTPUT, { recursive: true });
  const staging = mkdtempSync(builtFile('studio-'));
  try {
    const sources = await bundle(staging);
    writeFileSync(
      join(staging, STAMP),
      JSON.stringify({ sources, digest: digestOf(sources) } satisfies Stamp),
    );
    publish(staging);
  } finally {
    rmSync(staging, { recursive: true });
  }
}

/** Returns the project's own files that went in. */
async function bundle(outDir: string): Promise<string[]> {
  // Test runners set another value, which would bring in Svelte's slow development checks.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  const sources = new Set(['package-lock.json', 'src-renderer/vite.config.ts']);
  const noteSources = (): Plugin => ({
    name: 'note-sources',
    buildEnd() {
      const own = [...this.getModuleIds()].filter((id) => !id.includes('node_modules') && existsSync(id));
      for (const file of own) sources.add(relative(packageRoot, file));
    },
  });
  const shared = { logLevel: 'warn', plugins: [noteSources()] } satisfies InlineConfig;
  await build({
    ...shared,
    configFile: join(packageRoot, 'src-renderer/vite.config.ts'),
    worker: { plugins: () => [noteSources()] },
    build: { outDir, emptyOutDir: false },
  });
  await build({
    ...shared,
    configFile: false,
    build: {
      outDir,
      emptyOutDir: false,
      // A sandboxed preload script must be one CommonJS file.
      lib: {
        entry: join(packageRoot, 'src-main/studio/preload.ts'),
        formats: ['cjs'],
        fileName: () => 'preload.cjs',
      },
      rolldownOptions: { external: ['electron'] },
    },
  });
  process.env.NODE_ENV = NODE_ENV ?? '';
  // Imported style sheets are inlined before the bundler sees them.
  return [...sources, ...globSync('src-renderer/**/*.css', { cwd: packageRoot })];
}

function isFresh(): boolean {
  if (!existsSync(join(OUTPUT, STAMP))) return false;
  const { sources, digest } = JSON.parse(readFileSync(join(OUTPUT, STAMP), 'utf8')) as Stamp;
  return sources.every((file) => existsSync(join(packageRoot, file))) && digestOf(sources) === digest;
}

function digestOf(sources: string[]): string {
  const hash = createHash('sha256');
  for (const file of sources) hash.update(readFileSync(join(packageRoot, file)));
  return hash.digest('hex');
}

/** Chunks are named by their content and go in first, so the page is whole at every instant. */
function publish(staging: string): void {
  const chunks = globSync('assets/*', { cwd: staging });
  for (const file of [...chunks, 'preload.cjs', 'index.html', STAMP]) {
    mkdirSync(dirname(join(OUTPUT, file)), { recursive: true });
    renameSync(join(staging, file), join(OUTPUT, file));
  }
  for (const file of globSync(join(OUTPUT, 'assets/*'))) {
    const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (written < Date.now() - KEEP_OLD_FILES_MS) rmSync(file, { force: true });
  }
}

if (import.meta.main) await buildStudio();
