import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describeExpiry } from '../../../src/core/text/time';
import { base64, detailsOf, jwt, valuesOf } from './support';

const insideOf = (key, value) => detailsOf(`https://a.example/?${key}=${encodeURIComponent(value)}`, true).query[0].inside;

describe('inside values', () => {
  it('opens URLs inside URLs', () => {
    const inner = insideOf('u', `https://b.example/go?next=${encodeURIComponent('/home?tab=a b')}`);
    assert.deepEqual(valuesOf(inner.fields), { scheme: 'https', host: 'b.example', path: '/go', '?next': '/home?tab=a b' });
    assert.deepEqual(valuesOf(inner.fields[3].inside.fields), { path: '/home', '?tab': 'a b' });
  });

  for (const [name, value, label, text] of [
    ['a twice-encoded URL', 'https%3A%2F%2Fb.example%2F', 'Encoded twice › URL', 'https://b.example/'],
    ['twice-encoded text', 'a%20b', 'Encoded twice', 'a b'],
    ['base64 text', base64('hello, wide world'), 'Base64', 'hello, wide world'],
    ['base64 JSON', base64('{"to":"/é"}'), 'Base64 › JSON', '{"to":"/é"}'],
    ["Bing's target", `a1${base64('https://b.example/')}`, 'Base64 › URL', 'https://b.example/'],
    ["Proofpoint's target", 'https-3A__b.example_a-3Fb-3D1', 'URL', 'https://b.example/a?b=1'],
    ['parameters', 'a=1&b=2', 'Parameters', 'a=1&b=2'],
  ]) {
    it(`opens ${name}`, () => {
      const inside = insideOf('v', value);
      assert.deepEqual([inside.label, inside.text], [label, text]);
    });
  }

  it('keeps every digit of a JSON number', () => {
    assert.deepEqual(valuesOf(insideOf('v', '{"id":12345678901234567890,"__proto__":null}').fields), {
      id: '12345678901234567890',
      ['__proto__']: 'null',
    });
  });

  it('reads a JWT as not verified, with its times', () => {
    const {
      label,
      fields: [header, claims],
    } = insideOf('id_token', jwt({ sub: 'me', exp: 1700000000 }));
    assert.equal(label, 'JWT, not verified');
    assert.equal(valuesOf(header.inside.fields).alg, 'HS256');
    assert.equal(claims.inside.fields[1].inside.text, '2023-11-14 22:13:20 UTC');
  });

  it('takes a number for a time only if its key says so', () => {
    for (const key of ['expires', 'created_at', 'startTime', 't'])
      assert.equal(insideOf(key, '1700000000').text, '2023-11-14 22:13:20 UTC', key);
    assert.equal(insideOf('ts', '1700000000123').text, '2023-11-14 22:13:20.123 UTC');
    for (const key of ['id', 'format', 'order']) assert.equal(insideOf(key, '1700000000'), undefined, key);
    assert.equal(insideOf('to', '2125551234'), undefined);
  });

  it('never decodes an ordinary word or id', () => {
    const digests = Array.from({ length: 3000 }, (_, seed) => createHash('sha256').update(String(seed)).digest());
    const ids = digests.flatMap((bytes) => [
      bytes.toString('hex', 0, 8),
      bytes.toString('base64url', 0, 12),
      bytes.toString('base64', 0, 16),
    ]);
    const words = [
      'internationalization',
      'SpringSale2024',
      'dQw4w9WgXcQ',
      'true',
      '100%',
      '20%30',
      'a=b',
      'v1.2.3',
      '[draft]',
      'www.example.com',
      'Re: hello',
    ];
    assert.deepEqual(
      [...words, ...ids].filter((value) => insideOf('v', value)),
      [],
    );
  });

  it('finds a URL in a path', () => {
    const path = (text) => detailsOf(text).components.find(({ name }) => name === 'path');
    assert.equal(path('https://archive.example/web/2020/https://b.example/a').inside.text, 'https://b.example/a');
    assert.equal(path('https://urldefense.example/v3/__https://b.example/a__;!!xyz$').inside.text, 'https://b.example/a');
  });

  it('reads data: and mailto: contents', () => {
    assert.deepEqual(valuesOf(detailsOf('data:text/plain;base64,aMOp').contents.fields), {
      type: 'text/plain',
      size: '3 bytes',
      text: 'hé',
    });
    assert.deepEqual(valuesOf(detailsOf('data:,%C3%A9 é%').contents.fields), { type: 'text/plain', size: '6 bytes', text: 'é é%' });
    assert.deepEqual(valuesOf(detailsOf('data:image/png;base64,iVBORw0KGgo=').contents.fields), { type: 'image/png', size: '8 bytes' });
    assert.deepEqual(valuesOf(detailsOf('mailto:a@b.example?subject=Hi%20you').contents.fields), { to: 'a@b.example', subject: 'Hi you' });
  });

  it('says where it stopped', () => {
    const deep = Array.from({ length: 9 }).reduce((url) => `https://a.example/?u=${encodeURIComponent(url)}`, 'https://b.example/');
    assert.match(JSON.stringify(detailsOf(deep, true).query), /Not opened: deeper than 6 levels/);
  });
});

