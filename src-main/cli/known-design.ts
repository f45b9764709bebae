import { checkedDesign } from '../design/checked-design.ts';
import { readDesignFile } from '../files/read-file.ts';
import type { Pace } from '../library/views/design.ts';
import type { Model } from '../model/event.ts';
import type { HandlerMap } from '../model/handler.ts';
import { followJob } from './follow-job.ts';
import type { ProgramOptions } from './options.ts';
import type { Invocation } from './outcome.ts';
import { withProject } from './with-project.ts';

export interface KnownDesign {
  text: string;
  name: string;
  model?: Model;
  handlers?: HandlerMap;
  pace?: Pace;
}

/** The design that was named, with its program's model. One without a program needs no store. */
export async function knownDesign(invocation: Invocation<ProgramOptions>): Promise<KnownDesign> {
  const [name] = invocation.operands;
  if (name !== undefined && invocation.command.length === 0) {
    const text = readDesignFile(name);
    if (!checkedDesign(text, name).target) return { text, name };
  }
  return withProject(invocation, async (library, job) => {
    await followJob(library, 'model', job);
    const { designs, models } = library;
    const { text } = designs.current(job.projectId);
    return { ...models.get(job.projectId), text, name: name ?? 'design', pace: designs.pace(job.projectId) };
  });
}
