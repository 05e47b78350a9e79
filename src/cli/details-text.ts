import { describeExpiry } from '../core/text/time';
import type { DetailField, Inside, PairRow, UrlDetails } from '../core/inspect/details/types';
import { visible } from '../core/text/visible';
import type { Readings } from '../core/readers';
import { columns } from './terminal';

type NamedLine = readonly [name: string, value: string];

const indented = (lines: readonly NamedLine[]): NamedLine[] => lines.map(([name, value]) => [`  ${name}`, value]);
const fieldLines = (fields: readonly DetailField[]): NamedLine[] =>
  fields.flatMap(({ name, value, inside }) => [[name, value], ...insideLines(inside)]);
const insideLines = (inside: Inside | undefined): NamedLine[] =>
  inside ? indented([[`(${inside.label})`, inside.text], ...fieldLines(inside.fields)]) : [];
const block = (title: string, lines: readonly NamedLine[]): string => (lines.length === 0 ? '' : `\n${visible(title)}\n${columns(lines)}`);
const group = (name: string, lines: readonly NamedLine[]): NamedLine[] => (lines.length === 0 ? [] : [[name, ''], ...indented(lines)]);
const leftOut = (count: number): NamedLine[] => (count > 0 ? [['…', `${count} more`]] : []);

function pairLines({ key, decoded, form, repeat, hasNonUtf8Bytes, inside }: PairRow): NamedLine[] {
  const value = form === 'value' ? decoded : form === 'blank' ? '(blank)' : '(no value)';
  return [
    [repeat ? `${key} (${repeat.index} of ${repeat.count})` : key, hasNonUtf8Bytes ? `${value}  (not UTF-8)` : value],
    ...insideLines(inside),
  ];
}

function componentLines({ components, host, segments, omitted }: UrlDetails): NamedLine[] {
  const hostFacts = {
    ASCII: host?.ascii === host?.unicode ? '' : host?.ascii,
    Unicode: host?.ascii === host?.unicode ? '' : host?.unicode,
    subdomain: host?.subdomain,
    domain: host?.registrableDomain,
    'public suffix': host?.publicSuffix,
  };
  const below: Partial<Record<string, NamedLine[]>> = {
    host: Object.entries(hostFacts).flatMap(([name, value]): NamedLine[] => (value ? [[name, value]] : [])),
    path:
      segments.length < 2 && !segments.some(({ inside, params }) => inside ?? params.length > 0)
        ? []
        : [
            ...segments.flatMap(({ decoded, inside, params }, index): NamedLine[] => [
              [`segment ${index + 1}`, decoded],
              ...insideLines(inside),
              ...indented(params.flatMap(pairLines)),
            ]),
            ...leftOut(omitted.segments),
          ],
  };
  return components.flatMap(({ name, raw, decoded, note, inside }) => {
    const value = name === 'query' ? raw : decoded;
    return [[name, note ? `${value}  (${note})` : value], ...indented(below[name] ?? []), ...insideLines(inside)];
  });
}

export function detailsText(details: UrlDetails, readings: Readings, withReaders: boolean): string {
  const { text, query, fragmentPairs, omitted, contents, signed, connection, findings, normalized, leftAlone } = details;
  const expiry: NamedLine[] = signed?.expiry === undefined ? [] : [['Expiry', describeExpiry(signed.expiry, Date.now())]];
  return [
    `${visible(text)}\n`,
    block(details.valid ? 'Components' : 'Components (the URL is not valid)', componentLines(details)),
    block('Query', [...query.flatMap(pairLines), ...leftOut(omitted.query)]),
    block('Parameters in the fragment', [...fragmentPairs.flatMap(pairLines), ...leftOut(omitted.fragmentPairs)]),
    contents && block(contents.label, [...(contents.text ? [['text', contents.text] as const] : []), ...fieldLines(contents.fields)]),
    signed && block(`Signed: ${signed.provider}`, [...fieldLines(signed.fields), ...expiry]),
    connection &&
      block(`Connection: ${connection.product}`, [...fieldLines(connection.fields), ...group('Options', fieldLines(connection.options))]),
    block(
      'Findings',
      findings.map(({ level, message, ruleId }) => [level, `${message} [${ruleId}]`]),
    ),
    normalized !== undefined && `\nNormalized\n  ${visible(normalized)}\n`,
    leftAlone && `\n${leftAlone}\n`,
    readings.disagreements.length > 0 && `\nParsers disagree\n${columns(readings.disagreements.map((sentence) => [sentence]))}`,
    ...(withReaders
      ? readings.readers.map(({ name, error, fields }) => block(name, error ? [['throws', error]] : fieldLines(fields)))
      : []),
  ]
    .filter(Boolean)
    .join('');
}