describe('signed URLs', () => {
  const policy = Buffer.from('{"Statement":[{"Condition":{"DateLessThan":{"AWS:EpochTime":1714568400}}}]}')
    .toString('base64')
    .replaceAll('=', '_');
  for (const [provider, signer, query] of [
    [
      'Amazon S3',
      'AKIAEXAMPLE',
      'X-Amz-Credential=AKIAEXAMPLE%2F20240501%2Feu-west-1%2Fs3%2Faws4_request&X-Amz-Date=20240501T120000Z&X-Amz-Expires=3600&X-Amz-Signature=ab',
    ],
    ['Amazon S3', 'AKIAEXAMPLE', 'AWSAccessKeyId=AKIAEXAMPLE&Expires=1714568400&Signature=ab'],
    ['Amazon CloudFront', 'K2EXAMPLE', 'Expires=1714568400&Signature=ab&Key-Pair-Id=K2EXAMPLE'],
    ['Amazon CloudFront', 'K2EXAMPLE', `Policy=${policy}&Signature=ab&Key-Pair-Id=K2EXAMPLE`],
    [
      'Google Cloud Storage',
      'me@p.example',
      'X-Goog-Credential=me%40p.example%2F20240501%2Fauto%2Fstorage%2Fgoog4_request&X-Goog-Date=20240501T120000Z&X-Goog-Expires=3600&X-Goog-Signature=ab',
    ],
    ['Azure Storage (SAS)', 'the key of the storage account', 'sv=2022-11-02&sp=r&se=2024-05-01T13%3A00Z&sig=ab'],
    ['Azure Storage (SAS)', 'user 42, with a delegation key', 'sv=2022-11-02&se=2030-01-01&skoid=42&ske=2024-05-01T13:00:00Z&sig=ab'],
  ]) {
    it(`gives signer and expiry of ${query.slice(0, 40)}`, () => {
      const { signed } = detailsOf(`https://a.example/f?${query}`);
      assert.deepEqual(
        [signed.provider, valuesOf(signed.fields)['Signed by'], signed.expiry],
        [provider, signer, Date.UTC(2024, 4, 1, 13)],
      );
    });
  }

  it('gives no expiry that it cannot read', () => {
    for (const rest of ['X-Amz-Date=soon&X-Amz-Expires=1', `X-Amz-Date=20240501T120000Z&X-Amz-Expires=${'9'.repeat(30)}`]) {
      assert.equal(detailsOf(`https://a.example/?${rest}&X-Amz-Signature=ab`).signed.expiry, undefined);
    }
  });

  it('puts an expiry in words', () => {
    const time = Date.UTC(2024, 4, 1, 13);
    assert.equal(describeExpiry(time, time + 14 * 60_000), 'expired 14 minutes ago, at 2024-05-01 13:00:00 UTC');
    assert.equal(describeExpiry(time, time - 3 * 86_400_000), 'expires no later than 2024-05-01 13:00:00 UTC, in 3 days');
  });
});
