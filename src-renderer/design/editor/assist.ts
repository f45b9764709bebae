import { type Completion, completionsAt } from '../../../src-main/design/completions-at.ts';
import { hoverAt } from '../../../src-main/design/hover-at.ts';
import type { ModelIndex } from '../../model/model-index.ts';
import type { Analysis } from '../analysis.ts';
import { asMarkdown, hoverText } from './hover-text.ts';
import { type editor, languages, rangeIn } from './monaco.ts';

export interface AssistContext {
  projectId: number;
  index: ModelIndex;
  /** Of the latest text. */
  analysis: Analysis | undefined;
  /** Of the latest text that was valid YAML. */
  readable: Analysis | undefined;
}

const KINDS: Record<Completion['kind'], languages.CompletionItemKind> = {
  key: languages.CompletionItemKind.Property,
  choice: languages.CompletionItemKind.EnumMember,
  event: languages.CompletionItemKind.Event,
  aggregate: languages.CompletionItemKind.Struct,
  pattern: languages.CompletionItemKind.Folder,
};

/** Gives one text model completion, hovers and quick fixes. Returns the way to take them away. */
export function assist(own: editor.ITextModel, context: () => AssistContext): () => void {
  /** Offsets from an older text would point at the wrong place. */
  const currentIn = (model: editor.ITextModel) => {
    const { analysis } = context();
    return model === own && analysis?.text === model.getValue() ? analysis : undefined;
  };

  const providers = [
    languages.registerCompletionItemProvider('yaml', {
      triggerCharacters: ['[', '/', ' '],
      provideCompletionItems(model, position, { triggerCharacter }) {
        const [text, offset] = [model.getValue(), model.getOffsetAt(position)];
        const { readable, index } = context();
        const isIdleSpace = triggerCharacter === ' ' && !/[,:{-]/.test(text[offset - 2] ?? '');
        if (model !== own || !readable || isIdleSpace) return undefined;
        const { range, completions } = completionsAt(text, offset, readable, index.model);
        // After `key: `, Enter must start a new line, not take a suggestion that nobody asked for.
        const isUnasked = triggerCharacter === ' ' && text[offset - 2] === ':';
        const quote = /^["']/.exec(text.slice(range.start, offset))?.[0] ?? '';
        const suggestions = completions
          .filter(({ kind }) => !isUnasked || kind === 'choice')
          .map(({ kind, label, insert, detail }) => ({
            kind: KINDS[kind],
            label: { label, description: kind === 'key' ? undefined : detail },
            documentation: kind === 'key' ? detail : undefined,
            insertText: insert,
            filterText: quote + label,
            range: rangeIn(model, range),
          }));
        return { suggestions };
      },
    }),
    languages.registerHoverProvider('yaml', {
      async provideHover(model, position) {
        const analysis = currentIn(model);
        const hover =
          analysis && hoverAt(analysis.text, model.getOffsetAt(position), analysis.outline.references);
        if (!hover) return undefined;
        const { index, projectId } = context();
        const paragraphs =
          'about' in hover
            ? [asMarkdown(hover.about)]
            : await hoverText(hover.names, analysis, index, projectId);
        return { range: rangeIn(model, hover.range), contents: [{ value: paragraphs.join('\n\n') }] };
      },
    }),
    languages.registerCodeActionProvider('yaml', {
      provideCodeActions(model, selection) {
        const actions = (currentIn(model)?.diagnostics ?? [])
          .filter(({ range }) => rangeIn(model, range).intersectRanges(selection))
          .flatMap(({ fixes }) => fixes)
          .map(({ title, edits }) => ({
            title,
            kind: 'quickfix',
            edit: {
              edits: edits.map(({ range, text }) => ({
                resource: model.uri,
                versionId: model.getVersionId(),
                textEdit: { range: rangeIn(model, range), text },
              })),
            },
          }));
        return { actions, dispose: () => undefined };
      },
    }),
  ];
  return () => {
    for (const provider of providers) provider.dispose();
  };
}
