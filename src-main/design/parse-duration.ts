const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const PART = /(\d+(?:\.\d+)?) ?(ms|s|m|h) ?/gy;

/** Milliseconds in `500ms`, `90s` or `1h30m`. A bare number is seconds. Undefined for anything else. */
export function parseDuration(text: string): number | undefined {
  const written = text.trim().toLowerCase().replace(/\d$/, '$&s');
  const parts = [...written.matchAll(PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== written) return undefined;
  // `1h30` could mean minutes or seconds.
  if (parts.length > 1 && /\d$/.test(text.trim())) return undefined;
  return Math.round(
    parts.reduce((ms, [, amount, unit]) => ms + Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS], 0),
  );
}
