import { existsSync, lstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkoutOf, isWithin } from '../files/paths.ts';
import type { Program } from '../model/program.ts';
import { credentialsIn } from './credentials.ts';
import { mentionsOf, namedEntries, realPaths } from './hidden-paths.ts';
import { homeEntries, homeFolders } from './home-entries.ts';
import type { Launch } from './process-family.ts';

/** What becomes of a path and all below it, up to the next such layer. */
export interface Layer {
  path: string;
  kind: 'hidden' | 'readable' | 'writable';
}

/** Installed software is large, and keeps credentials only at its top. */
const SOFTWARE_FOLDERS_SEARCHED = 1;

export function isVisible(path: string, layers: Layer[]): boolean {
  return layers.findLast((layer) => isWithin(path, layer.path))?.kind !== 'hidden' && !isWithin(path, '/dev');
}

/** Works out which of the machine's files a program may see. */
export class FileView {
  readonly #program: Program;
  readonly #temporary: string[];
  readonly #homes = homeFolders();
  readonly #realHomes = realPaths(this.#homes);
  readonly #granted: string[];
  readonly #credentials = new Map<string, string[]>();

  /** `temporary` are hidden like the home, but an entry of them that a launch mentions is shown whole. */
  constructor(program: Program, temporary: string[]) {
    this.#program = program;
    this.#temporary = temporary;
    const granted = [...program.grants.readable, ...program.grants.writable];
    this.#granted = [...granted, ...realPaths(granted)];
  }

  /** Outer layers come first. `secrets` are the paths that would be seen, and must look empty. */
  of(launch: Launch): { layers: Layer[]; secrets: string[] } {
    const { folder, grants } = this.#program;
    const mentions = mentionsOf(launch, folder);
    const readable = [...launch.readable, ...this.#granted, ...(grants.network ? ['/etc/resolv.conf'] : [])];
    const temporaryEntries = namedEntries(this.#temporary, mentionsOf({ ...launch, readable }, folder));
    const shown = [
      ...temporaryEntries.filter((entry) => !this.#realHomes.includes(entry)),
      ...this.#homes.flatMap((home) => homeEntries(home, mentions, folder)),
      ...this.#granted.filter((path) => this.#realHomes.some((home) => isWithin(path, home))),
    ];
    const layers = layersOf([...this.#temporary, ...this.#realHomes], shown, grants.writable);
    // A home that is under Git is no checkout.
    const beside = realPaths(mentions.paths).map(
      (path) =>
        checkoutOf(path, ['/', ...this.#realHomes]) ?? (statSync(path).isDirectory() ? path : dirname(path)),
    );
    const searched = [...realPaths([folder, ...this.#granted]), ...beside, ...shown];
    return { layers, secrets: this.#secretsIn(searched, layers) };
  }

  #secretsIn(roots: string[], layers: Layer[]): string[] {
    const { folder, hidden = [] } = this.#program;
    const credentials = [...new Set(roots)]
      .filter((root) => isVisible(root, layers))
      .flatMap((root) => this.#credentialsIn(root));
    const withJournals = hidden.flatMap((file) => [file, `${file}-wal`, `${file}-shm`]);
    // A shown entry that is a link is mounted as a folder, so what it holds is seen under two names.
    const asMounted = credentials.filter(
      (path) =>
        layers.some((layer) => layer.kind === 'readable' && isWithin(path, layer.path)) &&
        lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false,
    );
    const isNeeded = (path: string) => [...this.#granted, folder].some((needed) => isWithin(needed, path));
    const all = [...realPaths([...credentials, ...withJournals]), ...asMounted];
    return outermost(all.filter((path) => isVisible(path, layers) && !isNeeded(path)));
  }

  #credentialsIn(root: string): string[] {
    const isSoftware =
      /^\/(usr|s?bin|etc)\b/.test(root) || this.#realHomes.some((home) => root.startsWith(`${home}/.`));
    const isOwn = isWithin(this.#program.folder, root);
    const found =
      this.#credentials.get(root) ??
      credentialsIn(root, isSoftware && !isOwn ? SOFTWARE_FOLDERS_SEARCHED : undefined);
    this.#credentials.set(root, found);
    return found;
  }
}

function outermost(paths: string[]): string[] {
  const all = [...new Set(paths)];
  return all.filter((path) => !all.some((other) => other !== path && isWithin(path, other)));
}

/** Leaves out the layers that would change nothing. */
function layersOf(hidden: string[], shown: string[], writable: string[]): Layer[] {
  const wanted = [
    ...hidden.map((path) => ({ path, kind: 'hidden' as const })),
    ...shown.filter(existsSync).map((path) => ({ path, kind: 'readable' as const })),
    ...writable.map((path) => ({ path, kind: 'writable' as const })),
  ].sort((a, b) => a.path.length - b.path.length);
  const layers: Layer[] = [];
  for (const layer of wanted) {
    const below = layers.findLast(({ path }) => isWithin(layer.path, path))?.kind ?? 'readable';
    if (layer.kind === 'readable' ? below === 'hidden' : layer.kind !== below) layers.push(layer);
  }
  return layers;
}
