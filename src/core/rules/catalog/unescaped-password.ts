import { Trait } from '../../url/traits';
import { brokenPassword } from '../../url/broken-password';
import { encodePassword, removeCredentials } from '../fixes/credentials';
import { connectionOf } from '../../url/connection';
import type { ParsedUrl } from '../../url/parsed-url';
import { textOf } from '../matches';
import type { Rule } from '../rule';

/** The clients that end this URL's password at an `@` inside it. Browsers and most drivers take the last one. */
function misledByAtSign(url: ParsedUrl): string | undefined {
  const { password } = url.spans;
  return password && textOf(url, password).includes('@') ? connectionOf(url)?.misreadsAtSign : undefined;
}

function messageFor(url: ParsedUrl): string {
  if (!brokenPassword(url)) return `The password has an "@" that must be percent-encoded for ${misledByAtSign(url)}.`;
  return url.input[url.pathStart] === '\\'
    ? 'The password has a backslash that must be percent-encoded, or parsers disagree about the host.'
    : 'The password has a "#", "/" or "?" that must be percent-encoded, or most clients read the wrong host.';
}

export const unescapedPassword: Rule = {
  id: 'unescaped-password',
  title: 'Unescaped #, /, ? or @ in a password',
  level: 'warning',
  explanation:
    'For most clients the host ends at the first "#", "/" or "?", and for libpq and MongoDB it begins at the first "@". Inside a ' +
    'password, that makes the client fail or connect to the wrong host, and puts the rest of the password where it gets logged.',
  advice: 'Percent-encode the password.',
  needs: Trait.At,
  check({ url }, report) {
    const password = brokenPassword(url) ?? (misledByAtSign(url) ? url.spans.password : undefined);
    if (password) report(password.start, password.end);
  },
  message: messageFor,
  fixes: [encodePassword, removeCredentials],
  examples: {
    reported: [
      ['postgres://u:«123#ss»@db.example/app', 'postgres://u:123%23ss@db.example/app'],
      ['https://ann:«fa/ke?»@example.com/', 'https://ann:fa%2Fke%3F@example.com/'],
      ['mongodb://ann:«fa@ke»@db.example/app', 'mongodb://ann:fa%40ke@db.example/app'],
      ['redis://:«p@ss#1»@cache:6379', 'redis://:p%40ss%231@cache:6379'],
    ],
    accepted: [
      'amqp://ann:fa@ke@mq.example/',
      'http://localhost:3000/@user',
      'https://host:8080/a?mail=a@b.example',
      'git+ssh://git@example.com:team/lib.git@v1',
    ],
  },
};
