// Only the features that a design needs: the package's index would bring ninety languages.
import 'monaco-editor/editor/browser/coreCommands.js';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController.js';
import 'monaco-editor/features/bracketMatching/register.js';
import 'monaco-editor/features/clipboard/register.js';
import 'monaco-editor/features/codeAction/register.js';
import 'monaco-editor/features/codeEditor/register.js';
import 'monaco-editor/features/codicon/register.js';
import 'monaco-editor/features/comment/register.js';
import 'monaco-editor/features/diffEditor/register.js';
import 'monaco-editor/features/find/register.js';
import 'monaco-editor/features/folding/register.js';
import 'monaco-editor/features/gotoError/register.js';
import 'monaco-editor/features/hover/register.js';
import 'monaco-editor/features/linesOperations/register.js';
import 'monaco-editor/features/multicursor/register.js';
import 'monaco-editor/features/toggleTabFocusMode/register.js';
import 'monaco-editor/features/wordOperations/register.js';
import 'monaco-editor/languages/definitions/yaml/register.js';
import { editor, Range as MonacoRange } from 'monaco-editor/editor.js';
import EditorWorker from 'monaco-editor/editor/editor.worker.js?worker';
import type { Range } from '../../../src-main/design/text-edit.ts';
import { darkTheme, token } from '../../lib/theme.ts';

export { editor, KeyCode, languages, MarkerSeverity, Uri } from 'monaco-editor/editor.js';

/** A language with a worker of its own adds it here. */
export const LANGUAGE_WORKERS = new Map<string, new () => Worker>();

self.MonacoEnvironment = { getWorker: (_id, label) => new (LANGUAGE_WORKERS.get(label) ?? EditorWorker)() };

export const EDITOR_OPTIONS = {
  automaticLayout: true,
  fontFamily: token('--font-mono'),
  fontSize: 13,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  padding: { top: 8, bottom: 8 },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, useShadows: false },
  fixedOverflowWidgets: true,
  renderFinalNewline: 'on',
  wordWrap: 'on',
  // An event's id stays whole.
  wordWrapBreakAfterCharacters: ' ',
  wrappingIndent: 'indent',
} satisfies editor.IEditorOptions;

/** Reactive: in an effect, it follows the studio's theme. */
export function applyTheme(): void {
  // The bundler shortens #ffffff to #fff, which Monaco refuses.
  const colour = (name: `--${string}`) => token(name).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  const inks = {
    '': '--text',
    type: '--accent',
    comment: '--text-muted',
    number: '--success',
    keyword: '--warning',
  } as const;
  editor.defineTheme('studio', {
    base: darkTheme.current ? 'vs-dark' : 'vs',
    inherit: false,
    rules: Object.entries(inks).map(([kind, ink]) => ({ token: kind, foreground: colour(ink) })),
    colors: {
      'editor.background': colour('--surface'),
      'editor.foreground': colour('--text'),
      'editor.lineHighlightBackground': colour('--surface-sunken'),
      'editorLineNumber.foreground': colour('--text-muted'),
      'editorLineNumber.activeForeground': colour('--text'),
      'editorIndentGuide.background1': colour('--border'),
      'editorWidget.background': colour('--surface-raised'),
      'editorWidget.border': colour('--border-strong'),
      'editorError.foreground': colour('--danger'),
      'editorWarning.foreground': colour('--warning'),
      'list.activeSelectionBackground': colour('--accent-fill'),
      'list.activeSelectionForeground': colour('--on-fill'),
      'list.focusHighlightForeground': colour('--on-fill'),
      'list.highlightForeground': colour('--accent'),
      'diffEditor.insertedLineBackground': colour('--success-soft'),
      'diffEditor.removedLineBackground': colour('--danger-soft'),
      'diffEditor.insertedTextBackground': `${colour('--success')}22`,
      'diffEditor.removedTextBackground': `${colour('--danger')}22`,
      'editorBracketHighlight.foreground1': colour('--text-muted'),
      'editorBracketHighlight.foreground2': colour('--text-muted'),
      'editorBracketHighlight.foreground3': colour('--text-muted'),
      focusBorder: colour('--accent'),
    },
  });
  editor.setTheme('studio');
}

export function rangeIn(model: editor.ITextModel, { start, end }: Range): MonacoRange {
  return MonacoRange.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}
