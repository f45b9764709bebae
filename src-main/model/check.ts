import type { z } from 'zod';
import type * as schema from './check-schema.ts';
import type { EventId, Step } from './event.ts';
import type { Difference } from './finding.ts';

export const BUILT_IN_PROPERTIES = ['undo', 'redo', 'cancel', 'toggle', 'save-and-open', 'leak'] as const;
export type BuiltInName = (typeof BUILT_IN_PROPERTIES)[number];

export function isBuiltIn(property: string): property is BuiltInName {
  return BUILT_IN_PROPERTIES.some((name) => name === property);
}

/** Has a step performed as one try of a property. */
export type Trial = z.infer<typeof schema.trial>;

/** Lets a worker put tries of properties into a test. */
export type Weaving = z.infer<typeof schema.weaving>;

/** How a property or an invariant failed to hold. */
export type Violation = z.infer<typeof schema.violation>;

/** What came of one property or invariant in one test. */
export type CheckTally = z.infer<typeof schema.checkTally>;

/** For a built-in property, false to switch it off, or its events in place of those that are recognised. */
export type PropertySettings = z.infer<typeof schema.propertySettings>;

/** Something amiss with a widget that fails no run. */
export type Advice = z.infer<typeof schema.advice>;

/** The tester's file of checks. It comes only from a design that the tester named on this machine. */
export interface ChecksFile {
  path: string;
  /** A hash of its text. */
  digest: string;
}

/** A tester's property performs steps of its own, so the step that tries it names no widget. */
export function checkEvent(property: string): EventId {
  return `${property}/check`;
}

/** Machines work together only with the same checks, or one would pass what another fails. */
export function buildWithChecks(build: string, checks: ChecksFile | undefined): string {
  return checks ? `${build} with the checks ${checks.digest}` : build;
}

export function isTestersCheck(property: string | undefined): property is string {
  return property !== undefined && !isBuiltIn(property);
}

/** What a widget must show, in the words of a comparison with a baseline. */
export type Assertion = Pick<Difference, 'widget' | 'property' | 'expected'>;

/** A step of a written test, with what must hold after it. */
export interface AssertedStep extends Step {
  assertions?: Assertion[] | undefined;
}
