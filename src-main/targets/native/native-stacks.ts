import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { activityOf } from '../../desktop/activity.ts';
import type { Exit } from '../../desktop/sandbox.ts';
import type { Finding } from '../../model/finding.ts';
import { nativeStack } from '../../stacks/native.ts';
import { completeFinding } from '../../stacks/stack.ts';
import type { Locate } from './binary/locate.ts';
import { nameCalls } from './name-calls.ts';
import { signalProbe } from './signal-probe.ts';
import { type StackRecord, StackRecords } from './stack-records.ts';

const SAMPLES = 5;
const SAMPLE_GAP_MS = 20;
const SAMPLE_WAIT_MS = 2000;
/** How long a program's own crash handler may take to end it. */
const CRASH_HANDLER_MS = 5000;
/** The probe cuts a long message short. */
const COMPARED_LENGTH = 200;

const FREED_NOTE = 'It was using memory that had been freed.';

/** Gives findings the stacks that the probe recorded for them. */
export class NativeStacks {
  readonly #records: StackRecords;
  readonly #locate: Locate;
  #samples: StackRecord[] = [];
  /** Whether a function of the program's own has had no line in a crash or a hang. */
  lacksSymbols = false;

  constructor(file: string, locate: Locate) {
    this.#records = new StackRecords(file);
    this.#locate = locate;
  }

  /** Looks at the first thread of a process that does not answer. */
  async sample(processId: number): Promise<void> {
    const taken = () => this.#records.all().filter(({ event }) => event === 'sample');
    const before = taken().length;
    // A signal cuts a sleep short, so a later look would show where the thread went next.
    const wanted = activityOf([], [processId]).isBusy ? SAMPLES : 1;
    const deadline = Date.now() + SAMPLE_WAIT_MS;
    for (let count = before; count < before + wanted && Date.now() < deadline; count++) {
      signalProbe(processId, 'sample');
      do await delay(SAMPLE_GAP_MS);
      while (taken().length === count && Date.now() < deadline);
    }
    this.#samples = taken().slice(before);
  }

  addTo(finding: Finding, exit: Exit | undefined): Finding {
    const stacks = finding.frames?.length ? [] : this.#stacksOf(finding, exit);
    if (stacks.length === 0) return finding;
    return completeFinding({
      ...finding,
      stack: [finding.stack, stacks.join('\n\n')].join('\n').trimStart(),
    });
  }

  close(): void {
    this.#records.close();
  }

  #stacksOf({ kind, origin, stack }: Finding, exit: Exit | undefined): string[] {
    if (kind === 'hang') return this.#samples.map((record) => this.#text(record, 'does not answer'));
    if (origin === 'critical') {
      const record = this.#records.all().findLast(({ event, detail }) => {
        const words = stripVTControlCharacters(detail).trimEnd().slice(0, COMPARED_LENGTH);
        return event === 'critical' && stack.includes(words);
      });
      return record ? [this.#text(record, 'logged this')] : [];
    }
    return origin === 'process' && !exit?.limit ? this.#crash(exit) : [];
  }

  /** The program may have ended with a status, from a crash handler of its own. Its last words may also come before its end. */
  #crash(exit: Exit | undefined): string[] {
    const records = this.#records.all(true);
    const record = records.findLast(({ event, calls }) => event === 'signal' && calls.length > 0);
    const [number, freed] = record?.detail.split(' ') ?? [];
    const signal = Object.entries(constants.signals).find(([, value]) => String(value) === number)?.[0];
    const isCause = exit?.signal
      ? exit.signal === signal
      : record === records.at(-1) && this.#records.ageMs < CRASH_HANDLER_MS;
    if (!record || !signal || !isCause) return [];
    return [this.#text(record, `received ${signal}${freed ? `. ${FREED_NOTE}` : ''}`)];
  }

  #text(record: StackRecord, happening: string): string {
    const calls = nameCalls(record, this.#locate);
    this.lacksSymbols ||=
      record.event !== 'critical' && calls.some(({ own, source }) => own && source === undefined);
    return nativeStack(record.thread, happening, calls);
  }
}
