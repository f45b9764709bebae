import { causeOf } from '../bugs/cause.ts';
import type { Finding, OracleSettings } from '../model/finding.ts';
import type { Grants } from '../model/program.ts';
import type { Screen } from '../model/widget.ts';
import { dialogPattern } from './dialog-pattern.ts';
import { Duplicates } from './duplicates.ts';
import { exit, isAbnormal } from './exit.ts';
import { hang } from './hang.ts';
import { LineReader } from './line-reader.ts';
import { logPattern } from './log-pattern.ts';
import type { Evidence, Oracle } from './oracle.ts';
import { printedTraces } from './printed-traces.ts';
import { SuppliedInput } from './supplied-input.ts';
import { ignored } from './suppression/ignored.ts';
import { limit } from './suppression/limit.ts';
import { probe } from './suppression/probe.ts';
import { refusedInput } from './suppression/refused-input.ts';
import { toolkit } from './suppression/toolkit.ts';
import { sandbox } from './suppression/sandbox.ts';
import type { SuppressionRule } from './suppression/suppression-rule.ts';
import { TraceReader } from './trace-reader.ts';
import { uncaught } from './uncaught.ts';

const ORACLES: Oracle[] = [uncaught, printedTraces, exit, hang, logPattern, dialogPattern];
/** The first that applies gives the reason. */
const SUPPRESSION_RULES: SuppressionRule[] = [ignored, limit, probe, toolkit, sandbox, refusedInput];

/** One look at the program, with its output still raw. */
export type Look = Pick<Evidence, 'reported' | 'exit' | 'screen' | 'starting'> & {
  output: string;
  addStack?: ((finding: Finding) => Finding) | undefined;
};

function keyOf(finding: Finding): string {
  const { signature, site } = causeOf(finding);
  return `${signature}\n${site}`;
}

/** Asks every oracle, look by look through one test, and tells of each cause once. */
export class Oracles {
  readonly supplied = new SuppliedInput();
  readonly #settings: OracleSettings;
  readonly #grants: Grants;
  readonly #lines = new LineReader();
  readonly #traces = new TraceReader();
  readonly #duplicates = new Duplicates();
  /** Those that the program starts with. */
  readonly #usualCriticals = new Set<string>();
  /** Causes that have counted. */
  readonly #known = new Set<string>();
  readonly #suppressed = new Set<string>();
  readonly #suppressions = new Set<string>();
  #screen: Screen = { windows: [] };
  #fatal = false;

  constructor(settings: OracleSettings, grants: Grants) {
    this.#settings = settings;
    this.#grants = grants;
  }

  /** Whether the output stops in the middle of a trace. Judging again with no new output settles it. */
  get midTrace(): boolean {
    return this.#traces.midTrace;
  }

  /** Whether the program has failed so that it cannot go on, be that suppressed or not. */
  get fatal(): boolean {
    return this.#fatal;
  }

  /** The new findings. Those that do not count have a `suppression`. */
  judge({ addStack = (finding) => finding, ...look }: Look): Finding[] {
    const evidence = this.#evidenceIn(look);
    const findings = ORACLES.flatMap((oracle) => oracle(evidence, this.#settings))
      .filter((finding) => finding.origin !== 'critical' || !this.#usualCriticals.has(keyOf(finding)))
      .map(addStack);
    this.#fatal ||=
      isAbnormal(look.exit) ||
      findings.some(({ kind, exhausted }) => kind === 'exit' || kind === 'hang' || exhausted === 'memory');
    const judged = findings.map((finding) => this.#withSuppression(finding, evidence));
    if (!this.midTrace) this.supplied.noteScreen(look.screen);
    return this.#duplicates.remove(judged, evidence).filter((finding) => this.#isNew(finding));
  }

  /** A check's violation, unless it is known. Only the tester's own patterns can excuse one. */
  admit<Violation extends Finding>(violation: Violation): Violation[] {
    const suppression = ignored(violation, { settings: this.#settings });
    return [{ ...violation, ...(suppression && { suppression }) }].filter((finding) => this.#isNew(finding));
  }

  #evidenceIn({ output, ...look }: Look): Evidence {
    const last = output === '' || look.exit !== undefined;
    const lines = this.#lines.read(output, last);
    const traces = this.#traces.read(lines, last);
    for (const trace of look.starting ? traces : []) {
      if (trace.origin === 'critical') this.#usualCriticals.add(keyOf(trace));
    }
    const before = this.#screen;
    // A trace that is still coming belongs to the change of screen during which it began.
    if (!this.midTrace) this.#screen = look.screen;
    return { ...look, lines, traces, before };
  }

  #withSuppression(finding: Finding, evidence: Evidence): Finding {
    const circumstances = {
      evidence,
      settings: this.#settings,
      grants: this.#grants,
      supplied: this.supplied,
      earlier: this.#suppressions,
    };
    const suppression = SUPPRESSION_RULES.values()
      .map((rule) => rule(finding, circumstances))
      .find(Boolean);
    if (suppression) this.#suppressions.add(suppression.explanation);
    return suppression ? { ...finding, suppression } : finding;
  }

  /** A cause that was suppressed can still count later, when the reason no longer holds. */
  #isNew(finding: Finding): boolean {
    const key = keyOf(finding);
    const told = finding.suppression ? this.#suppressed : this.#known;
    if (this.#known.has(key) || told.has(key)) return false;
    told.add(key);
    return true;
  }
}
