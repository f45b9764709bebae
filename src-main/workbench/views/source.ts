export interface SourceFile {
  /** Relative to the source folder, with `/`. */
  file: string;
  text: string;
}

/** A line with code is `partly` covered when only some of its branches were taken. */
export interface LineMark {
  line: number;
  state: 'covered' | 'partly' | 'missed';
}
