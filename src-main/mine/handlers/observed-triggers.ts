import type { Gesture, GuiEvent } from '../../model/event.ts';
import type { Listener } from '../../model/widget.ts';
import type { ListenerCode } from '../listeners/listener-code.ts';
import { CALLBACK_KINDS, isPushed } from '../swing.ts';
import type { MinedListener, MinedWidget } from '../wiring/mined-widget.ts';
import { attach, type AttachedListener, type Trigger } from './trigger.ts';
import type { WidgetMatcher } from './widget-matcher.ts';

const ofKinds = (...kinds: string[]) =>
  kinds.flatMap((kind) => [...CALLBACK_KINDS.keys()].filter((name) => CALLBACK_KINDS.get(name) === kind));
const PRESS = ['mousePressed', 'mouseReleased'];
const CLICK = [...ofKinds('action', 'item', 'selection', 'change', 'menu', 'link'), 'mouseClicked', ...PRESS];
const TYPING = ofKinds('action', 'document', 'key', 'change', 'item', 'selection', 'focus');

const CALLBACKS: Record<Gesture, string[]> = {
  click: CLICK,
  select: CLICK,
  'double-click': ['mouseClicked', ...CLICK],
  open: ['mouseClicked', ...CLICK],
  'context-menu': [...PRESS, 'mouseClicked'],
  drag: ['mouseDragged', ...PRESS, ...ofKinds('selection', 'change')],
  expand: ofKinds('selection'),
  edit: ofKinds('change', 'selection'),
  'drag-item': ['mouseDragged', ...PRESS],
  scroll: ['mouseWheelMoved'],
  hover: ['mouseEntered', 'mouseMoved'],
  resize: ['componentResized'],
  slide: ofKinds('change'),
  type: TYPING,
  'choose-file': TYPING,
  key: ofKinds('action', 'key'),
  restart: [],
  close: ['windowClosing', 'windowClosed', 'internalFrameClosing', 'internalFrameClosed'],
};

interface Match {
  event: GuiEvent;
  /** Only when a single mined widget fits. */
  widget: MinedWidget | undefined;
  listeners: { listener: Listener; counterparts: MinedListener[] }[];
}

function match(event: GuiEvent, matcher: WidgetMatcher): Match {
  const candidates = matcher.candidates(event);
  // The toolkit's other listeners only paint the widget.
  const telling = event.wiring?.listeners.filter(({ own, kind }) => own || kind === 'action') ?? [];
  const listeners = telling.map((listener) => {
    const alike = telling.filter(({ kind, type }) => kind === listener.kind && type === listener.type);
    const counterparts = candidates.flatMap((widget) => {
      const all = matcher.counterparts(listener, widget);
      return all.length === alike.length ? (all[alike.indexOf(listener)] ?? []) : all;
    });
    return { listener, counterparts };
  });
  return { event, widget: candidates.length === 1 ? candidates[0] : undefined, listeners };
}

/** What the source says each listener object sees. It is trusted only where a mined widget was seen just once. */
function minedStates(matches: Match[]): Map<string, string> {
  const seen = Map.groupBy(
    matches.filter(({ event }) => event.gesture === 'click' || event.gesture === 'key'),
    (each) => each.widget,
  );
  const states = new Map<string, string>();
  for (const [widget, [only, ...others]] of seen) {
    if (!widget || !only || others.length > 0 || !isVouchedFor(only.event, widget)) continue;
    for (const { listener, counterparts } of only.listeners) {
      if (counterparts.length === 1 && counterparts[0])
        states.set(objectOf(listener, only.event), counterparts[0].state);
    }
  }
  return states;
}

/** Whether more than the class of a listener ties an event to a mined widget. */
function isVouchedFor({ wiring, label, stroke }: GuiEvent, widget: MinedWidget): boolean {
  const facts = [wiring?.field, wiring?.command, label, stroke].filter(Boolean);
  return [...widget.holders, widget.command, widget.name, widget.stroke].some((fact) => facts.includes(fact));
}

function objectOf(listener: Listener, event: GuiEvent): string {
  return `${listener.type} ${listener.identity} in ${event.window}`;
}

/** The probe does not see listeners on every model, nor those that are added to a text or a list later. */
function unseenListeners(
  { wiring }: GuiEvent,
  widget: MinedWidget | undefined,
  codes: ListenerCode[],
): AttachedListener[] {
  if (widget?.role !== 'input' || !widget.holders.includes(wiring?.field ?? '')) return [];
  const seen = new Set(wiring?.listeners.map(({ type }) => type));
  return widget.listeners
    .map((each) => attach(each, codes))
    .filter(({ code }) => code && !seen.has(code.type));
}

/** The explored events, each with the source of its listeners as far as that is known. */
export function observedTriggers(events: GuiEvent[], matcher: WidgetMatcher): Trigger[] {
  const matches = events.map((event) => match(event, matcher));
  const states = minedStates(matches);
  return matches.map(({ event, widget, listeners }) => {
    const { wiring, gesture } = event;
    const holders = [...new Set([wiring?.field ?? [], widget?.holders ?? []].flat())];
    const role = gesture === 'click' ? event.role : gesture;
    return {
      ...{ event: event.id, label: event.label, command: wiring?.command, holders, role },
      // Events that were seen to act differently, or to be available at different times, are different.
      circle: JSON.stringify([event.window, event.kind, event.quits, event.startsEnabled]),
      inField: wiring?.field !== undefined,
      readThrough:
        isPushed(role) || event.kind === 'menu' ? [] : [...holders, ...(widget?.collections ?? [])],
      callbacks: CALLBACKS[gesture],
      listeners: [
        ...listeners.map(({ listener, counterparts }) => ({
          kind: listener.kind,
          code: listener.own ? matcher.codeOf(listener, counterparts) : undefined,
          delegates: (widget ? counterparts : []).flatMap((each) => attach(each, matcher.codes).delegates),
          state: states.get(objectOf(listener, event)) ?? objectOf(listener, event),
          stock: !listener.own,
        })),
        ...unseenListeners(event, widget, matcher.codes),
      ],
    };
  });
}
