import { Remembered } from './remembered.svelte.ts';

export type ScreenName = 'projects' | 'model' | 'design' | 'record' | 'run' | 'bugs' | 'checks';

/** Where the tester is. */
class Navigation {
  readonly screen = new Remembered<ScreenName>('screen', 'projects');
  readonly projectId = new Remembered<number | undefined>('project', undefined);
  bugId = $state<number>();
  runId = $state<number>();

  show(screen: ScreenName): void {
    this.screen.value = screen;
  }

  openProject(id: number): void {
    this.projectId.value = id;
  }

  showBug(id: number | undefined): void {
    this.bugId = id;
    this.show('bugs');
  }

  showRun(id: number | undefined): void {
    this.runId = id;
    this.show('run');
  }
}

export const navigation = new Navigation();
