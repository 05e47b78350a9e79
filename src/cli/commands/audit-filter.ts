// The audit's options that choose and order rows.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Condition, FACETS, type Filter, SEARCH_TARGETS, type Sort, SORT_KEYS } from '../../core/audit';
import { RULES } from '../../core/rules';
import { domainToAscii } from '../../core/url/domain';
import { parseUrl } from '../../core/url/parsed-url';
import { hyphenated, oneOf } from '../options';

export interface FilterOptions {
  readonly group?: readonly Condition[];
  readonly where?: readonly Condition[];
  readonly search?: string;
  readonly regex?: string;
  readonly in?: (typeof SEARCH_TARGETS)[number];
  readonly matchCase?: boolean;
  readonly sort?: Sort['by'];
  readonly descending?: boolean;
}

const GROUPS = [
  'internal',
  'external',
  'http',
  'parameters',
  'fragment',
  'invalid',
  'unreadable',
  'duplicates',
  ...RULES.map(({ id }) => id),
];
/** Less those whose values a person cannot type. */
const WHERE = FACETS.filter((facet) => !['parameterValue', 'parameterPath', 'page', 'capture'].includes(facet));
const SORTS = SORT_KEYS.filter((key) => key !== 'capture');

function groupCondition(typed: string): Condition {
  const name = oneOf(GROUPS, typed);
  return name === 'duplicates' ? { facet: 'duplicates', value: 'repeated' } : { facet: 'group', value: name };
}

/** Values are taken as people type them: `pdf` for `.pdf`, `blog/` for `/blog`. */
function whereCondition(name: string, value: string): Condition {
  const facet = oneOf(WHERE, name);
  const equals = value.indexOf('=');
  if (facet === 'group') return groupCondition(value);
  if (facet === 'parameter' && equals >= 0) return { facet: 'parameterValue', of: value.slice(0, equals), value: value.slice(equals + 1) };
  if (facet === 'section') return { facet, value: parseUrl(`http://host/${value.replace(/^\/|\/$/g, '')}`).pathname };
  if (facet === 'fileType') return { facet, value: value.toLowerCase().replace(/^(?=[^.])/, '.') };
  return { facet, value: facet === 'host' || facet === 'domain' || facet === 'scheme' ? (domainToAscii(value) ?? value) : value };
}

function addWhere(typed: string, earlier: readonly Condition[] = []): Condition[] {
  const [, name, not, value] = /^([\w-]+)(!?)=(.*)$/s.exec(typed) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as host=example.com or host!=example.com.');
  return [...earlier, { ...whereCondition(name, value), not: not === '!' }];
}

export const withFilterOptions = (command: Command): Command =>
  command
    .optionsGroup('Filters, which combine:')
    .option('--group <name>', `${GROUPS.slice(0, -RULES.length).join(', ')}, or a rule's id`, (typed, earlier: Condition[] = []) => [
      ...earlier,
      groupCondition(typed),
    ])
    .option('--where <name=value>', `or name!=value, for ${WHERE.map(hyphenated).join(', ')}`, addWhere)
    .addOption(new Option('--search <text>', 'URLs that hold this text').conflicts('regex'))
    .option('--regex <pattern>', 'URLs that match. Capture groups become columns')
    .addOption(new Option('--in <component>', 'where to search').choices(SEARCH_TARGETS))
    .option('--match-case', 'of the search')
    .option('--sort <key>', SORTS.map(hyphenated).join(', '), (typed) => oneOf(SORTS, typed))
    .option('--descending', 'of the sort');

/** Duplicates come last, so that they are those among the rows that everything else leaves. */
export function filterOf({ group = [], where = [], search, regex, in: within, matchCase }: FilterOptions): Filter {
  const text = regex ?? search;
  const conditions = [...group, ...where].sort((a, b) => Number(a.facet === 'duplicates') - Number(b.facet === 'duplicates'));
  return { conditions, search: text === undefined ? undefined : { text, isRegex: regex !== undefined, within, matchCase } };
}
