import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { rummage } from '../support/rummage.ts';
import { tempFolder } from '../support/temp-folder.ts';

const TEST = ['test', 'rummage.yaml', '--strategy', 'arrays', '--budget', '10m', '--workers', '1', '--json'];

function build(folder, source) {
  writeFileSync(join(folder, 'src', 'Shop.java'), source);
  execFileSync('javac', ['-g', '-d', 'classes', 'src/Shop.java'], { cwd: folder });
}

const shop = (method, tip) => `import javax.swing.*;
public class Shop {
  static void ${method}() { throw new IllegalStateException("no till"); }
  static void tip() { ${tip} }
  public static void main(String[] words) {
    JFrame window = new JFrame("Shop");
    JButton pay = new JButton("Pay"), tip = new JButton("Tip");
    pay.addActionListener(event -> ${method}());
    tip.addActionListener(event -> tip());
    window.add(pay, "West");
    window.add(tip, "East");
    window.setSize(300, 100);
    window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
    window.setVisible(true);
  }
}`;

it('gates a repository: a known bug passes, a new one fails twice, and its replay follows the clone', async () => {
  const [first, second] = [tempFolder(), tempFolder()];
  const git = (cwd, ...words) => execFileSync('git', words, { cwd, stdio: 'pipe' });
  git(first, 'init');
  mkdirSync(join(first, 'src'));
  build(first, shop('pay', ''));
  await rummage(first, 'init', '--', 'java', '-cp', 'classes', 'Shop');
  appendFileSync(
    join(first, 'rummage.yaml'),
    '\npartitions: { all: { events: [Pay, Tip], strength: 1, length: 1 } }\n',
  );
  const [known] = (await rummage(first, ...TEST)).json.failures;
  await rummage(first, 'bugs', String(known.id), '--known', 'The till comes in May');

  build(first, shop('checkOut', 'Integer.parseInt("ten");'));
  git(first, 'add', 'src', 'rummage.yaml', 'rummage.known-bugs.yaml');
  for (const store of ['empty.db', 'empty.db']) {
    const { status, json } = await rummage(first, ...TEST, '--store', store);
    expect([status, json.failures.length, json.ignored.length]).toEqual([1, 1, 1]);
    cpSync(json.failures[0].replay, join(first, 'regressions', 'tip.replay.json'));
  }
  const [{ results }] = JSON.parse(readFileSync(join(first, 'rummage-out', 'report.sarif'), 'utf8')).runs;
  expect(results.find(({ level }) => level === 'error').locations).toEqual([
    { physicalLocation: { artifactLocation: { uri: 'src/Shop.java' }, region: { startLine: 4 } } },
  ]);
  expect(readFileSync(join(first, 'rummage-out', 'coverage.lcov'), 'utf8')).toContain(
    `SF:${first}/src/Shop.java`,
  );

  git(first, 'add', 'regressions');
  git(first, '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Add a test');
  git(second, 'clone', first, '.');
  build(second, shop('checkOut', ''));
  expect((await rummage(second, 'replay', 'regressions')).status).toBe(0);
  expect((await rummage(first, 'replay', 'regressions')).status).toBe(1);
});
