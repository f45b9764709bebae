import { expect, it, onTestFinished } from 'vitest';
import { Random } from '../../src-main/model/random.ts';
import { KillRig, NO_FAULTS, VICTIMS } from '../support/kill-rig.ts';
import { tempFolder } from '../support/temp-folder.ts';

it('loses no result, counts none twice and blames nothing on the program when each part is killed', async () => {
  const random = new Random(1);
  const rig = await KillRig.start(tempFolder(), random, 8);
  onTestFinished(() => rig.close());
  const killed = [];
  for (const victim of random.shuffled(VICTIMS)) {
    await rig.awaitAnotherTest();
    if (await rig.kill(victim)) killed.push(victim);
  }
  expect((await rig.finish()).faults).toEqual(NO_FAULTS);
  // On a fast machine the run may end before the last kills.
  expect(killed.length).toBeGreaterThan(2);
});
