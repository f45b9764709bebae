import { Workbench } from '../workbench/workbench.ts';

export async function withWorkbench<Result>(
  { store }: { store?: string },
  work: (workbench: Workbench) => Result | Promise<Result>,
): Promise<Result> {
  const workbench = Workbench.open(store);
  try {
    return await work(workbench);
  } finally {
    workbench.close();
  }
}
