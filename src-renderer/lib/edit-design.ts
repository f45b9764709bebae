import { call } from './call.svelte.ts';

/** Saves a new revision of the design, made from the text that the tester last saw. */
export async function editDesign(projectId: number, edit: (text: string) => string): Promise<void> {
  const { text, draft } = await call('designs.current', { projectId });
  await call('designs.save', { projectId, text: edit(draft ?? text) });
}
