import type { Assertion } from '../../src-main/model/check.ts';
import type { ShownWidget } from '../../src-main/model/snapshot.ts';
import { plainText } from '../../src-main/report/plain-text.ts';

const MOST_CHARACTERS = 200;

/** What is true of a widget now, and so can be asserted. */
export function assertionsOn({
  path: widget,
  role,
  name,
  value,
  checked,
  enabled,
}: ShownWidget): Assertion[] {
  const facts = {
    value: value ?? (role === 'label' ? name : undefined),
    checked,
    enabled: role === 'label' ? undefined : enabled,
  };
  return Object.entries(facts).flatMap(([property, fact]) =>
    fact === undefined ? [] : { widget, property, expected: String(fact) },
  );
}

export function assertionText({ widget, property, expected }: Assertion): string {
  const claim =
    property === 'value'
      ? `shows ${JSON.stringify(expected)}`
      : `is ${expected === 'true' ? '' : 'not '}${property}`;
  return plainText(`${widget} ${claim}`, MOST_CHARACTERS);
}
