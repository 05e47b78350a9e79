import { minimalEdit, type Span } from '../../text/span';
import { type Connection, connectionOf, type ConnectionValue, type DriverSpelling } from '../../url/connection';
import { ADDRESS } from '../../url/connection/spellings';
import { ParsedUrl } from '../../url/parsed-url';
import { type KeptOrTyped, render } from './codec';
import type { Draft, FormField, PairDraft, UrlForm } from './draft';
import { checkNoMask, DraftProblem, formField, includedPairs } from './fields';

interface NamedValue extends ConnectionValue {
  readonly name: string;
  /** It can be added or left out, with the one delimiter before it. */
  readonly isOptional?: boolean;
}

interface RewrittenSpan extends Span {
  readonly pieces: readonly KeptOrTyped[];
}

/** The values that have a place of their own in the string, rather than a property. */
function namedValues({ servers, instance, user, password, database, databaseTerm, properties }: Connection): NamedValue[] {
  const starts = new Set(properties.map(({ start }) => start));
  const named = (name: string, value: ConnectionValue | undefined, isOptional = false): NamedValue[] => {
    // Several hosts can share one port.
    if (!value || starts.has(value.start)) return [];
    starts.add(value.start);
    return [{ start: value.start, end: value.end, spelling: value.spelling, name, isOptional }];
  };
  const addresses = servers.flatMap(({ host, port }, index) => {
    const number = servers.length > 1 ? ` ${index + 1}` : '';
    const [hosts, instances] = [named(`host${number}`, host), named('instance', instance, true)];
    const { end } = instances.at(0) ?? host;
    const unwritten = hosts.length > 0 && servers.length === 1 ? { start: end, end, spelling: ADDRESS } : undefined;
    return [...hosts, ...instances, ...named(`port${number}`, port ?? unwritten, true)];
  });
  return [...named('username', user), ...named('password', password, true), ...addresses, ...named(databaseTerm ?? 'database', database)];
}

/** A connection string in a driver's own grammar, as a person edits it. Each value is written as that driver reads it. */
export class EditableConnection {
  private readonly values: NamedValue[];

  constructor(
    readonly written: ParsedUrl,
    private readonly connection: Connection,
    private readonly isMasked: (span: Span) => boolean,
  ) {
    this.values = namedValues(connection);
  }

  get form(): UrlForm {
    const field = (span: Span, text: string): FormField => formField(text, this.isMasked(span));
    return {
      isSigned: false,
      driverValues: this.values.map((value) => ({ name: value.name.toLowerCase(), field: field(value, this.decoded(value)) })),
      query: this.connection.properties.map((property) => ({
        key: field(property.name, this.slice(property.name)),
        value: field(property, this.decoded(property)),
        isFlag: property.name.end === property.end,
      })),
      fragmentPairs: [],
    };
  }

  pieces(draft: Draft): KeptOrTyped[] {
    const typedValues = this.values.flatMap((value, index) => {
      const text = draft.driverValues?.find(({ source }) => source === index)?.text;
      return text === undefined ? [] : [{ value, text }];
    });
    const old = this.connection.properties;
    const properties = draft.query ? includedPairs(draft.query, old.length) : old.map((_, source) => ({ source }));
    const rewritten = [...typedValues.map(({ value, text }) => this.namedValue(value, text)), ...this.propertyList(properties)];
    const pieces: KeptOrTyped[] = [];
    let reached = 0;
    for (const stretch of rewritten.sort((a, b) => a.start - b.start)) {
      pieces.push({ start: reached, end: stretch.start }, ...stretch.pieces);
      reached = stretch.end;
    }
    pieces.push({ start: reached, end: this.written.input.length });
    this.verify(pieces, typedValues, properties);
    return pieces;
  }

  private namedValue(value: NamedValue, text: string): RewrittenSpan {
    const { start, end, name, isOptional } = value;
    if (name.startsWith('port') && !/^\d*$/.test(text)) throw new DraftProblem('A port is a number.');
    if (text !== '') return { start, end, pieces: [start === end ? ':' : '', ...this.retype(value, text)] };
    if (!isOptional) throw new DraftProblem(`This connection string needs its ${name.toLowerCase()}.`);
    return { start: start < end ? start - 1 : start, end, pieces: [] };
  }

