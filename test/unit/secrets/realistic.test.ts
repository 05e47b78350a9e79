import assert from 'node:assert/strict';
import { COPY_FORMS } from '../../../src/core/convert/copy';
import { compareTwoUrls } from '../../../src/core/inspect/compare';
import { DEFAULT_READ_OPTIONS, readingsOf } from '../../../src/core/readers';
import { masked } from '../../../src/core/secrets';
import { parseLoose } from '../../../src/core/url/loose';
import { detailsOf, linter, subjectOf } from '../inspect/support';
import { unmark } from '../rules/support';
import { LOOK_ALIKES, WITH_FACTS, WITH_SECRETS } from './realistic-cases';

describe('realistic secrets', () => {
  for (const marked of WITH_SECRETS) {
    it(marked, () => {
      const [text, secret] = [unmark(marked), /«(.*)»/.exec(marked)[1]];
      const url = parseLoose(text);
      const surfaces = {
        details: detailsOf(text),
        readers: readingsOf(url, DEFAULT_READ_OPTIONS, false),
        comparison: compareTwoUrls(url, parseLoose('https://a.example/'), { reveal: false }),
        redacted: COPY_FORMS.redacted([subjectOf(text)], linter),
        cell: masked(text, 'screen'),
      };
      for (const [name, shown] of Object.entries(surfaces)) assert.ok(!JSON.stringify(shown).includes(secret.slice(-12)), name);
      assert.ok(COPY_FORMS.curl([subjectOf(text)], linter).notes.includes('It holds a secret.'));
    });
  }

  it('are not seen in look-alikes', () => {
    assert.deepEqual(
      LOOK_ALIKES.map((text) => masked(parseLoose(text), 'shared')),
      LOOK_ALIKES,
    );
  });

  it('stay masked where a URL holds too many to search for', () => {
    for (const encode of [String, encodeURIComponent]) {
      const text = masked(`https://a.example/?a=1${`&u=${encode('redis://hunter2@cache')}`.repeat(3000)}`, 'screen');
      assert.match(text, /^https:\/\/a\.example\/\?a=1&u=redis.*••••••$/);
      assert.doesNotMatch(text, /hunter2/);
    }
  });
});

describe('realistic connection strings and signed links', () => {
  for (const [text, ...expected] of WITH_FACTS) {
    it(text, () => {
      const { connection, signed } = detailsOf(text);
      const facts = JSON.stringify([connection?.product, connection?.fields, signed, signed?.expiry && new Date(signed.expiry)]);
      assert.deepEqual(
        expected.filter((fact) => !facts.includes(fact)),
        [],
      );
    });
  }
});
