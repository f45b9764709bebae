import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { entryPoint } from '../installation.ts';

const OWN_CODE = new URL('.', pathToFileURL(entryPoint('installation'))).href;
const FRAME = /file:\/\/\S+?:\d+/g;

/** The tester's file and line in an error's stack, such as `checks.ts:12`. */
export function placeIn(error: unknown): string | undefined {
  const frames = (error instanceof Error && error.stack?.match(FRAME)) || [];
  const frame = frames.find((each) => !each.startsWith(OWN_CODE) && !each.includes('/node_modules/'));
  return frame && decodeURIComponent(basename(frame));
}
