import assert from 'node:assert/strict';
import { isSigned, signedExpiry } from '../../../src/core/secrets';
import { parseLoose } from '../../../src/core/url/loose';
import { detailsOf, valuesOf } from '../inspect/support';
import { random } from './cases';

const HEX = random('hex', 32);
const END = 1_700_000_300;

describe('signed links', () => {
  for (const [rest, expiry] of [
    [`a.jpg?hdnea=exp=${END}~acl=%2fimg%2f*~hmac=${HEX}`, END],
    [`a.jpg?__cld_token__=exp%3D${END}~hmac%3D${HEX}`, END],
    [`exp=${END}~acl=%2f*~hmac=${HEX}/a.m3u8`, END],
    [`a.mp4?md5=${random('base64url', 22, 1)}&expires=${END}`, END],
    [`a.mp4?token=${random('base64url', 43, 1)}&expires=${END}`, END],
    [`a.png?expires=${END}000&s=${HEX}`, END],
    [`a?Expires=${END}&KeyName=k&Signature=ab`, END],
    [`a?Expires=${END}&amp;Signature=a&amp;Key-Pair-Id=a`, END],
    [`q?sr=a&sig=ab&se=${END}&skn=root`, END],
    ['q?Action=SendMessage&AWSAccessKeyId=a&Expires=2023-11-14T22%3A18%3A20Z&Signature=a', END],
    [`a.png?w=400&s=${HEX}`],
    [`a.png?ex=65d903de&hm=${HEX}${HEX}`],
    [`a.mp4?auth_key=${END}-0-0-${HEX}`],
    ['demo/image/upload/s--Ab3dEf9h--/w_300/a.jpg'],
    [`${random('base64url', 27)}=/300x200/a.jpg`],
    [`${random('base64url', 43)}/rs:fit:300:300/plain/a.jpg`],
    [`${random('base64url', 43)}/resizing_type:fit/plain/a.jpg`],
    [`${random('base64url', 43)}/plain/s3://bucket/a.jpg`],
    [`${random('base64url', 27)}%3D/300x200/a.jpg`],
    ['a?oauth_signature=a'],
    ['a?urlSignature=a'],
  ]) {
    it(`include ${rest}`, () => {
      const url = parseLoose(`https://cdn.example.com/${rest}`);
      assert.deepEqual([isSigned(url), signedExpiry(url)], [true, expiry && expiry * 1000]);
    });
  }

  for (const rest of [
    'signature?design=flat&q=signature&sig=&requireSignature=true',
    '?s=oak+table',
    `app.js?v=${HEX}&id=${HEX}`,
    `commit/${HEX}`,
    `offers?expires=${END}`,
    `?next=${encodeURIComponent('https://b.example/?sv=1&sig=ab')}`,
    `a.zip#md5=${HEX}`,
  ]) {
    it(`do not include ${rest}`, () => {
      const url = parseLoose(`https://example.com/${rest}`);
      assert.deepEqual([isSigned(url), signedExpiry(url)], [false, undefined]);
    });
  }
});

describe('the facts of a signed link', () => {
  const v4 = (service, seconds) =>
    `X-Amz-Credential=AK%2F20240501%2Feu-west-1%2F${service}%2Faws4_request&X-Amz-Expires=${seconds}&X-Amz-Signature=ab`;
  for (const [text, provider, facts] of [
    ['a.example/x?sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig=ab', 'Azure Logic Apps or Power Automate', { Allows: '/triggers/manual/run' }],
    [
      'a.example/x?sv=2022-11-02&sr=c&sp=racwdxl&sig=ab',
      'Azure Storage (SAS)',
      { Allows: 'read, add, create, write, delete, delete version, list' },
    ],
    ['a.example/x?sv=2022-11-02&sr=d&sp=op&sig=ab', 'Azure Storage (SAS)', { Allows: 'change owner, change permissions' }],
    ['a.example/?sv=2022-11-02&ss=bq&srt=co&sp=up&sig=ab', 'Azure Storage (SAS)', { Allows: 'update, process', Services: 'blobs, queues' }],
    ['sqs.eu-west-1.amazonaws.com/1/q?Action=SendMessage&AWSAccessKeyId=a&Signature=ab', 'Amazon SQS', { 'Signed by': 'a' }],
    ['queue.amazonaws.com/1/q?AWSAccessKeyId=a&Signature=ab', 'Amazon SQS', {}],
    [`a.example/1/q?${v4('sqs', 9000)}`, 'Amazon SQS', { 'Valid for': '2.5 hours' }],
    [`a.example/?${v4('sts', 6000)}`, 'AWS (sts)', { 'Valid for': '100 minutes' }],
    [`a.example/?${v4('s3', 604_800)}`, 'Amazon S3', { 'Valid for': '7 days' }],
    [`a.example/?${v4('s3', 3599)}`, 'Amazon S3', { 'Valid for': '3,599 seconds' }],
  ]) {
    it(`name ${provider} for ${text}`, () => {
      const { signed } = detailsOf(`https://${text}`);
      const shown = valuesOf(signed.fields);
      assert.deepEqual([signed.provider, shown], [provider, { ...shown, ...facts }]);
    });
  }
});
