import { Trait } from '../../url/traits';
import { brokenPassword } from '../../url/broken-password';
import { encodePassword, removeCredentials } from '../fixes/credentials';
import type { Rule } from '../rule';

export const unescapedPassword: Rule = {
  id: 'unescaped-password',
  title: 'Unescaped #, / or ? in a password',
  level: 'warning',
  explanation:
    'The host ends at the first "#", "/" or "?". Inside a password, that makes the client fail or connect to the wrong host, ' +
    'and puts the rest of the password where it gets logged.',
  needs: Trait.At,
  check({ url }, report) {
    const password = brokenPassword(url);
    if (password) report(password.start, password.end);
  },
  message: (url) =>
    url.input[url.pathStart] === '\\'
      ? 'The password has a backslash that must be percent-encoded, or parsers disagree about the host.'
      : 'The password has a "#", "/" or "?" that must be percent-encoded, or clients read the wrong host.',
  fixes: [encodePassword, removeCredentials],
  examples: {
    reported: [
      ['postgres://u:«123#ss»@db.example/app', 'postgres://u:123%23ss@db.example/app'],
      ['https://ann:«fa/ke?»@example.com/', 'https://ann:fa%2Fke%3F@example.com/'],
      ['redis://:«p@ss#1»@cache:6379', 'redis://:p%40ss%231@cache:6379'],
    ],
    accepted: ['http://localhost:3000/@user', 'https://host:8080/a?mail=a@b.example', 'git+ssh://git@example.com:team/lib.git@v1'],
  },
};
