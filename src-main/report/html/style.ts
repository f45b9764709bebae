import { Markup } from './markup.ts';

export const STYLE = new Markup(`
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f5f2, #141518);
  --card: light-dark(#fff, #1d1f23);
  --well: light-dark(#f3f2ee, #16171a);
  --line: light-dark(#dfddd6, #33363d);
  --text: light-dark(#1e1f23, #e9eaec);
  --muted: light-dark(#5e6068, #a3a7b0);
  --link: light-dark(#1d55c4, #8db4ff);
  --bad: light-dark(#b42318, #ff9289);
  --warn: light-dark(#8a5200, #f0b85a);
  --good: light-dark(#146c3c, #6fd39a);
  --mono: ui-monospace, 'Cascadia Mono', Menlo, 'DejaVu Sans Mono', monospace;
}
* { box-sizing: border-box; }
body {
  max-width: 68rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem;
  background: var(--page); color: var(--text);
  font: 15px/1.55 Inter, system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: .1rem 0 .3rem; font-size: 2.1rem; line-height: 1.2; letter-spacing: -.02em; }
.bad { color: var(--bad); }
h1.good { color: var(--good); }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.15rem; }
h3 { margin: .5rem 0 .75rem; font: 600 1rem/1.45 var(--mono); }
p { margin: .4rem 0; }
a { color: var(--link); text-decoration: none; }
small { display: block; }
a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font: .84rem/1.55 var(--mono); }
header p, .facts, .replay, dt, th, figcaption, small, .runtime { color: var(--muted); }
.card { margin: 0 0 1rem; padding: 1.1rem 1.4rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.figures { display: flex; flex-wrap: wrap; gap: .75rem 3rem; margin-top: 1.5rem; }
.figures dd { margin: 0; font-size: 1.5rem; font-weight: 600; font-variant-numeric: tabular-nums; }
.figures dt, .facts, th, figcaption { font-size: .85rem; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .45rem 1rem .45rem 0; text-align: left; vertical-align: baseline; }
th { font-weight: 500; white-space: nowrap; }
tbody tr + tr, thead + tbody { border-top: 1px solid var(--line); }
.compared { table-layout: fixed; margin-bottom: 1rem; }
.brief { white-space: nowrap; font-variant-numeric: tabular-nums; }
.badge { margin-right: .4rem; padding: .05rem .55rem; border: 1px solid; border-radius: 1rem; font-size: .78rem; font-weight: 600; white-space: nowrap; }
.new, .back { color: var(--bad); }
.known, .suspected { color: var(--warn); }
.closed { color: var(--good); }
ol { margin: 0 0 1rem; padding-left: 1.6rem; }
li::marker { color: var(--muted); font-weight: 600; }
blockquote { margin: 0 0 .75rem; padding-left: .8rem; border-left: 3px solid var(--line); white-space: pre-wrap; }
.film { display: grid; grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr)); gap: .9rem; margin-bottom: 1rem; }
figure { margin: 0; cursor: zoom-in; }
figure:focus { grid-column: 1 / -1; cursor: default; }
figure svg { display: block; width: 100%; border: 1px solid var(--line); border-radius: 6px; }
figure rect { fill: #ff2d551f; stroke: #ff2d55; stroke-width: 2.5px; vector-effect: non-scaling-stroke; }
figcaption { margin-top: .3rem; }
figcaption b, .replay code { color: var(--text); }
.replay code { user-select: all; }
summary { margin-top: .5rem; font-weight: 600; cursor: pointer; }
pre { max-height: 13rem; margin: .4rem 0 0; padding: .75rem 1rem; overflow: auto; border-radius: 6px; background: var(--well); tab-size: 3; }
.own { font-weight: 700; }
meter { width: 100%; min-width: 6rem; }
@media print { pre { max-height: none; white-space: pre-wrap; } figure { break-inside: avoid; } }
`);
