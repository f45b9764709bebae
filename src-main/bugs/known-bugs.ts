import type { Bug, KnownBug } from '../model/bug.ts';
import type { TestFinding, TestResult } from '../model/test.ts';
import { wordingOf } from './cause.ts';
import { identityOf, isCertainly } from './identity.ts';

/** Whether a bug is an entry's, by identity alone. An entry hides what it matches, so the match must be certain. */
export function isListedAs(
  { signature, site = '', message }: KnownBug,
  bug: Pick<Bug, 'signature' | 'site' | 'message' | 'kind'>,
): boolean {
  return isCertainly({ signature, site, message, build: '' }, { ...bug, build: 'any other' }, bug.kind);
}

/**
 * The finding by which an entry's own steps have shown it. Its method may have been renamed, so the same
 * exception, in the same words, at the last step will do.
 */
export function findingOfEntry(entry: KnownBug, result: TestResult): TestFinding | undefined {
  const { findings, performed } = result;
  const isAtEnd = ({ after }: TestFinding) => (performed[after]?.planned ?? -1) === entry.steps.length - 1;
  const isAlike = ({ message }: TestFinding) => wordingOf(message) === wordingOf(entry.message);
  return (
    findings.find((finding) =>
      isListedAs(entry, { ...identityOf(finding, result, ''), kind: finding.kind }),
    ) ?? findings.find((finding) => isAtEnd(finding) && isAlike(finding))
  );
}
