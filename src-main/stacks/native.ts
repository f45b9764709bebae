import type { Frame } from '../model/finding.ts';
import { type Thrown, frameFrom, framesIn, typeIn } from './runtime.ts';

const FRAME = /^\s*#\d+ +0x[\da-f]+ +(?:in (.+?) )?\(?(?:\S*\/)?([^\s/()]+)\)?(?: \(BuildId.*)?$/;
const RUNTIME = /sanitizer|\b__?[a-z]+san|__interceptor|\blib(c|stdc|g[a-z]*|Qt\w+)[.+-]|sysdeps/;

export function nativeFrame(line: string): Frame | undefined {
  const [, name, place] = FRAME.exec(line) ?? [];
  if (place === undefined) return undefined;
  return frameFrom({ name: name ?? place.replace(/\+.*/, ''), place, own: !RUNTIME.test(line) });
}

export function nativeSample(text: string): Frame[] {
  return framesIn(text, nativeFrame);
}

export function nativeThrown(message: string, stack: string): Thrown {
  const errorType = /Sanitizer: ([\w-]+)/.exec(message)?.[1] ?? typeIn(message);
  // A sanitizer goes on to say where the memory was allocated and freed.
  const frames = nativeSample(stack.split(/\n\s*\n(?=\S)/)[0] ?? '');
  return { message, errorType, frames, exhausted: errorType === 'stack-overflow' ? 'stack' : undefined };
}
