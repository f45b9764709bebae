import type { Finding } from '../model/finding.ts';
import { type Screen, type Window, descendants } from '../model/widget.ts';
import { rootCause } from '../stacks/stack.ts';

/** How a library says that a file cannot be used. */
const BAD_FILE =
  /(FileNotFound|NoSuchFile|AccessDenied|FileSystem|FileAlreadyExists|NotDirectory|InvalidPath|StreamCorrupted|EOF|Zip|IIO|MalformedInput|UnmappableCharacter)Exception$|^(FileNotFound|IsADirectory|NotADirectory|Permission|UnicodeDecode)Error$/;
/** How a library says that it cannot make sense of a text. */
const BAD_TEXT =
  /(Format|Parse|Syntax|MalformedURL|UnsupportedEncoding|Charset|CharsetName|IO)Exception$|(Eval|TokenMgr|Value|Syntax|Decode)Error$/;
/** What a program throws on purpose, when it has no better type. */
const PLAIN_REFUSAL = /^(java\.lang\.(Runtime)?)?(Exception|Error)$/;
/** The title of an error box that the program built itself. */
const ERROR_TITLE = /\b(error|warning|problem|invalid|failed)\b/i;

/** What the program showed around the time that it printed a trace. */
export interface Circumstances {
  before: Screen;
  after: Screen;
  /** Whether the test has had a file dialog open. */
  choseFile: boolean;
}

function isErrorBox({ kind, stock, title }: Window): boolean {
  return stock === 'error' || (kind === 'dialog' && ERROR_TITLE.test(title));
}

/** A modal box holds up the code that opened it, so the trace may come only when it is closed. */
function toldTheUser({ before, after }: Circumstances): boolean {
  const earlier = new Set(before.windows.map(({ handle }) => handle));
  return (
    after.windows.some(({ kind, handle }) => kind === 'dialog' && !earlier.has(handle)) ||
    before.windows.some((window) => isErrorBox(window) || window.stock === 'message')
  );
}

function quotesAField(message: string, { before }: Circumstances): boolean {
  return before.windows
    .flatMap((window) => descendants(window))
    .some(({ editable, value }) => editable && value && message.includes(value));
}

/**
 * Whether a printed trace is only the record of the program turning down what the test gave it. A file
 * that the test named is the test's doing. Bad text is too, but only if the program said so: to log it
 * and leave the user guessing is a fault.
 */
export function isRefusedInput({ origin, message, stack }: Finding, circumstances: Circumstances): boolean {
  if (origin !== 'printed') return false;
  const { type } = rootCause(message, stack);
  if (BAD_FILE.test(type)) {
    return circumstances.choseFile || toldTheUser(circumstances) || quotesAField(message, circumstances);
  }
  if (PLAIN_REFUSAL.test(type)) {
    const { before, after, choseFile } = circumstances;
    const isChoosing = before.windows.some(({ stock }) => stock === 'file');
    return isChoosing || (choseFile && [...before.windows, ...after.windows].some(isErrorBox));
  }
  return BAD_TEXT.test(type) && toldTheUser(circumstances);
}
