import { Trait } from '../../url/traits';
import { removeCredentials } from '../fixes/credentials';
import type { Rule } from '../rule';
import { credentialSpans } from '../../secrets/find';

export const credentials: Rule = {
  id: 'credentials',
  title: 'Credentials',
  level: 'note',
  explanation:
    'A password in a URL ends up in logs, shell history and version control, and "fetch" refuses such a URL. ' +
    'A name before "@" can also pass for the host.',
  advice: 'Take the credentials out of the URL, and change any password that was exposed.',
  needs: Trait.At,
  inAnyGrammar: true,
  alsoFor: ['prefix'],
  check({ url }, report) {
    // A bare user is how ssh and databases are addressed.
    if (url.hasUserinfo && (url.scheme.startsWith('http') || credentialSpans(url).length > 0)) report(url.authorityStart, url.hostStart);
  },
  message: (url) =>
    credentialSpans(url).length > 0
      ? 'The URL holds a password or token, which anyone who sees it can use.'
      : 'What stands before the "@" is a user name, not the host.',
  fixes: [removeCredentials],
  examples: {
    reported: [
      ['postgres://«ann:fake@»db.example/app', 'postgres://db.example/app'],
      ['https://«bank.example@»other.example/', 'https://other.example/'],
    ],
    accepted: ['ssh://git@example.com/team/lib.git', 'https://example.com/@ann'],
  },
};
