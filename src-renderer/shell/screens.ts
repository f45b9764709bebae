import Bug from '@lucide/svelte/icons/bug';
import CircleDot from '@lucide/svelte/icons/circle-dot';
import Folders from '@lucide/svelte/icons/folders';
import Network from '@lucide/svelte/icons/network';
import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
import Play from '@lucide/svelte/icons/play';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import type { Component } from 'svelte';
import type { ProjectSummary } from '../../src-main/library/views/project.ts';
import type { ScreenName } from '../lib/navigation.svelte.ts';
import type { Icon } from '../ui/icon.ts';

export interface ScreenProps {
  project: ProjectSummary;
}

interface Screen {
  icon: Icon;
  /** Each screen is a chunk of its own, so the window opens without Monaco and the charts. */
  load: () => Promise<{ default: Component<ScreenProps> }>;
}

export const SCREENS: Record<ScreenName, Screen> = {
  projects: { icon: Folders, load: () => import('../projects/ProjectsScreen.svelte') },
  model: { icon: Network, load: () => import('../model/ModelScreen.svelte') },
  design: { icon: PencilRuler, load: () => import('../design/DesignScreen.svelte') },
  record: { icon: CircleDot, load: () => import('../record/RecordScreen.svelte') },
  run: { icon: Play, load: () => import('../run/RunScreen.svelte') },
  bugs: { icon: Bug, load: () => import('../bugs/BugsScreen.svelte') },
  checks: { icon: ShieldCheck, load: () => import('../checks/ChecksScreen.svelte') },
};

export const SCREEN_NAMES = Object.keys(SCREENS) as ScreenName[];

/** The page also counts as idle while the first screen waits for its data. */
const HEAD_START_MS = 400;

/** Fetches the chunks one by one while the tester reads the first screen, so that the others open at once. */
export async function preloadScreens(): Promise<void> {
  const editor = () => import('../design/editor/DesignEditor.svelte');
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  for (const load of [...Object.values(SCREENS).map((screen) => screen.load), editor]) {
    await new Promise((resolve) => requestIdleCallback(resolve));
    await load();
  }
}
