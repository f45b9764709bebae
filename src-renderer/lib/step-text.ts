import { describeStep } from '../../src-main/model/describe-step.ts';
import { plainText } from '../../src-main/report/plain-text.ts';

const MOST_CHARACTERS = 200;

/** A step in plain words, on one line however long or odd the text that it types. */
export function stepText(step: Parameters<typeof describeStep>[0]): string {
  return plainText(describeStep(step), MOST_CHARACTERS);
}
