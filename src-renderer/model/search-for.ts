/** Tests whether an event's id and name, between them, hold every word of a search. */
export function searchFor(search: string): (id: string, name?: string) => boolean {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return (id, name = '') => words.every((word) => `${id} ${name}`.toLowerCase().includes(word));
}
