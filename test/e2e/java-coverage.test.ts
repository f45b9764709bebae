// Coverage of classes that are newer than the installed JaCoCo.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CodeCoverage } from '../../src-main/coverage/code-coverage.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { openCoverageAnalyzer } from '../../src-main/workers/open-coverage-analyzer.ts';
import { workersFor } from '../support/java-fixture.ts';
import { tempFolder } from '../support/temp-folder.ts';

const JAVA_25 = 69;
/** It fits a method's 64 kB, but not with a probe after each branch. */
const HUGE = `class Huge { static int n; static void run() { ${'if (n == 1) n = 2;'.repeat(5500)} } }`;

test('a sealed class is measured, a class built for Java 25 is counted, and one that cannot be measured is named', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'Huge.java'), `${HUGE} class Later { int one() { return 1; } }`);
  const sources = [join(packageRoot, 'test/fixtures/modern-java/Shapes.java'), join(folder, 'Huge.java')];
  execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', '--release', '17', '-d', folder, ...sources]);
  const later = join(folder, 'Later.class');
  writeFileSync(later, readFileSync(later).with(7, JAVA_25));

  const workers = workersFor(['java', '-cp', folder, 'Shapes'], { coverage: true });
  onTestFinished(() => workers.close());
  const result = await workers.run({ steps: [{ event: 'Count' }] });
  expect(result).toMatchObject({
    findings: [],
    notices: [expect.stringMatching(/class Huge cannot.*too large/)],
  });

  const coverage = new CodeCoverage(openCoverageAnalyzer(await workers.describe()));
  onTestFinished(() => coverage.close());
  coverage.add(result.hits);
  expect((await coverage.files()).flatMap(({ methods }) => methods)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Shapes$Shape.corners()I', covered: true }),
      expect.objectContaining({ name: 'Later.one()I', covered: false }),
    ]),
  );
});
