import { Store } from '../../db/store.ts';
import { causeOf } from '../bugs/cause.ts';
import { completeFinding } from '../stacks/stack.ts';

export function openStore(file: string): Store {
  return new Store(file, (evidence) => {
    const finding = completeFinding(evidence.finding);
    return { ...causeOf(finding, evidence.film), message: finding.message, finding };
  });
}
