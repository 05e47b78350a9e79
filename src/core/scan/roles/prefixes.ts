import { matchesAt } from '../../text/sticky';
import { allOf, anyOf, argumentOf, followedBy, inValue, precededBy, type RoleCase } from './role-case';

/** The operators of JavaScript, PHP, Lua, SQL, Basic, Elixir and C++, and a method. */
const OPERATOR =
  /[.:?]? ?\\?["'`][\s\\]{0,80}(?:\+|\.\s{0,4}[$'"]|\.\s+\w|\.\.|\|\|\s?[^\s'"]|[&~]\s|<>|<<|\.concat\(|\)\s{0,80}\.[aA]ppend\()/y;
/** Python and C join strings that stand side by side, and a shell joins a variable on. */
const ADJACENT = /["'][\s\\]{1,80}[bfr]{0,2}["'](?!\w+:\/\/)|["']\$/y;

/** Whether the code adds to the string that ends at `end`. */
export const isConcatenated = (text: string, end: number): boolean => matchesAt(OPERATOR, text, end) || matchesAt(ADJACENT, text, end);

/** It is only the first part of a URL. */
export const PREFIXES: readonly RoleCase[] = [
  {
    name: 'a string that the code adds to',
    test: ({ text, found }) => isConcatenated(text, found.end),
    examples: [
      ['a.js', 'f("https://example.com/a/" + id)'],
      ['a.py', "u = 'https://example.com/?q=' \\\n  f'{q}'"],
      ['a.java', 'b.append("https://example.com/?q=").append(q);'],
      ['a.lua', 'u = "http://example.com:80" .. n'],
      ['a.sql', "SELECT 'http://example.com:80' || n"],
      ['a.py', 'u = ("https://example.com/a/.."\n     "b")'],
    ],
  },
  {
    name: 'a string that stops before its port or the rest of its host',
    test: allOf(inValue(/:$|\/\/[^/]*[.@]$/), followedBy(/["'`]/)),
    examples: [['a.js', 'const a = "http://localhost:", b = "https://api.";']],
  },
  {
    name: 'a string that is looked for in another',
    test: anyOf(
      argumentOf(
        /(?:starts|ends)_?with|(?:has|trim|strip|remove)_?prefix|index_?of|includes|contains|replace\w{0,5}|split|strn?cmp|strpos/,
      ),
      precededBy(/(?:prefix\w{0,8}["']?\s{0,4}[:=]|\blike)\s{0,4}["'`]/),
      followedBy(/["']\s{1,4}in\s[\w.]+:/),
    ),
    examples: [
      ['a.go', 'strings.HasPrefix(u, "https://example.com:443")'],
      ['a.sql', "SELECT 1 WHERE u LIKE 'http://example.com/a_'"],
      ['a.py', 'if "http://example.com" in url: pass'],
    ],
  },
];
