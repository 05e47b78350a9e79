/** Something that a source says about each URL: a table's column, a log's status. */
export interface SourceField {
  /** A header as it is written, or a name such as `status`. No two of one source are the same in lower case. */
  readonly name: string;
  /** Unset for a column whose values decide it: see `typeColumn`. A date is ISO 8601 text, which sorts and compares as text. */
  readonly type?: 'text' | 'number' | 'date';
  /** Which piece of a record it is read from. Fields may share one, as `agent` and `bot` do. */
  readonly slot: number;
  /** The value of a piece as it is written, or '' for none. Call it once for each distinct piece. */
  readonly read: (written: string) => string;
  /** What the rest of the file says about its numbers. */
  readonly decimalMark?: DecimalMark;
}

export type DecimalMark = '.' | ',';

/** The fields of a source whose columns have names of their own. */
export class FieldList {
  readonly fields: SourceField[] = [];

  constructor(private nextSlot: number) {}

  named(name: string): SourceField | undefined {
    return this.fields.find((field) => field.name.toLowerCase() === name.toLowerCase());
  }

  /** Gives its slot. A name that is taken gets the column's number. */
  add(field: Omit<SourceField, 'slot'>): number {
    const slot = this.nextSlot++;
    this.fields.push({ ...field, name: this.named(field.name) ? `${field.name} (${slot + 1})` : field.name, slot });
    return slot;
  }
}
