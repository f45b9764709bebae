import type { Modifier, MouseButton } from '../desktop/desktop.ts';
import { positionOf } from '../model/choice.ts';
import type { Gesture } from '../model/event.ts';
import { contains, pointIn } from '../model/geometry.ts';
import type { Point, Rect } from '../model/geometry.ts';
import type { Cell, Widget } from '../model/widget.ts';
import { floats } from './view.ts';
import type { LiveEvent, View } from './view.ts';

/** What lay under the pointer when a button went down or came up. */
export interface Touch {
  point: Point;
  view: View;
  /** Those of one widget. */
  events: LiveEvent[];
  part: number | Cell | undefined;
}

export interface MouseAction {
  button: MouseButton;
  modifier: Modifier | undefined;
  isDouble: boolean;
  from: Touch;
  /** Absent for a click. */
  to?: Touch | undefined;
}

export interface MouseStep {
  event: LiveEvent;
  value?: string | undefined;
}

/** A divider that is let go this near its window's edge has gone as far as it can. */
const EDGE_PIXELS = 40;

/** The events of the innermost widget under a point, looking first in what floats above the windows. */
export function eventsAt(view: View, point: Point): LiveEvent[] {
  const all = [...view.events.values()];
  const dropDown = view.open.find(({ role }) => role === 'combo-box');
  if (dropDown) return all.filter(({ widget }) => widget === dropDown);
  const top = view.screen.windows.findLast(({ bounds }) => contains(bounds, point));
  const hit = all.filter(({ widget }) => widget?.bounds && contains(widget.bounds, point));
  const innermost = hit.findLast(floats) ?? hit.findLast(({ window }) => window === top);
  return hit.filter(({ widget }) => widget === innermost?.widget);
}

export function percentIn({ x, y, width, height }: Rect, point: Point): string {
  const percent = (offset: number, size: number) =>
    Math.min(Math.max(Math.round((100 * offset) / size), 0), 100);
  return [percent(point.x - x, width), percent(point.y - y, height)].join();
}

function stepOf({ events }: Touch, gesture: Gesture, value?: string): MouseStep[] {
  const event = events.find((each) => each.gesture === gesture);
  return event ? [{ event, value }] : [];
}

/** A tree's rows move as its branches open, so they go by name where they can. */
function choiceOf({ role, choices = [] }: Widget, part: number | Cell): string {
  const name = role === 'tree' && typeof part === 'number' ? choices[part] : undefined;
  return name && choices.indexOf(name) === choices.lastIndexOf(name) ? name : positionOf(part);
}

/** The steps that a use of the mouse amounts to. `selection` is the value of a `select` just before it, on the same widget. */
export function mouseSteps(action: MouseAction, after: View, selection: string | undefined): MouseStep[] {
  const { button, modifier, from, to } = action;
  const item = to?.events.find(floats);
  if (item && item.widget !== from.events[0]?.widget) {
    // A press opens a menu, and the release chooses from it.
    return [...(button === 'right' ? stepOf(from, 'context-menu') : []), { event: item }];
  }
  if (button !== 'left') return button === 'right' ? stepOf(from, 'context-menu') : [];
  const widget = from.events[0]?.widget;
  if (!widget?.bounds) return [];
  if (modifier) {
    if (to || from.part === undefined || selection?.startsWith('#') !== true) return [];
    return stepOf(from, 'select', selection + (modifier === 'control' ? '+' : '..') + positionOf(from.part));
  }
  const now = after.events.get(from.events[0]?.id ?? '')?.widget;
  if (widget.role === 'combo-box') return now?.checked ? [] : stepOf(from, 'select', now?.value);
  if (widget.role === 'slider' || widget.role === 'spinner') {
    const change = Number(now?.value) - Number(widget.value);
    if (change) return stepOf(from, 'slide', change > 0 ? 'up' : 'down');
  }
  const dragged = to ? dragSteps(widget, widget.bounds, from, to) : [];
  // A click may slip, so long as it ends where it began.
  const isClick =
    !to || (contains(widget.bounds, to.point) && JSON.stringify(to.part) === JSON.stringify(from.part));
  return dragged.length > 0 || !isClick ? dragged : clickSteps(widget, widget.bounds, action, now);
}

function clickSteps(
  widget: Widget,
  bounds: Rect,
  { from, isDouble }: MouseAction,
  now: Widget | undefined,
): MouseStep[] {
  if (from.part !== undefined) {
    // The click went to a cell's editor, or closed a branch.
    if (widget.isEditing) return [];
    const growth = widget.role === 'tree' && now ? (now.rowCount ?? 0) - (widget.rowCount ?? 0) : 0;
    if (!isDouble && growth < 0) return [];
    return stepOf(from, isDouble ? 'open' : growth > 0 ? 'expand' : 'select', choiceOf(widget, from.part));
  }
  const isPlace = from.events.some(({ gesture, tail }) => gesture === 'click' && tail.endsWith('/click'));
  const place = isPlace ? percentIn(bounds, from.point) : undefined;
  return stepOf(from, isDouble ? 'double-click' : 'click', place);
}

function dragSteps(widget: Widget, bounds: Rect, from: Touch, to: Touch): MouseStep[] {
  if (widget.role === 'divider') return stepOf(from, 'slide', wayOf(bounds, from, to.point));
  if (!widget.draggable)
    return stepOf(from, 'drag', `${percentIn(bounds, from.point)} ${percentIn(bounds, to.point)}`);
  const source = from.part === undefined ? '' : `${positionOf(from.part)} `;
  const [under] = to.events;
  const target =
    under?.widget?.handle === widget.handle
      ? to.part !== undefined && positionOf(to.part)
      : to.view.widgets.find((each) => each.widget === under?.widget)?.path;
  const isMoved = target && `${target} ` !== source;
  return isMoved ? stepOf(from, 'drag-item', `${source}to ${target}`) : [];
}

function wayOf(divider: Rect, from: Touch, end: Point): string {
  const axis = divider.height > divider.width ? 'x' : 'y';
  const frame = from.events[0]?.window.bounds ?? divider;
  if (end[axis] < pointIn(frame, 0, 0)[axis] + EDGE_PIXELS) return 'minimum';
  if (end[axis] > pointIn(frame, 1, 1)[axis] - EDGE_PIXELS) return 'maximum';
  return end[axis] < from.point[axis] ? 'up' : 'down';
}
