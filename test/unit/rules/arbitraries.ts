import fc from 'fast-check';

export const SEEDED = { seed: 2, numRuns: 4000 };
export const textOf = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength });
export const URLS = fc
  .tuple(
    fc.constantFrom('https://', 'HTTP://', 'Ftp://', 'S3://', 'postgres://', 'MAILTO:', 'jdbc:mysql://', '', '/'),
    fc.constantFrom('', '', '', 'Ann:P%2f@', 'u:1#2@'),
    fc.constantFrom(
      'example.com',
      'WWW.Example.COM',
      'BÜcher.example',
      'ΟΔΟΣ.example',
      'b%c3%bc.Example',
      '[::A]',
      '0X7F.1',
      'exаmple.com',
      'a b',
    ),
    fc.constantFrom('', '', ':', ':80', ':0443', ':8080', ':x'),
    textOf(
      ['/', '/', '/', '/.', '/..', '.', 'a', 'B', '%2e', '%2E', '%41', '%7e', '%31', '%2f', '%25', '%c3%a9', '%', ';', 'é', '@', '_', ' '],
      8,
    ),
    textOf(['?', '&', '=', '#', 'a', 'q', 'gclid=1', '%3a', '%41', '/../', '\\', '\u200b', '|'], 5),
  )
  .map((parts) => parts.join(''));
