import type { GuiEvent } from '../../src-main/model/event.ts';
import { languages, rangeIn } from '../design/editor/monaco.ts';
import { escaped, nameBeingTyped, widgetPathOf } from './check-source.ts';

/** Completes widget paths and event ids inside the strings that take them. Returns the way to stop. */
export function completeNames(events: () => GuiEvent[]): () => void {
  const provider = languages.registerCompletionItemProvider('typescript', {
    triggerCharacters: ["'", '"', '/'],
    provideCompletionItems(model, position) {
      const name = nameBeingTyped(model.getLineContent(position.lineNumber).slice(0, position.column - 1));
      if (!name) return undefined;
      const end = model.getOffsetAt(position);
      const labels = events().flatMap(
        (event) => (name.of === 'widget' ? widgetPathOf(event) : event.id) ?? [],
      );
      const suggestions = [...new Set(labels)].map((label) => ({
        label,
        kind: name.of === 'widget' ? languages.CompletionItemKind.Field : languages.CompletionItemKind.Event,
        insertText: escaped(label, name.quote),
        range: rangeIn(model, { start: end - name.typed.length, end }),
      }));
      return { suggestions };
    },
  });
  return () => provider.dispose();
}
