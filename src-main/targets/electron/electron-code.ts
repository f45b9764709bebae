import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProgramCode } from '../program-code.ts';
import { ScriptAnalyzer } from './scripts/script-analyzer.ts';

/** With the sources that a development server compiles. A lock file stands for the packages that it lists. */
const APP_FILES =
  /\.([cm]?[jt]sx?|vue|svelte|html?|css|node|wasm)$|^(package(-lock)?\.json|yarn\.lock|pnpm-lock\.yaml)$/;

/** All of `node_modules` would take long to read, and most of it is tools. */
async function dependenciesOf(app: string): Promise<string[]> {
  try {
    const manifest = JSON.parse(await readFile(join(app, 'package.json'), 'utf8')) as {
      dependencies?: object;
    };
    return Object.keys(manifest.dependencies ?? {}).map((name) => join(app, 'node_modules', name));
  } catch {
    return [];
  }
}

export const electronCode: ProgramCode = {
  async buildFiles({ executable, codeLocations }) {
    const folders = codeLocations.filter((path) => !path.endsWith('.asar'));
    const unpacked = codeLocations.map((path) => `${path}.unpacked`);
    const dependencies = (await Promise.all(folders.map(dependenciesOf))).flat();
    return [executable, ...codeLocations, ...unpacked, ...dependencies].map((path) => ({
      path,
      names: APP_FILES,
    }));
  },

  openAnalyzer: () => new ScriptAnalyzer(),
};
