// One URL or path a line.
import { LIMITS } from '../../limits';
import { listStart } from '../../scan/list';
import { Char } from '../../text/char';
import type { Format } from '../format';

export const list: Format = ({ name, family, text, chunk: { lineBreak } }) => {
  // The lines of a `.gitignore` are paths too.
  const isSettings = /(?:^|[/\\])\.[^/\\]*$/.test(name);
  const start = family === 'plain' || family === 'log' ? listStart(text.slice(0, LIMITS.sampleLength), name, !isSettings) : -1;
  if (start < 0) return undefined;
  const titleLines = text.slice(0, start).split(lineBreak).length - 1;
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
