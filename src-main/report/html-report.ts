import { checkRemarks, describeAdvice } from './check-wording.ts';
import { bugSection, statusBadge } from './html/bug-section.ts';
import { type Markup, html } from './html/markup.ts';
import { STYLE } from './html/style.ts';
import { plainText } from './plain-text.ts';
import { reachRemarks, REMEDIES, untestedGroups } from './reach-wording.ts';
import type { Ratio, ReportedBug, RunReport } from './run-report.ts';
import { shellLine } from './shell-line.ts';
import {
  counted,
  coveredCode,
  describeNotRetried,
  headlineOf,
  inOrder,
  lengthInWords,
  percent,
  placeOf,
  titleOf,
} from './wording.ts';

/** A second line of defence: the page runs no script and fetches nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function section(title: string, parts: Markup[], wrap = (all: Markup[]) => html`${all}`): Markup | false {
  return (
    parts.length > 0 &&
    html`<section>
      <h2>${title}</h2>
      <div class="card">${wrap(parts)}</div>
    </section>`
  );
}

function table(rows: Markup[]): Markup {
  return html`<table>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function figures({ tests, events, seconds, coverage, reach }: RunReport): Markup {
  const shown = {
    Tests: tests.toLocaleString('en'),
    Inputs: events.toLocaleString('en'),
    'Time testing': `${Math.round(seconds)} s`,
    ...(reach && {
      'Events operated': `${reach.operated.toLocaleString('en')} of ${reach.found.toLocaleString('en')}`,
    }),
    ...(coverage && { Covered: coveredCode(coverage) }),
  };
  const items = Object.entries(shown).map(
    ([name, value]) =>
      html`<div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl class="figures card">${items}</dl>`;
}

function bugRow(bug: ReportedBug): Markup {
  return html`<tr>
    <th scope="row">Bug ${bug.id}</th>
    <td><a href="#bug-${bug.id}">${titleOf(bug.finding)}</a> <small>${placeOf(bug.finding)}</small></td>
    <td class="brief">${lengthInWords(bug)}</td>
    <td>${statusBadge(bug)}</td>
  </tr>`;
}

function reachParts(report: RunReport): Markup[] {
  const groups = untestedGroups(report.reach).map(
    ({ window, reason, events }) =>
      html`<details>
        <summary>${window}: ${counted(events.length, 'event')}, ${reason}</summary>
        <p>${REMEDIES[reason]}</p>
        <pre tabindex="0">${events.join('\n')}</pre>
      </details>`,
  );
  return [...reachRemarks(report).map((remark) => html`<p>${remark}</p>`), ...groups];
}

function coverageRows({ coverage, partitions }: RunReport): Markup[] {
  const ratios: [string, Ratio | undefined][] = [
    ['Lines', coverage?.lines],
    ['Methods', coverage?.methods],
    ['Branches', coverage?.branches],
    ...partitions.map(({ name, strength, tuples }): [string, Ratio] => [
      `${name}: ${strength}-way orders`,
      { covered: tuples.covered, total: tuples.feasible },
    ]),
  ];
  return ratios.flatMap(([name, ratio]) =>
    ratio?.total
      ? html`<tr>
          <th scope="row">${name}</th>
          <td><meter value="${ratio.covered}" max="${ratio.total}" aria-label="${name}"></meter></td>
          <td class="brief">${percent(ratio)}</td>
          <td class="brief">${ratio.covered.toLocaleString('en')} of ${ratio.total.toLocaleString('en')}</td>
        </tr>`
      : [],
  );
}

/** One file with no script and no outside reference, so that it can be mailed or kept by CI. */
export function htmlReport(report: RunReport): string {
  const bugs = inOrder(report.bugs);
  const started = `${new Date(report.startedAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  const setApart = report.setApart.map(
    ({ finding, explanation }) =>
      html`<p><code>${titleOf(finding)}</code><br />${plainText(explanation)}</p>`,
  );
  const gaps = report.verdict.gaps.map(({ explanation }) => html`<p class="bad">${explanation}</p>`);
  const notRetried = report.notRetried.map((bug) => html`<p>${describeNotRetried(bug)}</p>`);
  const notices = report.notices.map((notice) => html`<p>${notice}</p>`);
  const checks = checkRemarks(report.checks).map((remark) => html`<p>${remark}</p>`);
  const advice = (report.advice ?? []).map((each) => html`<p>${describeAdvice(each)}</p>`);
  const environment = Object.entries(report.environment).map(
    ([name, value]) =>
      html`<tr>
        <th scope="row">${name}</th>
        <td>${value}</td>
      </tr>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${report.project}: ${headlineOf(report)} · Rummage</title>
        <style>
          ${STYLE}
        </style>
      </head>
      <body>
        <header>
          <p>Rummage · ${report.project} · ${started}</p>
          <h1 class="${report.verdict.kind === 'passed' ? 'good' : 'bad'}">${headlineOf(report)}</h1>
          <p><code>${shellLine(report.command)}</code></p>
        </header>
        <main>
          ${figures(report)} ${section('Why the run cannot pass', gaps)} ${section('Notices', notices)}
          ${section('Bugs', bugs.map(bugRow), table)} ${bugs.map(bugSection)}
          ${section('Not retried', notRetried)} ${section('Set apart: not counted as bugs', setApart)}
          ${section('Properties', checks)} ${section('Advice', advice)}
          ${section('Reach', reachParts(report))} ${section('Coverage', coverageRows(report), table)}
          ${section('Environment', environment, table)}
        </main>
      </body>
    </html>`.source;
}
