/** Something the tester can mend. It is shown without a stack, and the command exits with 2. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly remedy: string;
  /** What the program under test printed, when that explains the cause. */
  readonly output: string | undefined;

  constructor(cause: string, remedy: string, output?: string) {
    super(cause);
    this.remedy = remedy;
    this.output = output;
  }
}
