import { type Dialect, enclosure } from '../enclosure';
import { Escapes } from '../escapes';

/** The rest print nothing: they allow or forbid a line break. */
const GLYPHS: Readonly<Partial<Record<string, string>>> = { '\\-': '-', '\\.': '.', '\\(ti': '~', '\\[ti]': '~', '\\(aq': "'" };

/** Any other escape, such as the `\fR` that ends bold type, ends the URL. */
const IN_TEXT = enclosure({
  escapes: new Escapes({ leads: '\\', pattern: /\\(?:[-.&:%]|\(ti|\[ti\]|\(aq)/, decode: (escape) => GLYPHS[escape] ?? '' }),
  stops: '\\',
});

export const roff: Dialect = () => IN_TEXT;

export const isManPage = (sample: string, fileName: string): boolean =>
  /\.(?:[1-9](?:pm|ssl)?|man|roff)(?:\.in|\.gz)?$/.test(fileName) || /^\.(?:TH|Dd) /m.test(sample);
