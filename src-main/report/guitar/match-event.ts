import type { EventDescription } from '../../model/event.ts';
import { contains, pointIn } from '../../model/geometry.ts';

/** The explored event that is the same as an imported one. The two tools name wordless widgets differently. */
export function matchEvent(
  imported: EventDescription,
  listeners: string[],
  explored: EventDescription[],
): EventDescription | undefined {
  const isMenuItem = ({ role }: EventDescription) => role === 'menu' || role === 'menu-item';
  const alike = explored.filter(
    (event) =>
      event.gesture === imported.gesture &&
      event.window === imported.window &&
      isMenuItem(event) === isMenuItem(imported),
  );
  const signs: ((event: EventDescription) => boolean)[] = [
    ({ id }) => id.toLowerCase() === imported.id.toLowerCase(),
    ({ label }) => label.toLowerCase() === imported.label.toLowerCase(),
    ({ wiring }) =>
      !isMenuItem(imported) && wiring?.listeners.some(({ type }) => listeners.includes(type)) === true,
    // The items of different menus open over the same place.
    ({ bounds }) =>
      !isMenuItem(imported) && !!bounds && !!imported.bounds && contains(imported.bounds, pointIn(bounds)),
  ];
  return signs.map((sign) => alike.filter(sign)).find((matches) => matches.length === 1)?.[0];
}
