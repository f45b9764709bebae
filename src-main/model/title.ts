/** Whether a new title is the old one with a mark such as `*` put on or taken off. */
export function isSameTitle(one: string, other: string): boolean {
  const [letters, otherLetters] = [one, other].map((title) => title.replace(/\(.*?\)|[^\p{L}\d]/gu, ''));
  return letters === otherLetters;
}
