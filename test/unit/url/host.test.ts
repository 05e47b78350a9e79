import assert from 'node:assert/strict';
import { LIMITS } from '../../../src/core/limits';
import { parseUrl } from '../../../src/core/url/parsed-url';

const withHost = (host) => parseUrl(`https://${host}/`);

describe('hosts', () => {
  const CASES = [
    ['Example.COM', 'domain', 'example.com'],
    ['ex%61mple.com', 'domain', 'example.com'],
    ['ｅｘａｍｐｌｅ。com', 'domain', 'example.com'],
    ['Bücher.example', 'domain', 'xn--bcher-kva.example'],
    ['faß.example', 'domain', 'xn--fa-hia.example'],
    ['1.2.3.4.example', 'domain', '1.2.3.4.example'],
    ['0x7f.1', 'ipv4', '127.0.0.1'],
    ['0300.0.2.010', 'ipv4', '192.0.2.8'],
    ['3221225985', 'ipv4', '192.0.2.1'],
    ['[2001:DB8:0:0:1:0:0:0]', 'ipv6', '[2001:db8:0:0:1::]'],
    ['[1:0:0:2:3:0:0:4]', 'ipv6', '[1::2:3:0:0:4]'],
    ['[10:0:2:3:4:5:6:7]', 'ipv6', '[10:0:2:3:4:5:6:7]'],
    ['[::ffff:192.0.2.1]', 'ipv6', '[::ffff:c000:201]'],
  ];
  for (const [host, kind, hostname] of CASES) {
    it(`${host} is the ${kind} ${hostname}`, () => assert.deepEqual([withHost(host).hostKind, withHost(host).hostname], [kind, hostname]));
  }

  it('are opaque in other schemes', () => {
    const url = parseUrl('s3://My_Bücket/key');
    assert.deepEqual([url.hostKind, url.hostname], ['opaque', 'My_B%C3%BCcket']);
  });

  it('are shown in Unicode only when their Punycode is sound', () => {
    assert.equal(withHost('XN--BCHER-KVA.example').unicodeHostname, 'bücher.example');
    assert.equal(withHost('xn--a.example').unicodeHostname, 'xn--a.example');
  });

  it('split at the public suffix', () => {
    assert.deepEqual(withHost('a.b.example.co.uk.').domainParts, {
      subdomain: 'a.b',
      registrableDomain: 'example.co.uk',
      publicSuffix: 'co.uk',
    });
    assert.deepEqual(withHost('example.github.io').domainParts, {
      subdomain: '',
      registrableDomain: 'example.github.io',
      publicSuffix: 'github.io',
    });
    for (const host of ['localhost', 'co.uk', '192.0.2.1']) assert.equal(withHost(host).domainParts, undefined);
  });

  it('are refused when international and past the limit', () => {
    assert.equal(withHost('é'.repeat(LIMITS.internationalHostLength)).valid, true);
    assert.equal(withHost('é'.repeat(LIMITS.internationalHostLength + 1)).failure.name, 'domain-to-ASCII');
  });
});
