/**
 * Drops the second click of a double-click on a button. By then another button may lie under the pointer, such as
 * Stop in the place of Find bugs. A button that is meant to be clicked in a row has `data-repeats`.
 */
export function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button:not([data-repeats])')) return;
  event.preventDefault();
  event.stopPropagation();
}
