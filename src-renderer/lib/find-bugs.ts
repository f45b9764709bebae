import { activity } from './activity.svelte.ts';
import { navigation } from './navigation.svelte.ts';

/** The one button that does everything: explore, plan, test and shrink, in full view. */
export function findBugs(projectId: number): Promise<void> {
  navigation.showRun(undefined);
  return activity.run(projectId);
}
