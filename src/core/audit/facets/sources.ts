import { Dictionary } from '../store/dictionary';
import type { Table } from '../store/table';
import type { Facet } from './facet';

/** The name of each row's file. Unlike any other facet, it also covers unreadable entries. */
export function sourceFacet(table: Table): Facet {
  const names = new Dictionary(() => '');
  return {
    column: table.shapeColumn,
    isLearned: true,
    size: () => names.size,
    forEachValue: (cell, visit) => visit(names.add(table.fileOfShape(cell).name, true)),
    idOf: (name) => names.find(name),
    text: (id) => names.text(id),
    masked: (id) => names.text(id),
  };
}
