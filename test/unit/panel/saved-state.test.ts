import assert from 'node:assert/strict';
import { MASK } from '../../../src/core/secrets';
import { Seals } from '../../../src/editor/audit/seals';
import { restored, savedOf, setupFor } from '../../../src/editor/audit/setup';

const ORIGIN = { uris: ['file:///site/crawl.csv'] };
const withChoices = (choices) => ({ ...setupFor(ORIGIN), choices: { ...setupFor(ORIGIN).choices, ...choices } });
const chip = (field, value) => ({ label: `${field}: ${value}`, condition: { field, value } });
const asStored = (state) => JSON.parse(JSON.stringify(state));

describe("the audit panel's saved state", () => {
  it('opens as version 1 wrote it', () => {
    for (const state of [ORIGIN, { uris: [] }, { ...ORIGIN, ranges: [{ start: 3, end: 40 }] }])
      assert.deepEqual(restored(state), setupFor(state));
  });

  it('opens whole', () => {
    const chips = [chip('status', '404'), chip('section', '/blog'), chip('Content Type', 'text/html'), chip('host', 'cdn.example.com')];
    const setup = {
      ...withChoices({ site: 'example.com', chips, search: { text: 'blog/(\\d+)', isRegex: true }, weight: 'Clicks', relative: true }),
      others: [{ uris: ['file:///site/robots.txt'], purpose: 'robots' }],
      columns: [{ file: ORIGIN.uris[0], column: -1 }],
    };
    const saved = savedOf(setup, 'example.com', 'blog/(\\d+)');
    assert.equal(saved.isPartial, false);
    assert.deepEqual(restored({ ...asStored(saved), layout: { tab: 'Structure' } }), setup);
  });

  it('is refused if no version wrote it', () => {
    for (const state of [undefined, null, {}, { uris: 'a' }, { ...savedOf(setupFor(ORIGIN), '', ''), version: 3 }])
      assert.equal(restored(state), undefined);
  });

  it('holds no URL and no secret', () => {
    const sealed = new Seals().seal({ label: MASK, condition: { field: 'parameterValue', of: 'pin', value: '4711' } });
    const chips = [chip('page', 'example.com'), chip('referrer', 'https://example.org'), chip('Redirect', '/account/7'), sealed];
    for (const each of chips) assert.deepEqual(savedOf(withChoices({ chips: [each] }), '', '').choices.chips, []);
    for (const text of ['https://example', 'example\\.com\\/a', '/a?b=c', 'Zk3Jd8sLq0Vb7Xn2Tw9Ry4Hc'])
      assert.deepEqual(savedOf(withChoices({ search: { text } }), '', text).choices.search, { text: '' });
    assert.equal(savedOf(withChoices({ search: { text: 'hunter2' } }), '', undefined).isPartial, true);
    assert.equal(savedOf(withChoices({ site: 'https://ann:hunter2@example.com/a' }), 'example.com', '').choices.site, 'example.com');
  });
});

describe('a seal', () => {
  it('stands for a masked key wherever it is named, and opens to its text', () => {
    const seals = new Seals();
    const condition = { field: 'parameterValue', of: 'secretKey', value: '1' };
    const answer = seals.seal({
      items: [{ label: MASK, condition: { field: 'parameter', value: 'secretKey' }, topValues: [{ label: '1', condition }] }],
    });
    assert.doesNotMatch(JSON.stringify(answer), /secretKey/);
    assert.deepEqual(seals.open(asStored(answer).items[0].topValues[0].condition), condition);
  });
});
