import type { Rule } from '../model/rule.ts';

/** A rule in plain words, without a full stop. */
export function describeRule(rule: Rule): string {
  const anyOf = (events: string[]) => events.join(' or ') || 'an event that does not exist';
  switch (rule.kind) {
    case 'requires':
      return `${rule.event} needs ${anyOf(rule.anyOf)} earlier in the test`;
    case 'not-directly-after':
      return `${rule.event} never comes straight after ${anyOf(rule.anyOf)}`;
    case 'not-after':
      return `${rule.event} never comes after ${anyOf(rule.anyOf)}${rule.until.length > 0 ? `, until ${anyOf(rule.until)}` : ''}`;
    case 'at-most':
      if (rule.times === 0) return `${rule.event} never occurs`;
      return `${rule.event} occurs at most ${rule.times === 1 ? 'once' : `${rule.times} times`} in a test`;
    case 'only':
      return `${rule.event} only comes ${rule.position} in a test`;
  }
}
