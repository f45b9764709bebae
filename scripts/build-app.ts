import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { builtFile, packageRoot } from '../src-main/installation.ts';

const ICON = 'src-main/studio/icon.png';
/** The files that the package's exports name, which are published with their types. */
const PUBLIC = /^src-main.(api.\w+|checks.(define|public-types))\.ts$/;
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
export function buildApp(folder = builtFile('app')): void {
  rmSync(folder, { recursive: true, force: true });
  for (const fileName of globSync('{src-main,db}/**/*.ts', { cwd: packageRoot, exclude: ['**/*.d.ts'] })) {
    const source = readFileSync(join(packageRoot, fileName), 'utf8');
    const output = join(folder, fileName.replace(/\.ts$/, '.js'));
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, ts.transpileModule(source, { fileName, compilerOptions }).outputText);
    if (!PUBLIC.test(fileName)) continue;
    const types = ts.transpileDeclaration(source, { fileName, compilerOptions }).outputText;
    writeFileSync(output.replace(/\.js$/, '.d.ts'), types);
  }
  cpSync(join(packageRoot, ICON), join(folder, ICON));
}
