import { anyOf, argumentOf, inAuthority, inValue, precededBy, type RoleCase } from './role-case';

/** It matches URLs, and is not one. */
export const PATTERNS: readonly RoleCase[] = [
  {
    name: 'the syntax of a regular expression',
    test: inValue(/\\[.?+*]|\\[dwsDWS](?:[+*{]|$)|\.[*+](?:[?$)/]|$)|\(\?[:<!=P]|\[\^|\][+*]|\)[?*+](?:[/$(\\.]|$)|\([\w.-]+\|[\w.|-]+\)/),
    examples: [['a.yaml', "- 'https://example\\.com/a'\n- 'https://example.com/.*'\n- 'https://(a|b).example.com/'"]],
  },
  {
    name: "an escape in the scheme that the file's own syntax does not explain",
    test: inValue(/^[\w+]+(?:\\:|:\\+\/)/),
    examples: [['a.js', '// not http\\://example.com/']],
  },
  {
    name: 'a wildcard',
    test: anyOf(inAuthority(/\*/), inValue(/\/\*{1,2}(?:\.\w+)?$|\/\*\*\//)),
    examples: [['a.json', '["https://*.example.com/", "https://example.com/*"]']],
  },
  {
    name: 'an address to listen on, for any host',
    test: inValue(/^\w+:\/\/\+?:\d+\/?$/),
    examples: [['Caddyfile', 'http://:80, https://+:443 {\n}']],
  },
  {
    name: 'the start of a regular expression or a substitution',
    test: precededBy(/\^\(?|\bs[|#,@!~/]|(?:^|[\s=(,:~!])\/\(?|%r[{(!|]/),
    examples: [
      ['a.rb', 'a = %r{https://example.com/a}; puts /https:\\/\\/example.com/'],
      ['a.sh', "sed 's#http://example.com#x#'"],
    ],
  },
  {
    name: 'an argument that is compiled or searched for',
    test: anyOf(
      argumentOf(/regexp?|\bre\.\w{3,9}|compile|\bmatch(?:es|all)?|preg_\w{5,7}/),
      precededBy(/\b(?:e?grep|sed|rg)(?: +-\w+){0,4} +["']/),
    ),
    examples: [
      ['a.js', 'new RegExp("https://example.com/a")'],
      ['a.sh', 'grep -q "https://example.com/a" f'],
    ],
  },
];
