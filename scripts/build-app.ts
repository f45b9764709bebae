import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { builtFile, packageRoot } from '../src-main/installation.ts';

const OUTPUT = builtFile('app');
const ICON = 'src-main/studio/icon.png';
const compilerOptions: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  verbatimModuleSyntax: true,
  rewriteRelativeImportExtensions: true,
};

/**
 * Writes the engine as JavaScript to `dist/app/`, since Node runs no TypeScript under `node_modules`.
 * The tree mirrors the source, which is how `entryPoint` finds a module in either.
 */
export function buildApp(): void {
  rmSync(OUTPUT, { recursive: true, force: true });
  for (const fileName of globSync('{src-main,db}/**/*.ts', { cwd: packageRoot, exclude: ['**/*.d.ts'] })) {
    const source = readFileSync(join(packageRoot, fileName), 'utf8');
    const output = join(OUTPUT, fileName.replace(/\.ts$/, '.js'));
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, ts.transpileModule(source, { fileName, compilerOptions }).outputText);
  }
  cpSync(join(packageRoot, ICON), join(OUTPUT, ICON));
}
