import type { Desktop } from '../desktop/desktop.ts';
import { toPicture } from '../desktop/picture.ts';
import type { EventId } from '../model/event.ts';
import type { ProbeHits, TestResult } from '../model/test.ts';
import { adviceOn } from '../properties/advice.ts';
import { ProbeTally } from './probe-tally.ts';
import { RESTART_SIGHTING } from './restart.ts';
import { describe, dropTargetsOf, isEnabled } from './view.ts';
import type { FileSource, LiveEvent, View } from './view.ts';

type Findings = Pick<TestResult, 'sightings' | 'advice' | 'windows' | 'hits'>;

/** Remembers what this worker has reported, so that each result carries only what is new. */
export class Discoveries {
  readonly #desktop: Desktop;
  readonly #files: FileSource;
  readonly #events = new Set<EventId>();
  /** What was last on offer in each file dialog. */
  readonly #offers = new Map<EventId, string>();
  /** Whether each window's portrait has been taken. */
  readonly #windows = new Map<string, boolean>();
  readonly #advised = new Set<string>();
  readonly #probes = new ProbeTally();

  constructor(desktop: Desktop, files: FileSource) {
    this.#desktop = desktop;
    this.#files = files;
  }

  noteView(view: View, after: number, into: Findings, portraits: boolean): void {
    this.#noteAdvice(view, into);
    if (view.isTranslated) return;
    for (const [id, event] of view.events) {
      if (event.unlisted || (!this.#hasOtherFiles(event) && this.#events.has(id))) continue;
      this.#events.add(id);
      const menus = event.menus.map((menu) => menu.id);
      into.sightings.push({
        ...describe(event, this.#files),
        targets: dropTargetsOf(event, view),
        enabled: isEnabled(event),
        menus,
        tabs: event.tabs,
        after,
      });
    }
    for (const [{ title, modal, stock, bounds }, id] of view.windowIds) {
      const portrayed = this.#windows.get(id);
      if (portrayed === true || (portrayed === false && !portraits)) continue;
      this.#windows.set(id, portraits);
      const portrait = portraits ? toPicture(this.#desktop.capture(bounds)) : undefined;
      into.windows.push({ id, title, modal, stock, width: bounds.width, height: bounds.height, portrait });
    }
  }

  /** A restart is worth trying only once the program is known to save something. */
  noteRestart(isWorthwhile: () => boolean, into: Findings): void {
    if (this.#events.has(RESTART_SIGHTING.id) || !isWorthwhile()) return;
    this.#events.add(RESTART_SIGHTING.id);
    into.sightings.push(RESTART_SIGHTING);
  }

  /** Gives the rarity of the code that ran. */
  noteHits(hits: ProbeHits[], after: number, into: Findings): number {
    let total = 0;
    for (const each of hits) {
      const { isNew, rarity } = this.#probes.add(each);
      if (isNew) into.hits.push({ ...each, after });
      total += rarity;
    }
    return total;
  }

  #hasOtherFiles(event: LiveEvent): boolean {
    if (event.gesture !== 'choose-file') return false;
    const [before, offer] = [this.#offers.get(event.id), this.#files.choicesFor(event).join()];
    this.#offers.set(event.id, offer);
    return offer !== before;
  }

  #noteAdvice({ widgets }: View, into: Findings): void {
    for (const { path, widget, window } of widgets) {
      // A stock dialog is the toolkit's work, not the program's.
      const kind = window.stock ? undefined : adviceOn(widget);
      if (!kind || this.#advised.has(path)) continue;
      this.#advised.add(path);
      (into.advice ??= []).push({
        kind,
        widget: path,
        text: kind === 'cut-off' ? (widget.value ?? widget.name) : undefined,
      });
    }
  }
}
