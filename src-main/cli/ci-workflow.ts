import { RUN_NEEDS } from '../doctor/run-needs.ts';
import { shellLine } from '../report/shell-line.ts';

/** A workflow for GitHub Actions that gates pull requests on a design, named from the top of the checkout. */
export function ciWorkflow(design: string): string {
  const packages = new Set(RUN_NEEDS.flatMap((need) => need.packages.slice(-1)));
  const test = shellLine(['rummage', 'test', design, '--budget', '5m', '--store', '.rummage/store.db']);
  return `name: Rummage
on: [push, pull_request]
permissions: { contents: read, security-events: write }
jobs:
  rummage:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      - name: Install Rummage
        run: |
          sudo apt-get update
          sudo apt-get install -y ${[...packages].join(' ')}
          # Ubuntu denies the user namespaces that the sandbox is made of.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npm install --global ./tools/rummage.tgz
      # Build your program here.
      # A second attempt at one commit gets the first one's bugs, so it cannot pass by luck.
      - uses: actions/cache/restore@v4
        with: { path: .rummage, key: 'rummage-\${{ github.sha }}-\${{ github.run_attempt }}', restore-keys: 'rummage-\${{ github.sha }}-' }
      - run: |
          ${test}
      - if: always()
        uses: actions/cache/save@v4
        with: { path: .rummage, key: 'rummage-\${{ github.sha }}-\${{ github.run_attempt }}' }
      - if: always()
        uses: actions/upload-artifact@v4
        with: { name: 'rummage-\${{ github.run_attempt }}', path: rummage-out }
      # This shows each bug on its line in the pull request. It needs code scanning to be on.
      - if: always()
        continue-on-error: true
        uses: github/codeql-action/upload-sarif@v3
        with: { sarif_file: rummage-out/report.sarif }
`;
}
