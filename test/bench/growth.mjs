// Each command at two sizes, to show that it is linear.
import { ratio, table, whole } from './measure.mjs';
import { node, raceCommands } from './processes.mjs';

export function growth({ cli, input }) {
  const row = table('Ten times the input, whole process (ms)', 'Job', 'Size', 'Time', 'Time at ten times the size', 'Growth');
  const measure = (job, size, unit, argsAt) => {
    const [small, large] = raceCommands(3, node(cli, ...argsAt(size)), node(cli, ...argsAt(10 * size))).map(
      ({ milliseconds }) => milliseconds,
    );
    row(job, `${whole(size)} ${unit}`, whole(small), whole(large), ratio(large, small));
  };
  const ofList = (job, argsAt = () => []) =>
    measure(`\`${job}\``, 100_000, 'URLs', (size) => [...job.split(' '), ...argsAt(size), input(`crawl-${size}.txt`)]);
  const withExport = (size) => [input(`export-${size}.csv`)];
  for (const job of ['check', 'fix --diff', 'rewrite --check --apply use-https']) ofList(job);
  for (const format of ['list', 'normalized', 'pages', 'csv', 'jsonl', 'html']) ofList(`audit --format ${format}`);
  ofList('audit --with', withExport);
  ofList('audit --robots', () => [input('robots.txt')]);
  ofList('redirects', () => [input('redirects.csv'), '--old']);
  ofList('compare', withExport);
  for (const job of ['audit', 'check']) measure(`\`${job}\` of a folder`, 1000, 'files', (size) => [job, input(`sources-${size}`)]);
}
