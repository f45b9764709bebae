import { posix } from 'node:path';
import type { Finding } from '../../model/finding.ts';
import type { Window } from '../../model/widget.ts';
import { isAbnormal } from '../exit.ts';
import type { Evidence } from '../oracle.ts';
import type { Supplied } from '../supplied-input.ts';
import type { Circumstances, SuppressionRule } from './suppression-rule.ts';

/** How a library says that it cannot open a file, which it then names. */
const BAD_PATH =
  /(FileNotFound|NoSuchFile|AccessDenied|FileSystem|FileAlreadyExists|NotDirectory|InvalidPath)Exception$|^(FileNotFound|IsADirectory|NotADirectory|Permission)Error$/;
/** How a library says that a file does not hold what it should. */
const BAD_CONTENT =
  /(StreamCorrupted|EOF|Zip|IIO|MalformedInput|UnmappableCharacter)Exception$|^UnicodeDecodeError$/;
/** How a library says that it cannot make sense of a text. SAX puts a semicolon after its type. */
const BAD_TEXT =
  /(Format|Parse|Syntax|MalformedURL|UnsupportedEncoding|Charset|CharsetName|SQL)Exception;?$|(Eval|TokenMgr|Value|Syntax|Decode)Error$/;
/** What a program throws on purpose, when it has no better type. */
const PLAIN_REFUSAL = /^(java\.lang\.(Runtime)?|java\.io\.IO)?(Exception|Error)$/;
/** The title of an error box that the program built itself. */
const ERROR_TITLE = /\b(error|warning|problem|invalid|failed)\b/i;
/** How Java and Python quote a text that is no number. */
const UNPARSED = /(?:For input string: "|(?:with base \d+|to float): ')(.*)["']/;

function isErrorBox({ kind, stock, title }: Window): boolean {
  return stock === 'error' || (kind === 'dialog' && ERROR_TITLE.test(title));
}

/** A modal box holds up the code that opened it, so the trace may come only when it is closed. */
function toldTheUser({ before, screen }: Evidence): boolean {
  const earlier = new Set(before.windows.map(({ handle }) => handle));
  return (
    screen.windows.some(({ kind, handle }) => kind === 'dialog' && !earlier.has(handle)) ||
    before.windows.some((window) => isErrorBox(window) || window.stock === 'message')
  );
}

/** As a word of its own, or as a file to which the program has added an extension. */
function names(message: string, { kind, value }: Supplied): boolean {
  const detail = message.slice(message.indexOf(':') + 1);
  if (value === '') return /^ {2}\(|''$/.test(detail);
  const name = kind === 'file' ? posix.basename(value) : value;
  return new RegExp(`(^ |[/'"])${RegExp.escape(name)}(\\.\\w+)?($|['"/:]| \\()`).test(detail);
}

function refused(
  { errorType = '', message }: Finding,
  { evidence, supplied }: Circumstances,
): Supplied | undefined {
  const inUse = supplied.inUse();
  const named = [...supplied.all, ...inUse].findLast((each) => names(message, each));
  const file = inUse.findLast(({ kind }) => kind === 'file');
  const { before, screen } = evidence;
  const justChosen = before.windows.some(({ stock }) => stock === 'file') ? file : undefined;
  if (BAD_PATH.test(errorType)) return named;
  if (BAD_CONTENT.test(errorType)) return named ?? file;
  if (PLAIN_REFUSAL.test(errorType)) {
    if ([...before.windows, ...screen.windows].some(isErrorBox))
      return file ?? inUse.findLast(({ value }) => value);
    return justChosen;
  }
  if (!BAD_TEXT.test(errorType)) return undefined;
  if (!toldTheUser(evidence)) return justChosen;
  const unparsed = UNPARSED.exec(message)?.[1];
  return file ?? inUse.find(({ value }) => value.includes(unparsed ?? ''));
}

/**
 * The trace is only the record of the program turning down what the test gave it. A file that the test
 * named is the test's doing. Bad text is too, but only if the program said so: to log it and leave the
 * user guessing is a fault.
 */
export const refusedInput: SuppressionRule = (finding, circumstances) => {
  if (finding.origin !== 'printed' || isAbnormal(circumstances.evidence.exit)) return undefined;
  const input = refused(finding, circumstances);
  if (!input) return undefined;
  const what =
    input.kind === 'file'
      ? `the file ${posix.basename(input.value)}, which the test chose`
      : 'the text that the test left in a field';
  return {
    reason: 'refused-input',
    explanation: `The program caught this while turning down ${what}. If that is a fault, add a log pattern for it.`,
  };
};
