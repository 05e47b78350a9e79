export const REPORT_STYLE = `
:root { color-scheme: light dark; --error: #c9372c; --warning: #d98a00; --information: #3b78d8; }
:root { --page: #f5f6f8; --card: #fff; --ink: #1c2330; --soft: #596375; --line: #dde1e8; --bar: #cfe0fb; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14171c; --card: #1d2229; --ink: #e6e9ee; --soft: #a2abb9; --line: #303741; --bar: #26436e; }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0 auto; max-width: 1080px; padding: 32px 20px; }
body { background: var(--page); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 26px 0 10px; font-size: 19px; break-after: avoid; }
h3 { margin: 0 0 8px; font-size: 15px; break-after: avoid; }
p { margin: 4px 0 0; overflow-wrap: anywhere; }
h1 + p { color: var(--soft); }
h3 small, th, .soft { color: var(--soft); font-size: 12px; font-weight: 400; }
h3 small { margin-left: 6px; }
h3 small, li .soft { white-space: nowrap; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(96px, 1fr)); gap: 12px; margin: 20px 0 0; }
.figures b { display: block; font-size: 24px; font-weight: 600; }
.charts { columns: 2 310px; gap: 12px; }
section, .figures div { padding: 12px 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
section { margin-bottom: 12px; break-inside: avoid; }
.charts + section { margin-top: 12px; }
.finding { border-left: 4px solid var(--line); }
.error { border-left-color: var(--error); }
.warning { border-left-color: var(--warning); }
.information { border-left-color: var(--information); }
ul { margin: 8px 0 0; padding-left: 18px; overflow-wrap: anywhere; }
table { width: 100%; border-collapse: collapse; }
th { text-align: left; }
td, th { padding: 4px 8px; vertical-align: top; }
code, .bar { overflow-wrap: anywhere; }
.key { display: block; min-width: 14ch; }
.listing { break-inside: auto; }
.listing tr { break-inside: avoid; }
.listing tbody td { border-top: 1px solid var(--line); }
.chart { border-collapse: separate; border-spacing: 0 3px; }
.chart td, .chart th { padding-block: 2px; }
.bar { width: 100%; border-radius: 3px; background: linear-gradient(var(--bar), var(--bar)) 0 / var(--share) 100% no-repeat; }
.timeline { display: flex; align-items: end; height: 90px; }
.timeline i { flex: 1; min-height: 1px; background: var(--bar); box-shadow: inset -1px 0 var(--card); }
.axis { display: flex; justify-content: space-between; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.value { display: inline-block; margin-right: 14px; }
code { font: 0.9em/1.6 ui-monospace, Menlo, Consolas, monospace; }
@page { margin: 14mm; }
@media print {
  body { padding: 0 2px; background: none; font-size: 12px; }
  .appendix { display: none; }
}
`;
