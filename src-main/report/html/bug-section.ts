import { frameOf } from '../../stacks/stack.ts';
import type { ReportedBug } from '../run-report.ts';
import {
  factsOf,
  instructionsFor,
  needsAttention,
  replayCommand,
  setUpOf,
  statusOf,
  titleOf,
} from '../wording.ts';
import { filmstrip } from './filmstrip.ts';
import { type Markup, html } from './markup.ts';

export function statusBadge(bug: ReportedBug): Markup {
  return html`<span class="badge ${needsAttention(bug) ? bug.status : 'closed'}">${statusOf(bug)}</span>`;
}

/** The program's own frames stand out from its runtime's. */
function stackLine(line: string): Markup {
  const own = frameOf(line)?.own;
  if (own === undefined) return html`${line}${'\n'}`;
  return html`<span class="${own ? 'own' : 'runtime'}">${line}</span>${'\n'}`;
}

function listing(title: string, text: string, open: boolean): Markup | undefined {
  if (text.trim() === '') return undefined;
  return html`<details ${open && 'open'}>
    <summary>${title}</summary>
    <pre tabindex="0">${text.trimEnd().split('\n').map(stackLine)}</pre>
  </details>`;
}

function sideBySide({ finding: { violation } }: ReportedBug): Markup | undefined {
  if (!violation || violation.expected === violation.actual) return undefined;
  return html`<table class="compared">
    <thead>
      <tr>
        <th scope="col">Expected</th>
        <th scope="col">Actual</th>
      </tr>
    </thead>
    <tbody>
      <tr>
        <td><pre tabindex="0">${violation.expected}</pre></td>
        <td><pre tabindex="0">${violation.actual}</pre></td>
      </tr>
    </tbody>
  </table>`;
}

export function bugSection(bug: ReportedBug): Markup {
  const { id, finding, note, replay, log } = bug;
  return html`<article id="bug-${id}" class="card">
    <p class="facts">${statusBadge(bug)} Bug ${id} · ${factsOf(bug).join(' · ')}</p>
    <h3>${titleOf(finding)}</h3>
    ${note && html`<blockquote>${note}</blockquote>`} ${setUpOf(bug) && html`<p>${setUpOf(bug)}</p>`}
    <ol>
      ${instructionsFor(bug).map((step) => html`<li>${step}</li>`)}
    </ol>
    ${sideBySide(bug)} ${filmstrip(bug)}
    ${replay && html`<p class="replay">Replay it: <code>${replayCommand(bug)}</code></p>`}
    ${listing(finding.kind === 'hang' ? 'Thread dump' : 'Stack', finding.stack, needsAttention(bug))}
    ${listing('Log', log, finding.stack === '')}
  </article>`;
}
