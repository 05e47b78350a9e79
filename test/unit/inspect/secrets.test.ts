import assert from 'node:assert/strict';
import { compareTwoUrls } from '../../../src/core/inspect/compare';
import { UrlEditor } from '../../../src/core/inspect/edit/url-editor';
import { base64, detailsOf, jwt, subjectOf } from './support';

const SECRET = 'Zq9Xw7Kv';
const encode = encodeURIComponent;
const buried = base64(`{"access_token":"${SECRET}"}`);
const token = jwt({ sub: SECRET });

/** Each with any other spelling of the secret that it holds. */
const CASES = [
  [`HTTPS://me:${SECRET}@A.example:443/`],
  [`postgres://u:${SECRET}#${SECRET}@db.example/app`],
  [`mysql://u:${SECRET}/x?${SECRET}@db.example:3306/app`],
  [`mongodb://u:${SECRET}@a:1,b:2/db`],
  [`jdbc:sqlserver://h:1433;password=${SECRET};user=a`],
  [`jdbc:sqlserver://h;password={${SECRET};${SECRET}}`],
  [`https://a.example/p;jsessionid=${SECRET}/q`],
  [`https://A.example/?api_key=${SECRET}%2f&b=1`],
  [`https://a.example/#access_token=${SECRET}&state=1`],
  [`https://a.example/?u=${encode(`https://me:${SECRET}@b.example/`)}`],
  [`https://a.example/?u=${encode(encode(`https://b.example/?token=${SECRET}`))}`],
  [`https://a.example/?u=https-3A__b.example_-3Fpassword-3D${SECRET}`],
  [`https://a.example/web/https://me:${SECRET}@b.example/`],
  [`https://a.example/?json=${encode(`{"a":{"password":"${SECRET}"}}`)}`],
  [`https://a.example/?json=${encode(`{"pass\\u0077ord":"${SECRET}"}`)}`],
  [`https://a.example/?state=${buried}`, buried],
  [`https://a.example/${buried}/x`, buried],
  [`https://a.example/#${buried}`, buried],
  [`https://a.example/?u=${encode(`https://b.example/?state=${buried}`)}`, buried],
  [`data:application/json;base64,${buried}`, buried],
  [`https://a.example/?x=${token}`, token.split('.')[1]],
  [`mailto:a@b.example?body=${encode(`https://b.example/?token=${SECRET}`)}`],
  [`https://a.example/f?X-Amz-Date=20240501T120000Z&X-Amz-Security-Token=${SECRET}&X-Amz-Signature=${SECRET}`],
];

describe('secrets in the inspector', () => {
  for (const [text, ...spellings] of CASES) {
    it(`are in no masked result for ${text.slice(0, 70)}`, () => {
      const subject = subjectOf(text);
      const editor = new UrlEditor(subject.url, { reveal: false });
      const others = ['https://other.example/', text.replaceAll(SECRET, 'Zq9Xw7Kx'), `${text}&`];
      const comparisons = others.map((other) => compareTwoUrls(subject.url, subjectOf(other).url, { reveal: false }));
      const shown = JSON.stringify([detailsOf(text), editor.form, editor.rebuild({}).preview.input, comparisons]);
      for (const spelling of [SECRET.slice(0, 5), ...spellings]) assert.ok(!shown.includes(spelling), shown);
      assert.ok(detailsOf(text).hasSecrets && detailsOf(text, true).hasSecrets);
      assert.ok(JSON.stringify(detailsOf(text, true)).includes(SECRET));
    });
  }

  it('stay masked in the preview when their key is renamed', () => {
    const { preview, url } = new UrlEditor(subjectOf(`https://a.example/?token=${SECRET}`).url, { reveal: false }).rebuild({
      query: [{ source: 0, key: 't' }],
    });
    assert.equal(url.input, `https://a.example/?t=${SECRET}`);
    assert.ok(!preview.input.includes(SECRET));
  });
});
