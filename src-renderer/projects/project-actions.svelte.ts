import type { ProjectSummary } from '../../src-main/library/views/project.ts';
import { call } from '../lib/call.svelte.ts';
import { navigation } from '../lib/navigation.svelte.ts';
import { saveAs } from '../lib/save-as.ts';

/** What menus, buttons and the palette can all do to projects. */
class ProjectActions {
  dialog = $state.raw<
    { kind: 'create'; project?: undefined } | { kind: 'edit' | 'rename' | 'delete'; project: ProjectSummary }
  >();

  create(): void {
    this.dialog = { kind: 'create' };
  }

  async addSample(): Promise<void> {
    this.open(await call('projects.addSample', undefined));
  }

  async duplicate(project: ProjectSummary): Promise<void> {
    this.open(await call('projects.duplicate', { projectId: project.id }));
  }

  async import(): Promise<void> {
    const file = await call('dialog.open', { title: 'Import a project', kind: 'design' });
    if (file) this.open(await call('projects.import', { file }));
  }

  async export({ id, name }: ProjectSummary): Promise<void> {
    await saveAs('Export the project', `${name}.yaml`, (file) =>
      call('projects.export', { projectId: id, file }),
    );
  }

  open(project: ProjectSummary): void {
    navigation.openProject(project.id);
    navigation.show('projects');
  }
}

export const projectActions = new ProjectActions();
