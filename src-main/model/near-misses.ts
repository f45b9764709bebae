import { isPattern, looseName, patternMatcher, plainName } from './event-pattern.ts';
import { type EventId, MAIN_WINDOW } from './event.ts';
import { type Exclusion, exclusionsMatching } from './exclusions.ts';

/** An exclusion that matches no event, with an event that it was probably meant for. */
export interface NearMiss {
  exclusion: Exclusion;
  event: EventId;
}

/** Shorter words differ by one letter too often: Cut and Put, On and OK. */
const SHORTEST_MISSPELT = 4;
const LONGEST_MISSPELT = 60;

/** One name between the slashes of an id or an exclusion. */
interface Part {
  plain: string;
  /** Two parts that share one of these differ by no more than a slip of the hand. */
  spellings: Set<string>;
  matches?: (plain: string) => boolean;
}

function withoutPunctuation(text: string): string {
  return text.replace(/(?!\*)[\s\p{P}\uFFFD]/gu, '') || text;
}

function partOf(name: string): Part {
  const plain = withoutPunctuation(name.normalize('NFD').replace(/\p{M}/gu, ''));
  const accentsLost = withoutPunctuation(name.replace(/[\u00C0-\u024F]/g, ''));
  const umlautsSpeltOut = withoutPunctuation(name.replace(/[äöü]/g, (it) => `${it.normalize('NFD')[0]}e`));
  // Digits stay, as "Row 1" is no misspelling of "Row 2".
  const letters = plain.length >= SHORTEST_MISSPELT && plain.length <= LONGEST_MISSPELT ? plain : '';
  const shortened = letters
    .matchAll(/\p{L}/gu)
    .map(({ index }) => plain.slice(0, index) + plain.slice(index + 1));
  return { plain, spellings: new Set([plain, accentsLost, umlautsSpeltOut, ...shortened].filter(Boolean)) };
}

/** People also write the way through menus as `File > Delete`. */
function namesIn(path: string): string[] {
  return looseName(path.toLowerCase().replace(/-?>|[›→|]|\\(?!\*)/g, '/'))
    .split('/')
    .filter((name, index) => name !== '' && !(index === 0 && name === MAIN_WINDOW));
}

function writtenPart(name: string): Part {
  if (!isPattern(name)) return partOf(plainName(name));
  const { plain } = partOf(name);
  return { plain, spellings: new Set(), matches: patternMatcher(plain) };
}

/** Whether the id has each of the written parts, in their order, with or without others between them. */
function resembles(written: Part[], id: Part[]): boolean {
  let from = 0;
  return written.every(({ matches, spellings }) => {
    const isAlike = (part: Part) => matches?.(part.plain) ?? !spellings.isDisjointFrom(part.spellings);
    from = id.findIndex((part, index) => index >= from && isAlike(part)) + 1;
    return from > 0;
  });
}

/** Gives the exclusions that resemble an id. Each is filed under its rarest part, so that few are compared. */
function exclusionsResembling(exclude: Exclusion[]): (id: EventId) => Exclusion[] {
  const all = exclude.map((exclusion) => ({ exclusion, parts: namesIn(exclusion).map(writtenPart) }));
  const uses = Map.groupBy(
    all.flatMap(({ parts }) => parts),
    ({ plain }) => plain,
  );
  const usesOf = ({ plain }: Part) => uses.get(plain)?.length ?? 0;
  const filed = Map.groupBy(
    all.flatMap((written) => {
      const [rarest] = written.parts.filter(({ matches }) => !matches).sort((a, b) => usesOf(a) - usesOf(b));
      return written.parts.length > 0
        ? [...(rarest?.spellings ?? [''])].map((key) => ({ key, written }))
        : [];
    }),
    ({ key }) => key,
  );
  return (id) => {
    const parts = namesIn(id).map(partOf);
    const keys = ['', ...parts.flatMap(({ spellings }) => [...spellings])];
    const candidates = new Set(keys.flatMap((key) => filed.get(key) ?? []).map(({ written }) => written));
    return [...candidates].filter((each) => resembles(each.parts, parts)).map(({ exclusion }) => exclusion);
  };
}

/** Exclusions that name a menu which lacks the item, while another menu has it. */
function inAnotherMenu(unmatched: Exclusion[], ids: EventId[]): NearMiss[] {
  const split = (id: string) => {
    const names = namesIn(id);
    return { id, item: names.pop(), menu: names.join('/') };
  };
  const events = ids.map(split);
  const paths = new Set(ids.map((id) => namesIn(id).join('/')));
  const items = events.filter(({ menu }) => paths.has(menu));
  const menus = new Set(items.map(({ menu }) => menu));
  const namesakes = Map.groupBy(items, ({ item }) => item);
  return unmatched.map(split).flatMap(({ id: exclusion, item, menu }) => {
    const [only, another] = (menus.has(menu) && namesakes.get(item)) || [];
    return only && !another ? [{ exclusion, event: only.id }] : [];
  });
}

/**
 * Finds the exclusions that match none of the ids but nearly match one that is not excluded: by a
 * misspelling, lost accents, a part left out or the wrong menu. Each id is analysed once.
 */
export function nearMissFinder(exclude: Exclusion[]): (ids: EventId[]) => NearMiss[] {
  const [matching, resembling] = [exclusionsMatching(exclude), exclusionsResembling(exclude)];
  const analysed = new Map<EventId, { event: EventId; matched: Exclusion[]; alike: Exclusion[] }>();
  const analyse = (event: EventId) => {
    const analysis = analysed.get(event) ?? { event, matched: matching(event), alike: resembling(event) };
    analysed.set(event, analysis);
    return analysis;
  };
  return (ids) => {
    if (exclude.length === 0) return [];
    const events = ids.map(analyse);
    const unmatched = new Set(exclude).difference(new Set(events.flatMap(({ matched }) => matched)));
    if (unmatched.size === 0) return [];
    const misses = events.flatMap(({ event, alike }) =>
      alike.filter((exclusion) => unmatched.has(exclusion)).map((exclusion) => ({ exclusion, event })),
    );
    const unexplained = unmatched.difference(new Set(misses.map(({ exclusion }) => exclusion)));
    return [...misses, ...inAnotherMenu([...unexplained], ids)].filter(
      ({ event }) => analyse(event).matched.length === 0,
    );
  };
}
