import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FileText } from '../../../src/core/scan/context/file-text';
import { areRegionsIn, LEXERS, regionsIn } from '../../../src/core/scan/regions';
import { check, soup } from '../document/arbitraries';

const TIDY = {
  markdown: '# Title\n\n```sh\ncode\n```\n\n- item\n\n      code\n\n',
  html: '<p>text</p><!-- note -->\n<script>code</script>\n',
  shell: 'echo "a $(b \'c\')" # note\ncat <<END\ntext\nEND\n',
  recipe: 'a:\n\techo "b \\\n\tc" \'d\'\n',
};
const mark = fc.constantFrom('', 'x', '\n', '\n```\n', '"', "'", '<!--', '<script>', ' <<A\n', '\n---\n', '- ', '$(');
const edit = fc.record({
  at: fc.integer({ min: 0, max: 1000 }).map((thousandths) => thousandths / 1000),
  removed: fc.constantFrom(0, 0, 1, 30, 40_000),
  inserted: fc.oneof(mark, mark, soup),
});
const version = fc.record({ edits: fc.array(edit, { maxLength: 2 }), isRead: fc.boolean() });

describe('a later version of a file', () => {
  it('has the text and the regions that reading it afresh gives', () => {
    const versions = fc.array(version, { minLength: 1, maxLength: 4 });
    const property = fc.property(fc.constantFrom(...Object.keys(TIDY)), mark, versions, (language, opener, versions) => {
      const lexer = LEXERS[language];
      let text = `---\na: b\n${TIDY[language].repeat(2000)}${opener}${TIDY[language].repeat(1000)}`;
      let previous = new FileText(text, lexer);
      assert.ok(previous.regions.length > 1000);
      for (const { edits, isRead } of [...versions, { edits: [], isRead: true }]) {
        const replacements = edits.map(({ at, removed, inserted }) => {
          const start = Math.floor(at * text.length);
          const end = Math.min(start + removed, text.length);
          text = text.slice(0, start) + inserted + text.slice(end);
          return { start, end, length: inserted.length };
        });
        const current = new FileText(text, lexer);
        current.follow(previous, replacements);
        if (isRead) assert.ok(current.text === text && JSON.stringify(current.regions) === JSON.stringify(lexer(text)));
        previous = current;
      }
    });
    check(property, 40);
  }).timeout(60_000);

  for (const [language, piece] of Object.entries(TIDY)) {
    it(`is read and lexed only near a keystroke, in ${language}`, () => {
      const text = piece.repeat(30_000);
      const at = piece.length * 15_000;
      const edited = `${text.slice(0, at)}x\n${text.slice(at)}`;
      let [read, lexed] = [0, 0];
      const lexer = (whole, from, atRestart) => LEXERS[language](whole, from, (offset) => ((lexed = offset - from), atRestart(offset)));
      const previous = new FileText(text, lexer);
      assert.ok(previous.regions.length > 0 && lexed > text.length / 2);
      const current = new FileText(
        { length: edited.length, slice: (start, end) => ((read += end - start), edited.slice(start, end)) },
        lexer,
      );
      current.follow(previous, [{ start: at, end: at, length: 2 }]);
      assert.equal(current.regions.length, previous.regions.length);
      assert.ok(read === 2 && lexed < 100_000, `read ${read} characters and lexed ${lexed}`);
    });
  }

  it('is read afresh if its line ends have changed', () => {
    const [previous, current] = ['a\nb', 'a\r\nb'].map((text) => new FileText(text, undefined));
    assert.equal(previous.text, 'a\nb');
    current.follow(previous, []);
    assert.equal(current.text, 'a\r\nb');
  });

  it('has the regions that were known in a span just when they are equal', () => {
    const span = fc.tuple(fc.nat(20), fc.nat(20)).map(([start, length]) => ({ start, end: start + length }));
    const regions = fc
      .array(fc.constantFrom('"', "'", 'aaaa', '#', '\n'), { size: 'medium', maxLength: 12 })
      .map((parts) => LEXERS.shell(parts.join('')));
    check(
      fc.property(regions, regions, span, (before, after, span) => {
        const known = regionsIn(before, span);
        assert.ok(areRegionsIn(before, span, known));
        assert.equal(areRegionsIn(after, span, known), JSON.stringify(regionsIn(after, span)) === JSON.stringify(known));
      }),
    );
  });
});
