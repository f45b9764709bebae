import type { Protocol } from 'devtools-protocol';
import type { Finding } from '../../model/finding.ts';
import { descendants } from '../../model/widget.ts';
import type { Screen } from '../../model/widget.ts';
import { completeFinding } from '../../stacks/stack.ts';
import type { ConsoleProcess } from './console-process.ts';
import { frameLine } from './frame-line.ts';
import type { Link } from './protocol/link.ts';
import type { Scripts } from './scripts/scripts.ts';

const ERROR_BOX_TEXT = /(?<=^Uncaught Exception:\s+)\S.*/s;
const HANDLER_ERROR =
  /^Error occurred in handler for '(.*?)': (.*(?:\n(?!\s+at ).*){0,20}?(?:\n\s+at .*)+)/gm;
const INVOKED_CHANNEL = /(?<=Error invoking remote method ').*?(?=')/;
const FUSED: Finding = {
  kind: 'exception',
  origin: 'log',
  message: "This build's fuses keep Rummage out of its main process",
  stack: '',
  suppression: {
    reason: 'probe',
    explanation:
      'Its pages were tested, but not its menus. For those, test it unpackaged, as with "npx electron .", ' +
      'or build it with the fuse EnableNodeCliInspectArguments on.',
  },
};

function textOf({ description, value }: Protocol.Runtime.RemoteObject): string {
  return description ?? String(value);
}

function thrown(stack: string): Finding {
  return { kind: 'exception', origin: 'uncaught', message: stack.split('\n', 1).join(''), stack };
}

/** Without the hook, Electron itself shows what the main process throws. */
function inErrorBox({ windows }: Screen): Finding[] {
  return windows
    .filter(({ stock }) => stock !== undefined)
    .flatMap((box) => descendants(box))
    .flatMap(({ name, value = name }) => ERROR_BOX_TEXT.exec(value)?.[0] ?? [])
    .map(thrown);
}

/** Collects what goes wrong in the main process and the renderers. */
export class ErrorCollector {
  readonly #scripts: Scripts;
  readonly #process: ConsoleProcess;
  readonly #found = new Map<string, Finding>();
  /** The last stack that a handler in the main process threw, by its channel. */
  readonly #handlerErrors = new Map<string, string>();
  #logged = '';

  constructor(link: Link, scripts: Scripts, process: ConsoleProcess) {
    this.#scripts = scripts;
    this.#process = process;
    link.on('Runtime.exceptionThrown', ({ exceptionDetails }, { contents }) => {
      const { exceptionId, exception, text, stackTrace } = exceptionDetails;
      const told =
        exception?.subtype === 'error' ? textOf(exception) : `${text} ${exception ? textOf(exception) : ''}`;
      const frames = /\n\s+at /.test(told) ? [] : (stackTrace?.callFrames ?? []).map(frameLine);
      this.#found.set(`${contents} ${exceptionId}`, thrown([told.trim(), ...frames].join('\n')));
    });
    // A rejection that gets its handler late was not unhandled after all.
    link.on('Runtime.exceptionRevoked', ({ exceptionId }, { contents }) =>
      this.#found.delete(`${contents} ${exceptionId}`),
    );
    link.on('Rummage.thrown', ({ text }) => this.#found.set(text, thrown(text)));
    link.on('Rummage.lost', ({ reason, exitCode }) => {
      const message = `Lost a renderer: ${reason}${exitCode === undefined ? '' : ` with status ${exitCode}`}`;
      if (reason !== 'clean-exit')
        this.#found.set(message, { kind: 'exit', origin: 'process', message, stack: '' });
    });
    link.on('Rummage.fused', () => this.#found.set(FUSED.message, FUSED));
    // Frameworks catch what a handler throws, and log it.
    link.on('Runtime.consoleAPICalled', ({ type, args }) => {
      if (type === 'error' || type === 'assert') this.#logged += `${args.map(textOf).join(' ')}\n`;
    });
  }

  take(screen: Screen): Finding[] {
    // A handler that throws is how the main process says no. It is a fault only if the page does not expect it.
    const printed = this.#process.takeOutput().replace(HANDLER_ERROR, (_, channel: string, stack: string) => {
      this.#handlerErrors.set(channel, stack.replace(/ \{$/, ''));
      return '';
    });
    this.#process.write(this.#scripts.mapStack(printed + this.#logged));
    const findings = [...this.#found.values(), ...inErrorBox(screen)].map((finding) => {
      const cause = this.#handlerErrors.get(INVOKED_CHANNEL.exec(finding.message)?.[0] ?? '');
      const stack = cause === undefined ? finding.stack : `${finding.stack}\nCaused by: ${cause}`;
      return completeFinding({ ...finding, stack: this.#scripts.mapStack(stack) });
    });
    this.#found.clear();
    this.#logged = '';
    return findings;
  }
}
