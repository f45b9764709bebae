import type { Rule } from '../../model/rule.ts';

const either = new Intl.ListFormat('en', { type: 'disjunction' });

/** When a rule forbids its event, in words that can follow "it was unavailable". */
export function situation(rule: Rule): string {
  switch (rule.kind) {
    case 'requires':
      return `without an earlier ${either.format(rule.anyOf)}`;
    case 'not-directly-after':
      return `directly after ${either.format(rule.anyOf)}`;
    case 'not-after':
      return `after ${either.format(rule.anyOf)}${rule.until.length > 0 ? ` with no ${either.format(rule.until)} since` : ''}`;
    case 'at-most':
      if (rule.times === 0) return 'whatever came before it';
      return `once it had run ${rule.times === 1 ? 'before' : `${rule.times} times`}`;
    case 'only':
      return `anywhere but ${rule.position}`;
  }
}
