import type { Desktop } from '../../desktop/desktop.ts';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import { WindowStack } from '../../desktop/window-stack.ts';
import type { Finding } from '../../model/finding.ts';
import { descendants } from '../../model/widget.ts';
import type { Handle } from '../../model/widget.ts';
import type { Bridge } from '../atspi/open-bridge.ts';
import type { Aim, Observation, Target } from '../target.ts';
import { PictureSettler } from './picture-settler.ts';
import { ScreenViewer } from './screen-viewer.ts';
import type { TextReader } from './text-reader.ts';
import { WindowPinger } from './window-pinger.ts';

const HANG: Finding = {
  kind: 'hang',
  origin: 'frozen',
  message: 'The main loop stopped answering',
  stack: '',
};

const NOTICE =
  'The program is tested by sight, since it tells Rummage of no widgets. Controls are found in its picture and named by reading their words, so some may be missed or misspelt.';

/** Any program that opens a window, seen as a person sees it. */
export class SightTarget implements Target {
  readonly process: ProgramProcess;
  readonly #bridge: Bridge;
  readonly #settler: PictureSettler;
  readonly #viewer: ScreenViewer;

  constructor(process: ProgramProcess, desktop: Desktop, bridge: Bridge, reader: TextReader) {
    this.process = process;
    this.#bridge = bridge;
    const { display } = bridge;
    this.#settler = new PictureSettler(process, desktop, new WindowStack(display), new WindowPinger(display));
    this.#viewer = new ScreenViewer(desktop, reader);
  }

  async observe(hangMs: number): Promise<Observation> {
    const layout = await this.#settler.settle(hangMs);
    if (layout) await this.#viewer.look(layout);
    return { screen: this.#viewer.screen, findings: layout ? [] : [HANG] };
  }

  aim(widget: Handle): Promise<Aim> {
    const widgets = this.#viewer.screen.windows.flatMap((window) => descendants(window));
    const area = widgets.find(({ handle }) => handle === widget)?.bounds;
    return Promise.resolve(area ? { area } : { obstacle: 'it has gone' });
  }

  notices(): string[] {
    return [NOTICE];
  }

  async close(): Promise<void> {
    await this.process.kill();
    await this.#bridge.close();
  }
}
