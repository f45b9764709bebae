import type { Finding } from '../model/finding.ts';
import type { Handle } from '../model/widget.ts';
import type { Evidence } from './oracle.ts';

function isThrown({ origin }: Finding): boolean {
  return origin === 'uncaught' || origin === 'printed';
}

/** Code that catches an exception may log it, and throw another that only quotes it. */
function quotes({ message }: Finding, other: Finding): boolean {
  return other.origin === 'printed' && message.indexOf(other.message) > 0;
}

/** One failure shows in several ways: a trace, a log line, an error box, an exit. This keeps the most telling. */
export class Duplicates {
  /** The dialogs that opened with an exception. */
  readonly #errorBoxes = new Set<Handle>();
  /** Since an exception, the program has only shown its error box or closed its windows. */
  #reacting = false;

  /** `findings` are those of one look, in the order of the oracles. */
  remove(findings: Finding[], { before, screen, exit }: Evidence): Finding[] {
    // What is set apart explains nothing: the tester's own patterns overrule it.
    const failures = findings.filter(({ suppression }) => !suppression || suppression.reason === 'ignored');
    const counted = failures.filter(({ suppression }) => !suppression);
    const hasThrown = failures.some(isThrown);
    const wasReacting = this.#reacting;
    for (const { kind, handle } of hasThrown ? screen.windows : []) {
      if (kind === 'dialog' && !before.windows.some((old) => old.handle === handle))
        this.#errorBoxes.add(handle);
    }
    const showsErrorBox = screen.windows.some(({ handle }) => this.#errorBoxes.has(handle));
    this.#reacting = (hasThrown || wasReacting) && (showsErrorBox || screen.windows.length === 0);

    return findings.filter((finding) => {
      if (!counted.includes(finding)) return true;
      switch (finding.origin) {
        case 'critical':
          // One critical tends to set off others.
          return (
            finding === counted[0] &&
            counted.every(({ kind, origin }) => kind !== 'exit' && origin !== 'printed')
          );
        case 'log':
        case 'dialog':
          return finding === counted[0] && !hasThrown && !showsErrorBox;
        case 'process':
          return !(wasReacting && exit?.code && finding.stack === '');
        default:
          return !counted.some((other) => quotes(finding, other));
      }
    });
  }
}
