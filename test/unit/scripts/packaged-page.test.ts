import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { packagedPage } from '../../../scripts/lib/packaged-page.mjs';

const PAGE = `# Title

![A hover](docs/images/hover.png)

See [the \`rules\`](./docs/rules.md#levels), [RE2](https://example.com/re2), [below](#more) and \`[a](b.md)\`.

## Docs

| Page | Covers |
|---|---|
| [Rules](docs/rules.md) | Each rule |
| [Audit](docs/audit.md) | Counts |

## More

| Job | Page |
|---|---|
| Count | [Audit](docs/audit.md) |
`;

const targetsOf = (markdown) =>
  new MarkdownIt()
    .parse(markdown, {})
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
const relativeTargetsOf = (markdown) => targetsOf(markdown).filter((target) => !/^(?:https:|#)/.test(target));

describe('a packaged page', () => {
  for (const remote of [
    'https://github.com/ann/url-lens',
    'https://ann:made-up@github.com/ann/url-lens.git/',
    'git@github.com:ann/url-lens.git',
    'ssh://git@github.com:22/ann/url-lens.git',
  ]) {
    it(`links to the repository ${remote}`, () => {
      assert.deepEqual(targetsOf(packagedPage(PAGE, remote)).slice(0, 4), [
        'https://github.com/ann/url-lens/raw/HEAD/docs/images/hover.png',
        'https://github.com/ann/url-lens/blob/HEAD/docs/rules.md#levels',
        'https://example.com/re2',
        '#more',
      ]);
    });
  }

  it("links to a project in one of GitLab's subgroups", () => {
    assert.equal(packagedPage('[a](a.md)', 'git@gitlab.com:one/two/lens.git'), '[a](https://gitlab.com/one/two/lens/-/blob/HEAD/a.md)');
  });

  for (const remote of [
    undefined,
    '',
    '/srv/git/lens',
    'C:\\git\\lens',
    'git@git.example.com:a/b.git',
    'https://github.com.example.com/a/b',
  ]) {
    it(`needs no repository when the remote is ${JSON.stringify(remote)}`, () => {
      assert.equal(
        packagedPage(PAGE, remote),
        '# Title\n\nSee the `rules`, [RE2](https://example.com/re2), [below](#more) and `[a](b.md)`.\n\n' +
          '## More\n\n| Job | Page |\n|---|---|\n| Count | Audit |\n',
      );
    });
  }

  for (const name of ['README.md', 'CHANGELOG.md']) {
    it(`has no dead link or image in ${name}`, () => {
      const page = readFileSync(name, 'utf8');
      for (const target of relativeTargetsOf(page)) assert.ok(existsSync(target.replace(/#.*/, '')), target);
      for (const remote of ['', 'git@github.com:ann/url-lens.git']) assert.deepEqual(relativeTargetsOf(packagedPage(page, remote)), []);
    });
  }
});
