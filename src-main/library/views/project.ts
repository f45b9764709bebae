import type { ProjectRecord } from '../../../db/records.ts';
import type { Picture } from '../../model/test.ts';

export interface NewProject {
  /** Taken from the command when absent. */
  name?: string;
  command: string[];
  /** Where the command's and the source's relative paths start from. */
  folder: string;
  source?: string;
}

export interface ProjectSummary extends ProjectRecord {
  /** Empty when the design has no usable target. */
  command: string[];
  source?: string;
  /** 0 until the program has been explored. */
  events: number;
  /** Neither fixed nor ignored. */
  openBugs: number;
  lastRunAt?: number;
}

export interface TrialLaunch {
  title: string;
  events: number;
  picture?: Picture;
}
