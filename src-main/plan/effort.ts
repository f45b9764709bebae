/** `quick` suits a live run, whose workers wait for the plan. */
export type Effort = 'quick' | 'thorough';
