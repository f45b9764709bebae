import { pathToFileURL } from 'node:url';
import type { Protocol } from 'devtools-protocol';
import type { ProbeHits } from '../../../model/test.ts';
import type { Address } from '../protocol/messages.ts';
import { keyOf, type Link } from '../protocol/link.ts';
import { MappedScript } from './mapped-script.ts';
import { outline } from './outline.ts';
import { ScriptProbes } from './script-probes.ts';
import { isOwnSource, sourceName } from './source-name.ts';

type Script = Protocol.Debugger.ScriptParsedEvent & { from: Address };

/** A longer script without a source map is a bundle of libraries, whose lines mean nothing. */
const LONGEST_UNMAPPED = 1_000_000;
const FRAME = /^([ \t]*at (?:async )?)(?:(.*?) \()?((?:[\w-]+:)?\/.*):(\d+):(\d+)\)?$/gm;

/** By the hash of the script, since a worker starts the same program again and again. */
const mapped = new Map<string, MappedScript>();
const probes = new Map<string, ScriptProbes>();

function urlOf(address: string): URL {
  return URL.parse(address) ?? pathToFileURL(address);
}

/** The scripts that the program has loaded, in all its processes. */
export class Scripts {
  roots: string[] = [];
  readonly #link: Link;
  readonly #byId = new Map<string, Script>();
  readonly #byUrl = new Map<string, Script>();
  readonly #unmapped: Script[] = [];

  constructor(link: Link) {
    this.#link = link;
    link.on('Debugger.scriptParsed', (parsed, from) => {
      if (!/^([\w-]+:)?\//.test(parsed.url)) return;
      const script = { ...parsed, from };
      this.#byId.set(`${keyOf(from)} ${parsed.scriptId}`, script);
      this.#byUrl.set(urlOf(parsed.url).href, script);
      if (parsed.sourceMapURL && !mapped.has(parsed.hash)) this.#unmapped.push(script);
    });
  }

  /** Done ahead of need, since the program may be past answering by the time that there is a stack to map. */
  async loadMaps(): Promise<void> {
    const own = this.#unmapped.splice(0).filter(({ url }) => isOwnSource(this.#nameOf(url)));
    await Promise.all(own.map((script) => this.#loadMap(script)));
  }

  urlOf(from: Address, scriptId: string): string {
    return this.#byId.get(`${keyOf(from)} ${scriptId}`)?.url ?? 'node:internal';
  }

  /** Rewrites the frames of stack traces to name the source, from the program's folder. */
  mapStack(text: string): string {
    return text.replace(
      FRAME,
      (_, at: string, given: string | undefined, url: string, row: string, column: string) => {
        const frame = (name: string | undefined, place: string) => at + (name ? `${name} (${place})` : place);
        const position = { line: Math.max(1, Number(row)), column: Math.max(0, Number(column) - 1) };
        const script = mapped.get(this.#byUrl.get(urlOf(url).href)?.hash ?? '');
        const original = script?.originalAt(position);
        if (!script || !original?.source) return frame(given, `${this.#nameOf(url)}:${row}:${column}`);
        const file = this.#nameOf(original.source);
        const around = isOwnSource(file) ? script.functionAt(position) : undefined;
        return frame(
          (around && script.nameOf(around)) ?? given,
          `${file}:${original.line}:${original.column + 1}`,
        );
      },
    );
  }

  /** What has run in one process since it was last asked. */
  async takeHits(from: Address): Promise<ProbeHits[]> {
    const taken = await this.#link.send(from, 'Profiler.takePreciseCoverage');
    const hits = (taken?.result ?? []).map(async ({ scriptId, functions }) => {
      const script = this.#byId.get(`${keyOf(from)} ${scriptId}`);
      if (!script || !isOwnSource(this.#nameOf(script.url))) return [];
      const key = `${script.hash} ${script.url}`;
      const known = probes.get(key) ?? (await this.#probesOf(script));
      if (known) probes.set(key, known);
      return known?.hitsIn(functions) ?? [];
    });
    return (await Promise.all(hits)).flat();
  }

  #nameOf(url: string): string {
    return sourceName(url, this.roots);
  }

  async #textOf({ from, scriptId }: Script): Promise<string | undefined> {
    return (await this.#link.send(from, 'Debugger.getScriptSource', { scriptId }))?.scriptSource;
  }

  async #probesOf(script: Script): Promise<ScriptProbes | undefined> {
    if (this.#unmapped.includes(script)) await this.#loadMap(script);
    const { hash, url, startLine, length = 0, isModule = false } = script;
    const map = mapped.get(hash);
    if (map) {
      const files = new Map<string, string>();
      return new ScriptProbes(map.points, (point) => {
        const { source, line } = map.originalAt(point.position);
        if (source === null) return undefined;
        const file = files.get(source) ?? this.#nameOf(source);
        files.set(source, file);
        return isOwnSource(file) ? { file, line, name: map.nameOf(point) } : undefined;
      });
    }
    const text = length <= LONGEST_UNMAPPED ? await this.#textOf(script) : undefined;
    if (text === undefined) return undefined;
    const file = this.#nameOf(url);
    return new ScriptProbes(outline(text, isModule), ({ position, name }) => ({
      file,
      line: startLine + position.line,
      name: name?.text,
    }));
  }

  async #loadMap(script: Script): Promise<void> {
    const { from, url, sourceMapURL = '', hash, isModule = false } = script;
    const home = urlOf(url);
    const address = URL.parse(sourceMapURL, home.href);
    const isInline = address?.protocol === 'data:';
    // A map is looked for only where its script came from.
    if (!address || (!isInline && (address.protocol !== home.protocol || address.host !== home.host))) return;
    try {
      const map = isInline
        ? await (await fetch(address)).text()
        : await this.#link.send(from, 'Rummage.read', { url: address.href });
      const text = map && (await this.#textOf(script));
      if (map && text)
        mapped.set(
          hash,
          new MappedScript({ text, isModule }, { text: map, url: (isInline ? home : address).href }),
        );
    } catch {
      // With a broken map, a script is named as it was loaded.
    }
  }
}
