import assert from 'node:assert/strict';
import { BoxText } from '../../../src/core/inspect/box-text';
import { LIMITS } from '../../../src/core/limits';

describe('a box with masks', () => {
  const box = new BoxText('https://me:hunter2@a.example/?token=s3cr3tT0ken9&x=1').concealed();
  const after = (old, text) => box.retyped(box.shown.replace(old, text));

  it('shows no secret', () => assert.equal(box.shown, 'https://me:••••••@a.example/?token=••••••&x=1'));

  for (const [name, old, text, real] of [
    ['before the masks', 'https', 'http', 'http://me:hunter2@a.example/?token=s3cr3tT0ken9&x=1'],
    ['between them', 'a.example', 'bb.example', 'https://me:hunter2@bb.example/?token=s3cr3tT0ken9&x=1'],
    ['after them', 'x=1', 'x=22', 'https://me:hunter2@a.example/?token=s3cr3tT0ken9&x=22'],
    ['at the end of one', '•@', '•!@', 'https://me:hunter2!@a.example/?token=s3cr3tT0ken9&x=1'],
    ['at the start of one', ':•', ':!•', 'https://me:!hunter2@a.example/?token=s3cr3tT0ken9&x=1'],
    ['of one bullet', '•@', '@', 'https://me:@a.example/?token=s3cr3tT0ken9&x=1'],
    ['inside one', '=•••', '=•••n', 'https://me:hunter2@a.example/?token=n&x=1'],
    ['over one', '••••••&', 'new&', 'https://me:hunter2@a.example/?token=new&x=1'],
    ['of everything', /.*/, '', ''],
  ]) {
    it(`takes an edit ${name}`, () => assert.equal(after(old, text).real, real));
  }

  it('keeps a secret hidden when its key is misspelt', () =>
    assert.equal(after('token', 'tken').concealed().shown, 'https://me:••••••@a.example/?tken=••••••&x=1'));

  it('takes text that was typed before the masks arrived', () => assert.equal(box.retyped(`${box.real}2`).real, `${box.real}2`));

  it('holds back what is too long', () => {
    const long = new BoxText(`https://a.example/${'a'.repeat(LIMITS.detailText * 3)}`).concealed();
    assert.equal(long.shown.length, LIMITS.detailText + 6);
    assert.equal(long.retyped(long.shown.replace('https', 'http')).real, long.real.replace('https', 'http'));
  });
});
