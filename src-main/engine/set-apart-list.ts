import { causeOf } from '../bugs/cause.ts';
import { isSameBug } from '../bugs/identity.ts';
import type { Identity } from '../model/bug.ts';
import type { SetApart } from '../model/run.ts';

/** The findings that a run does not count as bugs, one for each cause. */
export class SetApartList {
  readonly #entries: Map<SetApart, Identity>;
  readonly #onChange: (all: SetApart[]) => void;

  /** `earlier` are those of the run before it was cut short. */
  constructor(earlier: SetApart[], build: string, onChange: (all: SetApart[]) => void) {
    this.#entries = new Map(
      earlier.map((entry) => [entry, { ...causeOf(entry.finding), message: entry.finding.message, build }]),
    );
    this.#onChange = onChange;
  }

  find(identity: Identity): SetApart | undefined {
    return this.#entries
      .entries()
      .find(([{ finding }, known]) => isSameBug(known, identity, finding.kind))?.[0];
  }

  add({ finding, reason, explanation }: SetApart, identity: Identity): void {
    if (this.find(identity)) return;
    this.#entries.set({ finding, reason, explanation }, identity);
    this.#onChange([...this.#entries.keys()]);
  }

  /** For a cause that has proved to be a bug after all. */
  remove(identity: Identity): void {
    const entry = this.find(identity);
    if (entry && this.#entries.delete(entry)) this.#onChange([...this.#entries.keys()]);
  }
}
