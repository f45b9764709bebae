import type { Workbench } from '../../workbench/workbench.ts';

/** What the tester sees in the editor is what runs, saved or not. */
export function saveDraft({ designs }: Workbench, projectId: number): void {
  const { draft } = designs.current(projectId);
  if (draft !== undefined) designs.save(projectId, draft);
}
