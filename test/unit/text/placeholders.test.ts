import assert from 'node:assert/strict';
import { COPY_FORMS } from '../../../src/core/convert/copy';
import { describeUrl } from '../../../src/core/inspect/details';
import { standaloneSubject } from '../../../src/core/inspect/subject';
import { placeholderSpans } from '../../../src/core/text/placeholders';
import { parseLoose } from '../../../src/core/url/loose';
import { detailsOf, linter, subjectOf, valuesOf } from '../inspect/support';
import { mark, unmark } from '../rules/support';

describe('placeholders', () => {
  for (const marked of [
    '«${base}»/«$ID»/«{{ a }}»/«#{a}»/«{a}»/«{}»?q=«%s»&r=«<a-b>»',
    '/«${f({ a: 1 })}»/«$(cat a)»/«\\(a)»/«<%= a %>»',
    '/«%DB_NAME%»/«%port%»/«$env:NAME»/«$this->id»',
    '/«%s»_v«%d»/«%(a)s»/«%1$s»',
    '/caf%C3%A9s%20/%E2%80%9CTHE%20?j={"a":1}&(a)',
  ]) {
    it(marked, () => assert.equal(mark(unmark(marked), placeholderSpans(unmark(marked))), marked));
  }

  it('may stand for a scheme and host', () => {
    for (const base of ['${a}', '$A', '{{ a }}', '#{a}', '%v', '%BASE%', '$(A)'])
      assert.equal(parseLoose(`${base}/a`).form, 'target', base);
  });

  it("keep Ruby's #{id} from being taken for a fragment", () => {
    const text = 'https://#{host}/users/#{id}?a=#{b}&c=1';
    const details = describeUrl(standaloneSubject(parseLoose(text)), linter, { reveal: false });
    assert.deepEqual([details.valid, details.findings, details.components.at(-1).raw], [true, [], 'a=#{b}&c=1']);

    const { path, query, fragment } = JSON.parse(COPY_FORMS.json([subjectOf(text)], linter).text);
    assert.deepEqual([path, query[0], fragment], ['/users/#{id}', { key: 'a', value: '#{b}' }, undefined]);

    const nested = detailsOf('https://a.example/?to=https://b.example/#{id}/x').query[0].inside;
    assert.deepEqual(valuesOf(nested.fields), { scheme: 'https', host: 'b.example', path: '/#{id}/x' });
  });

  it('leave JSON in a fragment a fragment', () => {
    assert.equal(detailsOf('https://a.example/#{"a":1}').components.at(-1).name, 'fragment');
  });
});
