const compiled = new Map<string, RegExp>();

/** Where the first of the tester's patterns that matches does so. */
export function firstMatch(patterns: string[], text: string): { pattern: string; index: number } | undefined {
  for (const pattern of patterns) {
    const expression = compiled.get(pattern) ?? new RegExp(pattern, 'm');
    compiled.set(pattern, expression);
    const index = text.search(expression);
    if (index >= 0) return { pattern, index };
  }
  return undefined;
}
