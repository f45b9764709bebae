interface Counted {
  event: string;
  reaching: boolean;
}

/** The steps that a tester would count: not those that only open a menu or window, unless that is what failed. */
export function essentialSteps<Step extends Counted>(performed: Step[]): Step[] {
  return performed.filter(({ reaching }, index) => !reaching || index === performed.length - 1);
}

/** A bug's length, wherever it is shown. */
export function lengthOf(performed: Counted[]): number {
  return essentialSteps(performed).length;
}

/**
 * Each essential step, after the steps that open its window. Those that open its menus are left out,
 * since `Click Edit › Paste` already says to open the Edit menu.
 */
export function stepGroups<Step extends Counted>(performed: Step[]): Step[][] {
  const essential = new Set(essentialSteps(performed));
  const groups: Step[][] = [];
  let openers: Step[] = [];
  for (const [index, step] of performed.entries()) {
    if (essential.has(step)) {
      groups.push([...openers, step]);
      openers = [];
    } else if (!performed[index + 1]?.event.startsWith(`${step.event}/`)) {
      openers.push(step);
    }
  }
  return groups;
}

export function isShorter(a: Counted[], b: Counted[]): boolean {
  return (lengthOf(a) - lengthOf(b) || a.length - b.length) < 0;
}
