import { removeTracking } from '../rules/fixes/query';
import { LEFT_ALONE_SENTENCES, reasonLeftAlone } from '../rules/left-alone';
import type { Linter } from '../rules/linter';
import type { Subject } from '../rules/rule';
import { hasSecret, isSigned, masked } from '../secrets';
import { applyEdits } from '../text/span';
import { asCurl, asJavaScript, asPython } from './code';
import { asJson } from './json';

export interface Copy {
  readonly text: string;
  /** Sentences for the user, which quote no URL. */
  readonly notes: readonly string[];
}

export type CopyForm = (subjects: readonly Subject[], linter: Pick<Linter, 'safeEdits' | 'settings'>) => Copy;

const lines = (subjects: readonly Subject[], lineOf: (subject: Subject) => string): string => subjects.map(lineOf).join('\n');

const inputs = (subjects: readonly Subject[]): string[] => subjects.map(({ url }) => url.input);

function exact(subjects: readonly Subject[], text: string, notes: readonly string[] = []): Copy {
  const count = subjects.filter(({ url }) => hasSecret(url)).length;
  const holders = subjects.length === 1 ? 'It holds' : `${count} of them ${count === 1 ? 'holds' : 'hold'}`;
  return { text, notes: count === 0 ? notes : [...notes, `${holders} a secret.`] };
}

const ifUnchanged = (subjects: readonly Subject[], text: string, note: string): string[] =>
  text === inputs(subjects).join('\n') ? [note] : [];

export const COPY_FORMS = {
  normalized: (subjects, linter) => {
    const reasons = new Set(subjects.flatMap((subject) => reasonLeftAlone(subject) ?? []));
    const notes = [...reasons].map((reason) => LEFT_ALONE_SENTENCES[reason]);
    const text = lines(subjects, (subject) => applyEdits(subject.url.input, linter.safeEdits(subject)));
    return exact(subjects, text, notes.length > 0 ? notes : ifUnchanged(subjects, text, 'Normalizing changed nothing.'));
  },
  withoutTracking: (subjects, { settings }) => {
    const text = lines(subjects, ({ url }) => applyEdits(url.input, isSigned(url) ? [] : removeTracking.edits(url, settings)));
    if (subjects.some(({ url }) => isSigned(url))) return exact(subjects, text, [LEFT_ALONE_SENTENCES.signed]);
    return exact(subjects, text, ifUnchanged(subjects, text, 'No tracking parameter was found.'));
  },
  redacted: (subjects) => {
    const text = lines(subjects, ({ url }) => masked(url, 'shared'));
    return { text, notes: ifUnchanged(subjects, text, 'No secret was found.') };
  },
  json: (subjects) => exact(subjects, asJson(subjects.map(({ url }) => url))),
  curl: (subjects) => exact(subjects, asCurl(inputs(subjects))),
  python: (subjects) => exact(subjects, asPython(inputs(subjects))),
  javaScript: (subjects) => exact(subjects, asJavaScript(inputs(subjects))),
} as const satisfies Record<string, CopyForm>;
