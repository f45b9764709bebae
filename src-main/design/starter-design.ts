import { setTarget } from './edits.ts';

export const DESIGN_NAME = 'rummage.yaml';

const HINTS = `
# The target is all that a run needs. Add what you know and Rummage does not:
#
# exclude: [Help/*, File/Print]
#
# partitions:
#   clipboard:
#     events: [Edit/Cut, Edit/Copy, Edit/Paste]
#     strength: 3    # every order of any three
#
# constraints:
#   - { event: Edit/Paste, requires: [Edit/Cut, Edit/Copy] }
`;

/** The design of a new project. */
export function starterDesign(target: Parameters<typeof setTarget>[1]): string {
  return setTarget('', target) + HINTS;
}
