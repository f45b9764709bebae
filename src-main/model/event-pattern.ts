const WILDCARD = /(?<!\\)\*/;

/** A name without what people leave out or type differently: ellipses, colons, spaces around `/`. */
export function looseName(name: string): string {
  return name
    .normalize()
    .split('/')
    .map((part) =>
      part
        .trim()
        .replace(/(\.{3}|…|:)$/, '')
        .trim(),
    )
    .join('/');
}

export function isPattern(name: string): boolean {
  return WILDCARD.test(name);
}

/** Tests loose names. `*` stands for any text, `/` included; `\*` is a star. Never backtracks. */
export function patternMatcher(pattern: string): (looseId: string) => boolean {
  const [first = '', ...middle] = looseName(pattern).split(WILDCARD).map(plainName);
  const last = middle.pop() ?? '';
  return (id) => {
    if (!id.startsWith(first)) return false;
    let from = first.length;
    for (const piece of middle) {
      const at = id.indexOf(piece, from);
      if (at < 0) return false;
      from = at + piece.length;
    }
    return id.length - last.length >= from && id.endsWith(last);
  };
}

/** An id written so that none of its stars is a wildcard. */
export function literalName(id: string): string {
  return id.replace(/\\?\*/g, '\\*');
}

/** Undoes `literalName`. */
export function plainName(name: string): string {
  return name.replaceAll('\\*', '*');
}
