export const REPORT_STYLE = `
:root { color-scheme: light dark; }
:root { --page: #f5f6f8; --card: #fff; --ink: #1c2330; --soft: #596375; --line: #e1e5eb; --bar: #cfe0fb; --problem: #f9cfcb; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171c; --card: #1d2229; --ink: #e6e9ee; --soft: #a2abb9; --line: #303741; --bar: #26436e; --problem: #68302d; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1180px; padding: 32px 20px; }
body { background: var(--page); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 26px; }
h2 { margin: 0 0 10px; font-size: 15px; }
p { margin: 6px 0 0; color: var(--soft); overflow-wrap: anywhere; }
h2 small, th, .soft { color: var(--soft); font-size: 12px; font-weight: 400; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 14px; margin: 22px 0 14px; }
.figures b { display: block; font-size: 26px; font-weight: 600; }
.charts { columns: 2 400px; gap: 14px; margin-bottom: 14px; }
section, .figures div { padding: 14px 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
section { margin-bottom: 14px; break-inside: avoid; }
table { width: 100%; border-collapse: collapse; }
th { text-align: left; }
td, th { padding: 4px 8px; vertical-align: top; }
td { overflow-wrap: anywhere; }
.listing tbody td { border-top: 1px solid var(--line); }
.chart { border-collapse: separate; border-spacing: 0 3px; }
.chart td { padding-block: 2px; }
.bar { width: 100%; border-radius: 3px; print-color-adjust: exact; }
.bar { background: linear-gradient(var(--bar), var(--bar)) 0 / var(--share) 100% no-repeat; }
.problem { --bar: var(--problem); }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.value { display: inline-block; margin-right: 14px; }
code { font: 12.5px/1.6 ui-monospace, Menlo, Consolas, monospace; }
`;
