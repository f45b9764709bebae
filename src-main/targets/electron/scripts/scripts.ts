import { pathToFileURL } from 'node:url';
import { AnyMap, LEAST_UPPER_BOUND, originalPositionFor } from '@jridgewell/trace-mapping';
import type { TraceMap } from '@jridgewell/trace-mapping';
import type { Protocol } from 'devtools-protocol';
import type { ProbeHits } from '../../../model/test.ts';
import type { Address } from '../hook/messages.ts';
import { keyOf } from '../link.ts';
import type { Link } from '../link.ts';
import { outline } from './outline.ts';
import { ScriptProbes } from './script-probes.ts';
import type { Locate } from './script-probes.ts';
import { isOwnSource, sourceName } from './source-name.ts';

type Script = Protocol.Debugger.ScriptParsedEvent & { from: Address };

/** A longer script without a source map is a bundle of libraries, whose lines mean nothing. */
const LONGEST_UNMAPPED = 1_000_000;
const FRAME = /^(\s*at (?:async )?)(?:(.*?) \()?((?:[\w-]+:)?\/.*):(\d+):(\d+)\)?$/gm;

/** By the hash of the script. A worker starts the same program again and again. */
const maps = new Map<string, TraceMap>();
const probes = new Map<string, ScriptProbes>();

function urlOf(address: string): URL {
  return URL.parse(address) ?? pathToFileURL(address);
}

function originalAt(map: TraceMap, position: { line: number; column: number }) {
  const found = originalPositionFor(map, position);
  return found.source === null ? originalPositionFor(map, { ...position, bias: LEAST_UPPER_BOUND }) : found;
}

/** The scripts that the program has loaded, in all its processes. */
export class Scripts {
  roots: string[] = [];
  readonly #link: Link;
  readonly #byId = new Map<string, Script>();
  readonly #byUrl = new Map<string, Script>();
  readonly #loading: Promise<void>[] = [];

  constructor(link: Link) {
    this.#link = link;
    link.on('Debugger.scriptParsed', (parsed, from) => {
      if (!/^([\w-]+:)?\//.test(parsed.url)) return;
      const script = { ...parsed, from };
      this.#byId.set(`${keyOf(from)} ${parsed.scriptId}`, script);
      this.#byUrl.set(urlOf(parsed.url).href, script);
      // At once, since the program may be past answering by the time that a stack needs it.
      if (parsed.sourceMapURL && !maps.has(parsed.hash)) this.#loading.push(this.#loadMap(script));
    });
  }

  async whenMapped(): Promise<void> {
    await Promise.all(this.#loading.splice(0));
  }

  urlOf(from: Address, scriptId: string): string {
    return this.#byId.get(`${keyOf(from)} ${scriptId}`)?.url ?? 'node:internal';
  }

  /** Rewrites the frames of stack traces to name the source, from the program's folder. */
  mapStack(text: string): string {
    return text.replace(
      FRAME,
      (_, at: string, name: string | undefined, url: string, row: string, column: string) => {
        const map = maps.get(this.#byUrl.get(urlOf(url).href)?.hash ?? '');
        const original =
          map && originalAt(map, { line: Math.max(1, Number(row)), column: Math.max(0, Number(column) - 1) });
        const place = original?.source
          ? `${sourceName(original.source, this.roots)}:${original.line}:${original.column + 1}`
          : `${sourceName(url, this.roots)}:${row}:${column}`;
        return name ? `${at}${name} (${place})` : at + place;
      },
    );
  }

  /** What has run in one process since it was last asked. */
  async takeHits(from: Address): Promise<ProbeHits[]> {
    const taken = await this.#link.send(from, 'Profiler.takePreciseCoverage');
    await this.whenMapped();
    const hits = (taken?.result ?? []).map(async ({ scriptId, functions }) => {
      const script = this.#byId.get(`${keyOf(from)} ${scriptId}`);
      if (!script || !isOwnSource(sourceName(script.url, this.roots))) return [];
      return (await this.#probesOf(script))?.hitsIn(functions) ?? [];
    });
    return (await Promise.all(hits)).flat();
  }

  async #probesOf(script: Script): Promise<ScriptProbes | undefined> {
    const { from, scriptId, hash, url, length = 0, isModule = false } = script;
    const key = `${hash} ${url}`;
    if (!probes.has(key) && (maps.has(hash) || length <= LONGEST_UNMAPPED)) {
      const source = await this.#link.send(from, 'Debugger.getScriptSource', { scriptId });
      if (source)
        probes.set(key, new ScriptProbes(outline(source.scriptSource, isModule), this.#locator(script)));
    }
    return probes.get(key);
  }

  #locator({ hash, url, startLine }: Script): Locate {
    const map = maps.get(hash);
    const names = new Map(
      (map?.resolvedSources ?? [url]).map((source) => [source, sourceName(source, this.roots)]),
    );
    return ({ position, name }) => {
      const { source, line } = map
        ? originalAt(map, position)
        : { source: url, line: startLine + position.line };
      const file = names.get(source ?? '') ?? '';
      if (line === null || !isOwnSource(file)) return undefined;
      return { file, line, name: (map && name && originalAt(map, name.position).name) ?? name?.text };
    };
  }

  async #loadMap({ from, url, sourceMapURL = '', hash }: Script): Promise<void> {
    const script = urlOf(url);
    const address = URL.parse(sourceMapURL, script.href);
    // A map is looked for only where its script came from.
    const isBeside = address?.protocol === script.protocol && address.host === script.host;
    try {
      if (address?.protocol === 'data:')
        maps.set(hash, new AnyMap(await (await fetch(address)).text(), script.href));
      else if (isBeside) {
        const text = await this.#link.send(from, 'Rummage.read', { url: address.href });
        if (text) maps.set(hash, new AnyMap(text, address.href));
      }
    } catch {
      // With a broken map, a script is named as it was loaded.
    }
  }
}
