import type { Frame } from '../model/finding.ts';
import { type Thrown, frameFrom, framesIn, rootOfChain } from './runtime.ts';

const FRAME = /(?:^|\s)at (?:async )?(?:([^()]+) \()?(?:.*[/\\])?([^/\\()]+):(\d+):\d+\)?$/;
const RUNTIME = /\bnode:|node_modules|\bjs2c\b/;
/** V8 names an anonymous handler after the property that it is put in, such as `onclick`. */
const ROLES = { glue: /<anonymous>/, nameless: /<anonymous>|[.:]on[a-z]+$/ };

export function scriptFrame(line: string): Frame | undefined {
  const [, name = '<anonymous>', file, row = ''] = FRAME.exec(line) ?? [];
  if (file === undefined) return undefined;
  return frameFrom({ name: `${file}:${name}`, place: `${file}:${row}`, own: !RUNTIME.test(line) }, ROLES);
}

export function scriptSample(text: string): Frame[] {
  return framesIn(text, scriptFrame);
}

export function scriptThrown(message: string, stack: string): Thrown {
  const root = rootOfChain(message, stack, scriptSample);
  return { ...root, exhausted: root.message.includes('Maximum call stack') ? 'stack' : undefined };
}
