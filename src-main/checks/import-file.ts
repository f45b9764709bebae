import { existsSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';
import { entryPoint } from '../installation.ts';

const MODULES = new Map([
  ['rummage', 'api/index'],
  ['rummage/test', 'api/test'],
]);

/** Imports a tester's TypeScript. Wherever it lies, it is a module, and `rummage` is this installation. */
export async function importFile(path: string): Promise<Record<string, unknown>> {
  const hooks = registerHooks({
    resolve(specifier, context, next) {
      const own = MODULES.get(specifier);
      if (own) return next(pathToFileURL(entryPoint(own)).href, context);
      // TypeScript lets an import leave out the extension, or write that of the compiled file.
      const source = `${specifier.replace(/\.[jt]s$/, '')}.ts`;
      const isSource = /^(\.|file:)/.test(source) && existsSync(new URL(source, context.parentURL));
      return isSource ? { ...next(source, context), format: 'module-typescript' } : next(specifier, context);
    },
  });
  try {
    return (await import(pathToFileURL(path).href)) as Record<string, unknown>;
  } finally {
    hooks.deregister();
  }
}
