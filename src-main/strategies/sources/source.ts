import type { TestResult } from '../../model/test.ts';
import type { Proposal } from '../../model/strategy.ts';

/** A test, with what its source wants done with the result. */
export interface GeneratedTest extends Proposal {
  /** `withNewCode` has the indexes of the steps that reached new code. */
  onResult?: (result: TestResult, withNewCode: number[]) => void;
}

/** One way of coming up with tests. A strategy is made of several. */
export interface Source {
  /** Nothing means "not now". */
  next(): GeneratedTest | undefined;
  /** About how many tests it has yet to finish. Absent if it never runs out. */
  readonly testsLeft?: number;
}

/** Takes from each source only while those before it have nothing. */
export function inOrder(...sources: Source[]): Source {
  return {
    next() {
      for (const source of sources) {
        const test = source.next();
        if (test) return test;
      }
      return undefined;
    },
    get testsLeft() {
      return sources.at(-1)?.testsLeft;
    },
  };
}

/** The same test, with one more listener for its result. */
export function alsoHeardBy(
  test: GeneratedTest,
  listener: NonNullable<GeneratedTest['onResult']>,
): GeneratedTest {
  return {
    ...test,
    onResult(result, withNewCode) {
      test.onResult?.(result, withNewCode);
      listener(result, withNewCode);
    },
  };
}
