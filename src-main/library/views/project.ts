import type { ProjectRecord } from '../../../db/records.ts';
import type { Picture } from '../../model/test.ts';
import type { RunSummary } from './run.ts';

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
  /** The first error that keeps the design from being used. */
  designError?: string;
  /** 0 until the program has been explored. */
  events: number;
  /** Neither fixed nor ignored. */
  openBugs: number;
  /** The newest run that did more than explore. */
  lastTest?: RunSummary;
}

export interface TrialLaunch {
  title: string;
  events: number;
  picture?: Picture;
}
