import { stepGroups } from '../../bugs/steps.ts';
import { describeStep } from '../../model/describe-step.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Picture } from '../../model/test.ts';
import type { ReportedBug } from '../run-report.ts';
import { type Markup, html } from './markup.ts';

/** Keeps the file small when a sequence could not be shrunk. */
const MAX_FRAMES = 12;

/** A PNG's header has its width and height at fixed places. */
function sizeOf(picture: Picture): [number, number] {
  const header = Buffer.concat([Buffer.from(picture.slice(0, 32), 'base64')], 24);
  return [header.readUInt32BE(16), header.readUInt32BE(20)];
}

function frame(picture: Picture | undefined, badge: string, caption: string, target?: Rect): Markup[] {
  if (!picture) return [];
  const [width, height] = sizeOf(picture);
  const mark =
    target &&
    html`<rect x="${target.x}" y="${target.y}" width="${target.width}" height="${target.height}" rx="3" />`;
  return [
    html`<figure tabindex="0">
      <svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The screen: ${caption}">
        <image href="data:image/png;base64,${picture}" width="${width}" height="${height}" />
        ${mark}
      </svg>
      <figcaption><b>${badge}</b> ${caption}</figcaption>
    </figure>`,
  ];
}

/** The screen before each step, with the step's target marked, and the screen at the failure. */
export function filmstrip({ film, startFrame, failureFrame, finding }: ReportedBug): Markup | undefined {
  const steps = stepGroups(film).flatMap((group, index) =>
    group.flatMap((step) => {
      const before = step === film[0] ? startFrame : film[film.indexOf(step) - 1]?.frame;
      return frame(before, String(index + 1), describeStep(step), step.target);
    }),
  );
  const last = failureFrame ?? film.at(-1)?.frame;
  const expectedFrame = finding.violation?.expectedFrame;
  const ending = finding.difference
    ? [
        ...frame(finding.difference.referenceFrame, 'Expected', 'the reference build'),
        ...frame(last, 'Actual', 'this build'),
      ]
    : expectedFrame
      ? [...frame(expectedFrame, 'Expected', 'as it was before'), ...frame(last, 'Actual', 'as it is now')]
      : frame(last, 'Result', 'when it failed');
  const frames = [...steps, ...ending].slice(-MAX_FRAMES);
  return frames.length > 0 ? html`<div class="film">${frames}</div>` : undefined;
}
