import { asMeant } from '../../url/broken-password';
import { connectionOf } from '../../url/connection';
import { Trait } from '../../url/traits';
import { removeCredentials } from '../fixes/credentials';
import { reportSpans } from '../matches';
import { EVERY_ROLE, type Rule } from '../rule';
import { credentialSpans } from '../../secrets';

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
  alsoFor: EVERY_ROLE,
  check(subject, report) {
    const { url } = subject;
    const secrets = credentialSpans(url);
    const { authorityStart, hostStart, hasUserinfo } = asMeant(url);
    if (secrets.length > 0 && connectionOf(url)?.ownGrammar) reportSpans(secrets, report);
    // A bare user is how ssh and databases are addressed.
    else if (secrets.length > 0 || (hasUserinfo && url.scheme.startsWith('http') && (subject.role ?? 'prefix') === 'prefix'))
      report(authorityStart, hostStart);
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
