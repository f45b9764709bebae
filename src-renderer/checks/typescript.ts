import 'monaco-editor/features/parameterHints/register.js';
import 'monaco-editor/languages/definitions/typescript/register.js';
import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register.js';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker.js?worker';
import publicTypes from '../../src-main/checks/public-types.ts?raw';
import { LANGUAGE_WORKERS } from '../design/editor/monaco.ts';

/** The types of `expect` fill several packages, so its usual matchers are declared here and the others allowed. */
const FUNCTIONS = `
interface Matchers<Actual> {
  not: Matchers<Actual>;
  toBe(expected: Actual): void;
  toEqual(expected: unknown): void;
  toContain(item: unknown): void;
  toMatch(pattern: string | RegExp): void;
  toHaveLength(length: number): void;
  toBeGreaterThan(least: number): void;
  toBeLessThan(most: number): void;
  [matcher: string]: any;
}
export declare const expect: (<Actual>(actual: Actual) => Matchers<Actual>) & Record<string, any>;
/** Holds after every step. It is passed over while a widget that it reads is not on screen. */
export declare function invariant(check: (app: Screen) => void): unknown;
/** Is put into generated tests wherever its condition holds. */
export declare function property(definition: Property): unknown;
`;
/** The editor cannot see the other files and packages that checks may import. */
const UNKNOWN_MODULE = [2307, 2580, 5097];

LANGUAGE_WORKERS.set('typescript', TypeScriptWorker);
typescriptDefaults.setCompilerOptions({
  target: ScriptTarget.ESNext,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
  allowNonTsExtensions: true,
  strict: true,
});
typescriptDefaults.setDiagnosticsOptions({
  diagnosticCodesToIgnore: UNKNOWN_MODULE,
  noSuggestionDiagnostics: true,
});
typescriptDefaults.addExtraLib(publicTypes + FUNCTIONS, 'file:///node_modules/rummage/index.d.ts');
