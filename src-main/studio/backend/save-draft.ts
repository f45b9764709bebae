import type { Library } from '../../library/library.ts';

/** What the tester sees in the editor is what runs, saved or not. */
export function saveDraft({ designs }: Library, projectId: number): void {
  const { draft } = designs.current(projectId);
  if (draft !== undefined) designs.save(projectId, draft);
}
