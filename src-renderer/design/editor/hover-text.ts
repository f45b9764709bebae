import type { GuiEvent } from '../../../src-main/model/event.ts';
import { intersection } from '../../../src-main/model/geometry.ts';
import { call } from '../../lib/call.svelte.ts';
import { counted } from '../../lib/format.ts';
import { token } from '../../lib/theme.ts';
import { describeEvent } from '../../model/describe-event.ts';
import type { ModelIndex } from '../../model/model-index.ts';
import type { Analysis } from '../analysis.ts';

const LISTED = 10;
const MARGIN = 36;
const MAX_SIZE = { width: 340, height: 150 };

/** Labels come from the program under test, and must not be read as Markdown. */
export function asMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function list(title: string, names: string[]): string[] {
  const more = names.length > LISTED ? [`and ${names.length - LISTED} more`] : [];
  return [title, [...names.slice(0, LISTED).map(asMarkdown), ...more].map((line) => `- ${line}`).join('\n')];
}

/** Paragraphs of Markdown on what a name in the design stands for. */
export async function hoverText(
  names: string[],
  { outline }: Analysis,
  index: ModelIndex,
  projectId: number,
): Promise<string[]> {
  const [name = ''] = names;
  if (names.length > 1) return list(`Matches ${counted(names.length, 'event')}`, names);
  const steps = outline.aggregates.find((aggregate) => aggregate.name === name)?.steps;
  if (steps)
    return list(
      `An aggregate of ${counted(steps.length, 'step')}`,
      steps.map(({ event }) => event),
    );
  const event = index.get(name);
  if (!event) return [];
  const picture = await pictureOf(index.anchorOf(event), projectId);
  return [
    `**${asMarkdown(event.id)}**`,
    asMarkdown(describeEvent(event, index)),
    ...(picture ? [`![The widget](${picture})`] : []),
  ];
}

/** The widget, outlined in its surroundings, as a data URL. */
async function pictureOf(event: GuiEvent | undefined, projectId: number): Promise<string | undefined> {
  const portrait = event && (await call('models.portrait', { projectId, windowId: event.window }));
  if (!portrait || !event.bounds) return undefined;
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${portrait}` });
  await image.decode();
  const { x, y, width, height } = event.bounds;
  const around = { x: x - 3 * MARGIN, y: y - MARGIN, width: width + 6 * MARGIN, height: height + 2 * MARGIN };
  const area = intersection(around, { x: 0, y: 0, width: image.width, height: image.height });
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!area || !context) return undefined;

  const scale = Math.min(1, MAX_SIZE.width / area.width, MAX_SIZE.height / area.height);
  Object.assign(canvas, { width: area.width * scale, height: area.height * scale });
  context.scale(scale, scale);
  context.translate(-area.x, -area.y);
  context.drawImage(image, 0, 0);
  Object.assign(context, { strokeStyle: token('--marker'), lineWidth: 2 / scale });
  context.strokeRect(x, y, width, height);
  // Monaco cuts off Markdown past 100,000 characters, which a PNG of a photograph would reach.
  return canvas.toDataURL('image/webp', 0.9);
}
