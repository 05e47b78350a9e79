import assert from 'node:assert/strict';
import { FollowedSpan } from '../../../src/core/inspect/followed-span';
import { applyEdits } from '../../../src/core/text/span';

/** Follows the first `URL` through changes, each a list of [start, end, text], and gives the text with the span in brackets. */
function followed(text, ...changes) {
  const place = new FollowedSpan({ start: text.indexOf('URL'), end: text.indexOf('URL') + 3 }, 'URL');
  for (const change of changes) {
    const edits = change.map(([start, end, text]) => ({ start, end, text }));
    place.follow(edits);
    text = edits.reduce((before, edit) => applyEdits(before, [edit]), text);
  }
  const { start, end } = place.span;
  return place.isLost ? 'lost' : `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`;
}

describe('a followed span', () => {
  it('moves with the text before it', () => assert.equal(followed('a URL b', [[0, 1, 'abc']]), 'abc [URL] b'));
  it('takes in an edit of itself', () => assert.equal(followed('a URL b', [[4, 5, 'xyz']]), 'a [URxyz] b'));
  it('becomes what is typed over it', () => assert.equal(followed('a URL b', [[2, 5, 'other']]), 'a [other] b'));
  it('is lost when it is removed, though a copy slides in', () => assert.equal(followed('URL\nURL\n', [[0, 4, '']]), 'lost'));
  it('is lost when the file is replaced by another', () => assert.equal(followed('a\nURL\n', [[0, 6, 'b\nother\n']]), 'lost'));
  it('is found again once it is pasted', () => assert.equal(followed('URL\nb\n', [[0, 4, '']], [[2, 2, 'URL\n']]), 'b\n[URL]\n'));
  it('stays when a copy is pasted', () => assert.equal(followed('a URL', [[0, 0, 'URL ']]), 'URL a [URL]'));
  it('follows a formatter that rewrites the file', () =>
    assert.equal(followed('a  URL\nb  URL', [[0, 13, 'a URL\nb URL']]), 'a [URL]\nb URL'));

  it('follows its line when a neighbour is moved over it', () => {
    assert.equal(
      followed('URL\nb', [
        [5, 5, '\nURL'],
        [0, 4, ''],
      ]),
      'b\n[URL]',
    );
    assert.equal(
      followed('b\nURL', [
        [1, 5, ''],
        [0, 0, 'URL\n'],
      ]),
      '[URL]\nb',
    );
  });
});
