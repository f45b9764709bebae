import type { Demonstration, FilmStep } from '../model/bug.ts';
import { bareStep, type ModelBuilder } from '../model/model-builder.ts';
import type { PerformedStep, PlannedStep, TestFinding, TestResult } from '../model/test.ts';
import { essentialSteps } from './steps.ts';

/** A finding with the part of a test that led to it. */
export interface Failure {
  finding: TestFinding;
  /** What was really done. The worker puts the steps that only reach a widget back. */
  steps: PlannedStep[];
  /** Cut after the finding's step. */
  result: TestResult;
}

/** Cuts a test down to what led to one of its findings. */
export function failureIn(
  { steps, result }: { steps: PlannedStep[]; result: TestResult },
  finding: TestFinding,
  model: Pick<ModelBuilder, 'plan'>,
): Failure {
  const performed = result.performed.slice(0, finding.after + 1);
  const failureFrame = performed.length === result.performed.length ? result.failureFrame : undefined;
  // A stored step knows its way even when the model of a new build does not yet.
  const planned = (step: PerformedStep) =>
    step.inserted ? model.plan([bareStep(step)]) : { ...bareStep(step), reach: steps[step.planned]?.reach };
  // The steps of a property's try become the one that makes it. Those of earlier tries are steps like any other.
  const { trial } = finding;
  const ofTrial = new Set(trial && performed.slice(trial.from));
  const done = essentialSteps(performed)
    .filter((step) => !ofTrial.has(step))
    .flatMap(planned);
  if (trial) done.push(trial.step);
  return { finding, steps: done, result: { ...result, performed, failureFrame } };
}

export function filmOf(performed: PerformedStep[]): FilmStep[] {
  return performed.map(({ event, value, label, gesture, reaching, planned, inserted, target, frame }) => {
    return { event, value, label, gesture, reaching, planned, inserted, target, frame };
  });
}

export function demonstrationOf({ finding, steps, result }: Failure): Demonstration {
  const { performed, startFrame, failureFrame, log } = result;
  return { finding, steps, film: filmOf(performed), startFrame, failureFrame, log };
}
