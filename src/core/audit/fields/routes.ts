// One URL cannot tell `/c/red-wool-hat/reviews` from a page of its own. Its siblings can.
import type { Job } from '../../text/job';
import type { Column } from '../columns/column';
import { DerivedColumn } from '../columns/derived-column';
import { sequence } from '../store/numbers';
import { fileTypeOf } from './path-shape';

/** So many made-up names under one parent are no longer a menu. A site's top level has a longer one. */
const SLUGS = 10;
const SLUGS_AT_TOP = 25;
/** So many names of any kind, such as those of users. */
const NAMES = 50;
/** A plain word, or any name at the top, with so many times the URLs of its usual sibling is a part of the site, as `/blog/tag` is. */
const BRANCH = 4;
/** So many names with the same pages below them, by a sample of those. */
const ALIKE = 5;
const SAMPLED_SHAPES = 200;
/** What lies deeper counts as one segment. */
const DEEPEST = 16;

interface RouteShape {
  readonly segments: string[];
  readonly urls: number;
}

const nameOf = (segment: string): string => segment.slice(0, segment.length - fileTypeOf(segment).length);
const isVariable = (segment: string): boolean => /^\{\w+\}$/.test(nameOf(segment));
const isMadeUp = (segment: string): boolean => /[-_+%]|[^ -~]/.test(nameOf(segment));
const urlsOf = (shapes: readonly RouteShape[]): number => shapes.reduce((sum, { urls }) => sum + urls, 0);

function segmentsOf(shape: string): string[] {
  const segments = shape.slice(1).split('/', DEEPEST);
  const rest = shape.slice(segments.join('/').length + '//'.length);
  return rest === '' ? segments : [...segments, rest];
}

function bySegment(shapes: readonly RouteShape[], depth: number): Map<string, RouteShape[]> {
  const children = new Map<string, RouteShape[]>();
  for (const shape of shapes) {
    const segment = shape.segments.at(depth);
    if (segment !== undefined && !children.get(segment)?.push(shape)) children.set(segment, [shape]);
  }
  return children;
}

/** The names that have the same word at the same place below them, if most do: the states of `/texas/a/plans` and `/ohio/b/plans`. */
function alikeAmong(children: ReadonlyMap<string, RouteShape[]>, names: readonly string[], depth: number): string[] {
  const byWord = new Map<string, Set<string>>();
  for (const name of names.length >= ALIKE ? names : []) {
    for (const { segments } of children.get(name)?.slice(0, SAMPLED_SHAPES) ?? []) {
      for (let place = depth + 1; place < segments.length; place++) {
        const key = `${place} ${segments[place]}`;
        if (!segments[place].includes('{')) byWord.set(key, (byWord.get(key) ?? new Set<string>()).add(name));
      }
    }
  }
  const most = [...byWord.values()].reduce((best, next) => (next.size > best.size ? next : best), new Set());
  return most.size >= Math.max(ALIKE, names.length / 2) ? [...most] : [];
}

/** The children that are slugs. */
function slugsAmong(children: ReadonlyMap<string, RouteShape[]>, depth: number): string[] {
  const isTop = depth === 0;
  const names = [...children.keys()].filter((segment) => !isVariable(segment));
  const madeUp = names.filter(isMadeUp);
  const known = [...children].reduce((sum, [segment, shapes]) => sum + (nameOf(segment) === '{slug}' ? urlsOf(shapes) : 0), 0);
  const lessBranches = (among: string[]): string[] => {
    const sizes = among.map((segment) => urlsOf(children.get(segment) ?? []));
    const usual = known > among.length ? 1 : sizes.toSorted((a, b) => a - b)[sizes.length >> 1];
    return among.filter((segment, place) => sizes[place] < usual * BRANCH || (!isTop && isMadeUp(segment)));
  };
  if (isTop) return madeUp.length >= SLUGS_AT_TOP ? lessBranches(madeUp) : [];
  const slugs = madeUp.length + known;
  const areAll = names.length >= NAMES || slugs >= Math.max(SLUGS, names.length - madeUp.length);
  const byName = areAll ? lessBranches(names) : slugs >= SLUGS || known > madeUp.length ? madeUp : [];
  return [...new Set([...byName, ...alikeAmong(children, names, depth)])];
}

/** Rewrites the segments in place, from the top down. */
function collapse(all: RouteShape[]): void {
  const pending = [{ shapes: all, depth: 0 }];
  for (const { shapes, depth } of pending) {
    const children = bySegment(shapes, depth);
    const slugs = slugsAmong(children, depth);
    for (const slug of slugs) for (const { segments } of children.get(slug) ?? []) segments[depth] = `{slug}${fileTypeOf(slug)}`;
    for (const below of (slugs.length > 0 ? bySegment(shapes, depth) : children).values())
      if (below.length > 1) pending.push({ shapes: below, depth: depth + 1 });
  }
}

/** Its parent holds each URL's own `routeOf`. Routes are learnt from the whole audit, so that a filter never changes them. */
export class RouteColumn extends DerivedColumn {
  private routes: string[] | undefined;

  constructor(shapes: Column) {
    super(shapes, (shape) => this.routes?.[shapes.values.find(shape)]);
  }

  override *fill(entries: Uint32Array): Job<void> {
    const { parent } = this;
    if (!this.routes) {
      yield* parent.fill(sequence(parent.codes.size));
      const shapes = parent.values.texts(sequence(parent.values.size)).map((text) => ({ segments: segmentsOf(text), urls: 0 }));
      for (let entry = 0; entry < parent.codes.size; entry++) parent.forEachValue(entry, (id) => shapes[id].urls++);
      collapse(shapes);
      this.routes = shapes.map(({ segments }) => `/${segments.join('/')}`);
    }
    yield* super.fill(entries);
  }
}
