// One URL or path a line.
import { LIMITS } from '../../limits';
import { listStart } from '../../scan/list';
import { Char } from '../../text/char';
import { type Format, linesBefore } from '../format';

export const list: Format = (sample) => {
  const { name, family, text } = sample;
  // The lines of a `.gitignore` are paths too.
  const isSettings = /(?:^|[/\\])\.[^/\\]*$/.test(name);
  const start = family === 'plain' || family === 'log' ? listStart(text.slice(0, LIMITS.sampleLength), name, !isSettings) : -1;
  if (start < 0) return undefined;
  const titleLines = linesBefore(sample, start);
  return {
    kind: 'list',
    title: 'List',
    columns: ['Entries'],
    likeliestColumn: 0,
    fields: [],
    read: ({ bytes }, records) =>
      records.eachLine((start, end) => {
        if (bytes[start] !== Char.Hash && records.lineAt(start) >= titleLines) records.entry(start, end);
        return true;
      }),
  };
};
