import { untrack } from 'svelte';
import type { CurrentDesign } from '../../src-main/library/views/design.ts';
import { call } from './call.svelte.ts';
import { messages } from './messages.svelte.ts';

/** Monaco drops a byte-order mark and evens out line ends, and offsets must agree with the parser's. */
function asEdited(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** For a component's script. A project's design as it is being edited; the store keeps every change as a draft. */
export class DesignDocument {
  readonly projectId: number;
  #text = $state('');
  #saved = $state('');

  constructor(projectId: number, current: () => CurrentDesign) {
    this.projectId = projectId;
    const { text, draft = text } = current();
    [this.#saved, this.#text] = [asEdited(text), asEdited(draft)];
    // The command line, or the start of a run, may save a revision too.
    $effect(() => {
      const saved = asEdited(current().text);
      untrack(() => {
        if (!this.unsaved) this.#text = saved;
        this.#saved = saved;
      });
    });
  }

  get text(): string {
    return this.#text;
  }

  get unsaved(): boolean {
    return this.#text !== this.#saved;
  }

  write(text: string): void {
    if (asEdited(text) === this.#text) return;
    this.#text = asEdited(text);
    void call('designs.keepDraft', { projectId: this.projectId, text: this.#text });
  }

  /** Applies one of the design's edits, or says why it cannot. */
  edit(change: (text: string) => string): void {
    try {
      this.write(change(this.#text));
    } catch (error) {
      messages.fail(error);
    }
  }

  async save(): Promise<void> {
    const text = this.#text;
    await call('designs.save', { projectId: this.projectId, text });
    this.#saved = text;
  }
}
