// Another source's fields, on the rows that match its own.
import type { Job } from '../../text/job';
import type { Audit } from '../audit';
import { Field, WHOLE_NUMBERS } from '../fields/field';
import type { Meaning } from '../fields/source-fields';
import type { RowSet, Tally, Weights } from '../row-set';
import { withoutFolders } from '../wording';
import { JoinedColumn, MatchCountColumn } from './columns';
import { type Link, Matching } from './matching';

class JoinedField extends Field {
  constructor(
    private readonly join: Join,
    readonly theirs: Field,
  ) {
    const id = `${join.name}.${theirs.traits.name}`;
    super(
      { ...theirs.traits, id, title: `${theirs.traits.title} in ${join.name}`, typing: () => theirs.typing },
      'joined',
      new JoinedColumn(join, theirs.column),
    );
  }

  override *weights(rows: RowSet): Job<Weights> {
    const theirWeights = yield* this.theirs.weights(this.join.other.everyRow);
    return { codes: this.column.codes, byCode: yield* this.join.addUp(rows.entries, theirWeights), isPerUrl: true };
  }
}

export class Join {
  readonly matching: Matching;
  /** `NAME.rows`, and then one for each of the other source's. */
  readonly fields: readonly Field[];

  constructor(
    readonly audit: Audit,
    readonly other: Audit,
    readonly name: string,
  ) {
    this.matching = new Matching(audit, other, audit.options.page);
    const rows = { id: `${name}.rows`, title: `Rows in ${name}`, isProminent: true, isAmount: true, typing: () => WHOLE_NUMBERS };
    this.fields = [
      new Field(rows, 'joined', new MatchCountColumn(this)),
      ...other.sourceFields.map((field) => new JoinedField(this, field)),
    ];
  }

  /** The id of the joined field with a meaning, if there is one. */
  idFor(meaning: Meaning): string | undefined {
    const theirs = this.other.fieldFor(meaning);
    return this.fields.find((field) => field instanceof JoinedField && field.theirs === theirs)?.id;
  }

  /** By our entry, what the rows that it matches add up to: their weight, or else their number. */
  *addUp(entries: Uint32Array, weights?: Weights): Job<Float64Array> {
    const { matching } = this;
    yield* matching.fill(entries);
    const rows = this.other.everyRow.weighed(weights);
    const tallies = new Map<Link, Tally>();
    for (const link of matching.links) tallies.set(link, yield* rows.tally(link.sets));
    const sums = new Float64Array(this.audit.table.entries.size);
    let entry = 0;
    const add = (link: Link, set: number): void => {
      const tally = tallies.get(link);
      sums[entry] += (tally?.sums ?? tally?.counts)?.[set] ?? 0;
    };
    for (entry of entries) matching.forEachMatch(entry, add);
    return sums;
  }
}

/** For each file, its name less its folders and extensions: `logs/access.log.2.gz` is `access`. Those that would be alike are numbered. */
export function joinedNames(paths: readonly string[]): string[] {
  const taken = new Set<string>();
  return paths.map((path) => {
    const file = withoutFolders(path);
    const stem = file.replace(/(?<=.)(?:\.(?:[a-z][a-z\d]{0,5}|\d+))+$/i, '') || 'other';
    let name = stem;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}${count}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function joinAll(audit: Audit, others: readonly Audit[]): Join[] {
  const { decimalMark } = audit.options;
  for (const other of others) if (other.options.decimalMark !== decimalMark) other.configure({ decimalMark });
  return joinedNames(others.map(({ name }) => name)).map((name, index) => new Join(audit, others[index], name));
}
