import { existsSync } from 'node:fs';
import { readDesignFile } from '../files/read-file.ts';
import type { Replay } from '../files/replay-file.ts';
import { variablesOf, withSecrets } from '../model/secrets.ts';
import { secretsInDesign } from './design-secrets.ts';

export interface SecretSources {
  /** In place of the design that each file names. */
  design?: string;
  /** The last resort. It is called once for each variable. */
  ask: (variable: string) => Promise<string>;
}

/**
 * Gives replays the secrets that their files lack. The design comes before the environment, where a
 * variable of the same name may be meant for the real service and not for tests.
 */
export async function supplySecrets<Each extends Replay>(
  replays: Each[],
  sources: SecretSources,
): Promise<Each[]> {
  const answers = new Map<string, string>();
  const supplied: Each[] = [];
  for (const replay of replays) {
    const variables = variablesOf(replay);
    const design = sources.design ?? (replay.design && existsSync(replay.design) ? replay.design : undefined);
    const written = design && variables.length > 0 ? secretsInDesign(readDesignFile(design)) : undefined;
    const valueOf = (name: string) => written?.get(name) ?? process.env[name] ?? answers.get(name);
    for (const name of variables) if (valueOf(name) === undefined) answers.set(name, await sources.ask(name));
    supplied.push(withSecrets(replay, (name) => valueOf(name) ?? ''));
  }
  return supplied;
}
