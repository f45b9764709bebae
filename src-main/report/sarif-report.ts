import { hash } from 'node:crypto';
import { signatureOf } from '../bugs/cause.ts';
import { isIgnored, isOpen } from '../bugs/status.ts';
import { plainText } from './plain-text.ts';
import type { ReportedBug, RunReport } from './run-report.ts';
import { instructionsFor, ORIGINS, setUpOf, titleOf } from './wording.ts';

/** In a message, brackets would make a link and braces a placeholder. */
function messageOf(lines: string[]): { text: string } {
  return {
    text: lines
      .join('\n')
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}

function resultOf(bug: ReportedBug, fallback: string): object {
  const { finding, note, place: { file, line } = { file: fallback, line: 1 } } = bug;
  const steps = instructionsFor(bug).map((step, index) => `${index + 1}. ${step}`);
  const uri = file.split('/').map(encodeURIComponent).join('/');
  return {
    ruleId: finding.origin,
    level: isOpen(bug) ? 'error' : 'note',
    message: messageOf([titleOf(finding), setUpOf(bug), ...steps].filter(Boolean)),
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } }],
    partialFingerprints: { 'signature/v1': hash('sha1', signatureOf(finding)) },
    suppressions: isOpen(bug) ? [] : [{ kind: 'external', justification: plainText(note) }],
  };
}

/** SARIF 2.1.0. A pull request shows only results with a place, so one without source is put at `fallback`. */
export function sarifReport({ bugs, verdict }: RunReport, fallback: string): string {
  const shown = bugs.filter((bug) => isOpen(bug) || isIgnored(bug));
  const origins = new Set(shown.map(({ finding }) => finding.origin));
  const rules = [...origins].map((id) => ({ id, shortDescription: { text: ORIGINS[id] } }));
  const invocation = {
    executionSuccessful: verdict.kind !== 'inconclusive',
    toolExecutionNotifications: verdict.gaps.map(({ explanation }) => {
      return { level: 'error', message: messageOf([plainText(explanation)]) };
    }),
  };
  const run = {
    tool: { driver: { name: 'Rummage', rules } },
    invocations: [invocation],
    results: shown.map((bug) => resultOf(bug, fallback)),
  };
  return JSON.stringify({ version: '2.1.0', runs: [run] }, undefined, 2) + '\n';
}
