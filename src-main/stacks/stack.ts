import type { Finding, Frame } from '../model/finding.ts';
import { javaFrame, javaSample, javaThrown } from './java.ts';
import { nativeFrame, nativeSample, nativeThrown } from './native.ts';
import { pythonFrame, pythonThrown } from './python.ts';
import type { Thrown } from './runtime.ts';
import { scriptFrame, scriptSample, scriptThrown } from './script.ts';

interface Runtime {
  frameOf(line: string): Frame | undefined;
  thrown(message: string, stack: string): Thrown;
  /** The calls in one look at a frozen thread, innermost first. */
  sample?(text: string): Frame[];
}

const JAVA: Runtime = { frameOf: javaFrame, thrown: javaThrown, sample: javaSample };
const RUNTIMES: Runtime[] = [
  JAVA,
  { frameOf: scriptFrame, thrown: scriptThrown, sample: scriptSample },
  { frameOf: pythonFrame, thrown: pythonThrown },
  { frameOf: nativeFrame, thrown: nativeThrown, sample: nativeSample },
];

/** The call that one line of a stack names, in any runtime. */
export function frameOf(line: string): Frame | undefined {
  return RUNTIMES.find((runtime) => runtime.frameOf(line))?.frameOf(line);
}

function runtimeOf(stack: string): Runtime | undefined {
  const lines = stack.split('\n');
  // A message may quote the stack of another runtime, so the last frame decides.
  const last = lines.findLast(frameOf) ?? '';
  return RUNTIMES.find((runtime) => runtime.frameOf(last));
}

/**
 * A thread dump starts with one or more samples of the frozen thread, a paragraph each. The calls
 * that they all share never returned.
 */
function frozenCalls(dump: string): Pick<Finding, 'frames' | 'samples'> {
  const runtime = runtimeOf(dump);
  const paragraphs = dump.split(/\n\s*\n/);
  const thread = (paragraph = '') => /^"[^"]*"/.exec(paragraph)?.[0];
  const samples = paragraphs
    .filter((paragraph, index) => index === 0 || (thread(paragraph) ?? '') === thread(paragraphs[0]))
    .map((paragraph) => runtime?.sample?.(paragraph).reverse() ?? []);
  const [first = []] = samples;
  const parting = first.findIndex(({ name }, depth) => samples.some((other) => other[depth]?.name !== name));
  return { frames: (parting < 0 ? first : first.slice(0, parting)).reverse(), samples: samples.length };
}

/**
 * Adds to a finding what its stack says, and makes its message that of the root cause. It needs only
 * `kind`, `origin`, `message` and `stack`, which is all that a store of format 1 holds. Doing it twice changes nothing.
 */
export function completeFinding(finding: Finding): Finding {
  const { kind, origin, message, stack } = finding;
  if (kind === 'hang') {
    // Format 1 tells a deadlock only by its message.
    const deadlocked = finding.deadlocked ?? message.endsWith('deadlocked');
    return { ...finding, ...frozenCalls(stack), deadlocked };
  }
  if (origin === 'log' || origin === 'dialog') return finding;
  // A Java exception can be made without a stack.
  const runtime = runtimeOf(stack) ?? (origin === 'uncaught' ? JAVA : undefined);
  return { ...finding, ...runtime?.thrown(message, stack) };
}
