/**
 * The numbers that steer the default strategy. Each switches its part off at 0, and `npm run bench -- ablation`
 * shows what is lost by that.
 */
export const TUNING = {
  /** A test's steps take this many times as long as its start. */
  stepsToStart: 8,

  // What a test opens with, as shares of the tests, against 1 for nothing.
  /** Events that exploring has left. */
  exploring: 0.4,
  /** A row of a covering array. */
  arrays: 0.5,
  /** The chance that it then opens a file, in a way that has worked before. */
  openingFile: 0.7,

  // What fills the rest, as shares of the time, against 1 for single commands.
  /** More for single commands, at most this much, while many events have hardly been tried. */
  freshCommands: 30,
  /** A few events in all their orders. */
  shortSequences: 1,
  /** Steps that reached new code, each time with another event after them. */
  corpus: 1,

  // What comes before and after a command, as chances.
  /** That a test works on the document at all. The others meet every command with an empty one. */
  documentTests: 0.85,
  /** Typing or drawing first. A test's first command always has it. */
  editing: 0.08,
  /** Selecting first. */
  selecting: 0.3,
  /** First a row of a covering array over the events that its code depends on. */
  context: 0.8,
  /** Clicks on the canvas afterwards, in case it chose a tool. */
  drawing: 0.8,
  /** Undo afterwards, and then perhaps Redo. */
  undoing: 0.2,
  /** Doing it again and again, which runs a counter, a stack or a list to its end. */
  repeating: 0.1,

  /** How far seldom-run code and new effects raise an event's expected gain. */
  feedback: 1,
  /** The chance that a step is made possible, or left out, when earlier ones should have hidden or disabled its widget. */
  foresight: 1,
  /** How strongly a step that has ended tests is kept for a test's end. */
  caution: 2.5,
};

export type Tuning = typeof TUNING;
