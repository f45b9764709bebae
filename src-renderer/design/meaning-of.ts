import { describeRule } from '../../src-main/design/describe-rule.ts';
import type { Rule } from '../../src-main/model/rule.ts';

/** The order in which a rule lists its events does not matter. */
export function meaningOf(rule: Rule): string {
  if (!('anyOf' in rule)) return describeRule(rule);
  const until = rule.kind === 'not-after' ? { until: rule.until.toSorted() } : {};
  return describeRule({ ...rule, ...until, anyOf: rule.anyOf.toSorted() });
}
