#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

enableCompileCache();
const { runCommandLine } = await import('./run-command-line.ts');
const status = await runCommandLine(process.argv.slice(2));
// Writes to a pipe are still under way, and exiting would cut them short.
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
);
process.exit(status);