  /** Each property that stays takes the next place of the old list, so what lies between them is kept. */
  private propertyList(drafts: readonly PairDraft[]): RewrittenSpan[] {
    const old = this.connection.properties;
    const isRearranged = drafts.length !== old.length || drafts.some(({ source }, index) => source !== index);
    const addition = isRearranged ? this.addition() : undefined;
    const placed = old.map(({ name, end }, index): RewrittenSpan => {
      if (index < drafts.length) return { start: name.start, end, pieces: this.property(drafts[index], addition?.spelling) };
      return { start: index > 0 ? old[index - 1].end : name.start - 1, end, pieces: [] };
    });
    if (!addition) return placed;
    const added = drafts.slice(old.length).flatMap((draft, index) => {
      const separator = index > 0 && addition.separator === '?' ? '&' : addition.separator;
      return [separator, ...this.property(draft, addition.spelling)];
    });
    return [...placed, { start: addition.at, end: addition.at, pieces: added }];
  }

  /** Where and how a property is added, as learnt from what the driver makes of a trial. */
  private addition(): { at: number; separator: string; spelling: DriverSpelling } {
    const { input } = this.written;
    const old = this.connection.properties;
    const at = old.at(-1)?.end ?? input.replace(/;$/, '').length;
    const isFlatList = old.slice(1).every(({ name }, index) => /^[\s;&]+$/.test(input.slice(old[index].end, name.start)));
    for (const separator of isFlatList ? ';&?' : '') {
      const trial = this.reread(`${input.slice(0, at)}${separator}a=b${input.slice(at)}`)?.properties.at(old.length);
      if (trial?.name.start === at + 1) return { at, separator, spelling: trial.spelling };
    }
    throw new DraftProblem('In this kind of connection string, properties can be changed here, but not added, removed or moved.');
  }

  private property({ source, key, value }: PairDraft, spelling: DriverSpelling | undefined): KeptOrTyped[] {
    const old = source === undefined ? undefined : this.connection.properties.at(source);
    if (typeof value === 'object') throw new DraftProblem('That value is not a URL.');
    if ((key !== undefined || !old) && !/^[\w.-][\w .-]*$/.test(key ?? ''))
      throw new DraftProblem("A property's name is made of letters, digits, dots, hyphens and underscores.");
    if (!old) return [`${key}=`, ...this.retype({ start: 0, end: 0, spelling: spelling ?? ADDRESS }, value ?? '')];
    const equals = old.name.end === old.end && value !== undefined ? '=' : { start: old.name.end, end: old.start };
    return [key ?? old.name, equals, ...(value === undefined ? [old] : this.retype(old, value))];
  }

  /** A change that needs no quoting leaves the rest of the value, such as a `${variable}`, as it was. */
  private retype(value: ConnectionValue, text: string): KeptOrTyped[] {
    const old = this.decoded(value);
    checkNoMask(text, old);
    const { start, end, spelling } = value;
    const edit = minimalEdit(this.written.input, value, text).at(0) ?? { start, end: start, text: '' };
    if (!this.isMasked(value) && old === this.slice(value) && /^[\w.-]*$/.test(edit.text))
      return [{ start, end: edit.start }, edit.text, { start: edit.end, end }];
    const encoded = spelling.encode(text);
    if (encoded === undefined)
      throw new DraftProblem(`The ${this.connection.product} driver has no way to read one of those characters here.`);
    return [encoded];
  }

  /** The driver must read what was typed, and every other property as it was. */
  private verify(
    pieces: readonly KeptOrTyped[],
    typed: readonly { value: NamedValue; text: string }[],
    drafts: readonly PairDraft[],
  ): void {
    const text = render(pieces, (span) => this.slice(span));
    const after = this.reread(text);
    const read = ({ start, end, spelling }: ConnectionValue): string => spelling.decode(text.slice(start, end));
    const expected = drafts.map(
      ({ source, value }) => value ?? (source === undefined ? '' : this.decoded(this.connection.properties[source])),
    );
    const isRead =
      after !== undefined &&
      JSON.stringify(after.properties.map(read)) === JSON.stringify(expected) &&
      typed.every(
        (one) => one.text === '' || namedValues(after).some((value) => value.name === one.value.name && read(value) === one.text),
      );
    if (!isRead) throw new DraftProblem('With those characters, the connection string would not be read back as it was typed.');
  }

  private reread(text: string): Connection | undefined {
    return connectionOf(new ParsedUrl(text, undefined, this.written.form));
  }

  private slice({ start, end }: Span): string {
    return this.written.input.slice(start, end);
  }

  private decoded(value: ConnectionValue): string {
    return value.spelling.decode(this.slice(value));
  }
}
