import { signedExpiry } from '../../secrets';
import { Trait } from '../../url/traits';
import { isLink, type Rule } from '../rule';

export const expiredLink: Rule = {
  id: 'expired-link',
  title: 'Expired signed link',
  level: 'warning',
  explanation:
    'A signed URL works only until the time that it names. Link to a lasting address, or sign it again. ' +
    'In code, data and logs, this is only a note.',
  advice: 'Link to a lasting address, or sign the link again.',
  needs: Trait.Equals | Trait.Percent,
  webOnly: true,
  check({ url }, report) {
    if ((signedExpiry(url) ?? Infinity) < Date.now()) report(url.start, url.pathEnd);
  },
  isSurelyBroken: isLink,
  message: (url) => `This signed link expired on ${new Date(signedExpiry(url) ?? 0).toISOString().slice(0, 'YYYY-MM-DD'.length)}.`,
  examples: {
    reported: [['«https://example.com/a.png»?X-Amz-Date=20200101T000000Z&X-Amz-Expires=300&X-Amz-Signature=fake01']],
    accepted: [
      'https://example.com/a.png?X-Amz-Date=29990101T000000Z&X-Amz-Expires=300&X-Amz-Signature=fake01',
      'https://example.com/offers?expires=1577836800',
    ],
  },
};
