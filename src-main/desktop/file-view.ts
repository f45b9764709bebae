import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Program } from '../model/program.ts';
import { credentialsIn } from './credentials.ts';
import { isWithin, mentionsOf, namedEntries, realPaths } from './hidden-paths.ts';
import { checkoutOf, homeEntries, homeFolders } from './home-entries.ts';
import type { Launch } from './process-family.ts';

/** What becomes of a path and all below it, up to the next such layer. */
export interface Layer {
  path: string;
  kind: 'hidden' | 'readable' | 'writable';
}

/** Installed software is large, and keeps credentials only at its top. */
const SOFTWARE_FOLDERS_SEARCHED = 1;

/** Works out which of the machine's files a program may see. */
export class FileView {
  readonly #program: Program;
  readonly #temporary: string[];
  readonly #homes = homeFolders();
  readonly #credentials = new Map<string, string[]>();

  /** `temporary` are hidden like the home, but an entry of them that a launch mentions is shown whole. */
  constructor(program: Program, temporary: string[]) {
    this.#program = program;
    this.#temporary = temporary;
  }

  /** Outer layers come first. `secrets` are the paths that would be seen, and must look empty. */
  of(launch: Launch): { layers: Layer[]; secrets: string[]; isVisible: (path: string) => boolean } {
    const { folder, grants, hidden: ownFiles = [] } = this.#program;
    const granted = [...grants.readable, ...grants.writable].flatMap((path) => [path, ...realPaths([path])]);
    const homes = realPaths(this.#homes);
    const mentions = mentionsOf(launch, folder);
    const readable = [...launch.readable, ...granted, ...(grants.network ? ['/etc/resolv.conf'] : [])];
    const withGrants = mentionsOf({ ...launch, readable }, folder);
    const shown = [
      ...namedEntries(this.#temporary, withGrants).filter((entry) => !homes.includes(entry)),
      ...this.#homes.flatMap((home) => homeEntries(home, mentions, folder)),
      ...granted.filter((path) => homes.some((home) => isWithin(path, home))),
    ];
    const layers = layersOf([...this.#temporary, ...homes], shown, grants.writable);
    const isVisible = (path: string) =>
      layers.findLast((layer) => isWithin(path, layer.path))?.kind !== 'hidden' && !isWithin(path, '/dev');

    const beside = realPaths([folder, ...mentions.paths]).map(
      (path) => checkoutOf(path, homes) ?? (statSync(path).isDirectory() ? path : dirname(path)),
    );
    const roots = [realpathSync.native(folder), ...beside, ...shown, ...realPaths(granted)].filter(isVisible);
    const credentials = [...new Set(roots)].flatMap((root) => this.#credentialsIn(root, homes));
    const withJournals = ownFiles.flatMap((file) => [file, `${file}-wal`, `${file}-shm`]);
    // A shown entry that is a link is mounted as a folder, so what it holds is seen under two names.
    const isMounted = (path: string) =>
      layers.some((layer) => layer.kind === 'readable' && isWithin(path, layer.path));
    const asMounted = credentials.filter(
      (path) => isMounted(path) && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false,
    );
    const secrets = [...realPaths([...credentials, ...withJournals]), ...asMounted].filter(
      (path) => isVisible(path) && ![...granted, folder].some((needed) => isWithin(needed, path)),
    );
    return { layers, secrets: outermost(secrets), isVisible };
  }

  #credentialsIn(root: string, homes: string[]): string[] {
    const isSoftware =
      /^\/(usr|s?bin|etc)\b/.test(root) || homes.some((home) => root.startsWith(`${home}/.`));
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
