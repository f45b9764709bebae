import type { CoverageAnalyzer } from '../model/coverage.ts';

/** The process that shows the program's windows, just after its start. Paths are those of the tester's machine. */
export interface MainProcess {
  executable: string;
  /** Its command line, which a start script may have put together. */
  words: string[];
  folder: string;
  /** The environment's variables that end in `PATH`. */
  searchPaths: Record<string, string>;
  mappedFiles: string[];
  openFiles: string[];
  /** What its target says that its code was loaded from. */
  codeLocations: string[];
}

/** A file, or a folder of which the files with certain names count. It need not exist. */
export interface CodeRoot {
  path: string;
  names: RegExp;
  /** Without the folders inside it. */
  shallow?: boolean;
}

/**
 * What a toolkit knows of a program's code without running it. It is kept apart from `Toolkit`, which
 * only workers load.
 */
export interface ProgramCode {
  /**
   * Where the code of this build lies. Two starts must give the same answer, so this names what the
   * process may load, not what it happens to have loaded.
   */
  buildFiles(process: MainProcess): Promise<CodeRoot[]>;
  /** `sourceFiles` are the names that coverage gives the program's source files, when there is source. */
  openAnalyzer?(codeLocations: string[], sourceFiles?: string[]): CoverageAnalyzer;
}
