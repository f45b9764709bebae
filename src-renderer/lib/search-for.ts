/** Tests whether some texts, between them, hold every word of a search. */
export function searchFor(search: string): (...texts: (string | undefined)[]) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (...texts) => {
    const whole = texts.join(' ').toLowerCase();
    return words.every((word) => whole.includes(word));
  };
}
