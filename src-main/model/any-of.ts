/** One pattern from several, so that each can have a line of its own. Their flags are dropped. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}
