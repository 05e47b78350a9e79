import type { Audience } from '../../secrets';
import type { Job } from '../../text/job';
import { Dictionary } from '../store/dictionary';
import { keep, Numbers, sequence } from '../store/numbers';
import { inSlices } from '../store/slices';
import type { Codes } from '../store/table';
import type { CodeClasses, Column } from './column';
import type { EntryColumn } from './entry-column';

const NO_VALUE = 1;
const FIRST_VALUE = 2;

/** A column whose values follow from those of another, as domains do from hosts. */
export class DerivedColumn implements Column {
  readonly codes: Codes;
  readonly parsed: EntryColumn | undefined;
  readonly values = new Dictionary();
  /** By the parent's id, 0 until it is known. */
  private readonly derived = new Numbers();
  private readonly origins = new Numbers();

  constructor(
    protected readonly parent: Column,
    protected derive: (text: string) => string | undefined,
  ) {
    this.codes = parent.codes;
    this.parsed = parent.parsed;
  }

  *fill(codes: Uint32Array): Job<void> {
    const { values } = this.parent;
    yield* this.parent.fill(codes);
    const unknown = keep(sequence(values.size), (id) => this.derived.get(id) === 0);
    yield* inSlices(unknown, (ids) => values.texts(ids).forEach((text, place) => this.learn(ids[place], text)));
  }

  get classes(): CodeClasses | undefined {
    const { classes } = this.parent;
    return classes && { ...classes, areValues: false, forEachValue: (code, visit) => classes.forEachValue(code, this.deriving(visit)) };
  }

  forEachValue(code: number, visit: (id: number) => void): void {
    this.parent.forEachValue(code, this.deriving(visit));
  }

  shown(id: number, audience: Audience): string {
    const origin = this.origins.get(id);
    const shown = this.parent.shown(origin, audience);
    return shown === this.parent.values.text(origin) ? this.values.text(id) : (this.derive(shown) ?? shown);
  }

  private deriving(visit: (id: number) => void): (parentId: number) => void {
    return (parentId) => {
      const id = this.derived.get(parentId) - FIRST_VALUE;
      if (id >= 0) visit(id);
    };
  }

  private learn(parentId: number, parentText: string): void {
    const text = this.derive(parentText);
    const id = text === undefined ? -1 : this.values.addText(text);
    if (id >= 0) this.origins.set(id, parentId);
    this.derived.set(parentId, id < 0 ? NO_VALUE : id + FIRST_VALUE);
  }
}
