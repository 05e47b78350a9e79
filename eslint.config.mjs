import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importDirections } from './scripts/lib/import-directions.mjs';

const NOT_IN_NODE_20 = [
  ['Object', 'groupBy'],
  ['Map', 'groupBy'],
  ['Promise', 'withResolvers'],
];

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      // Control characters are part of the subject.
      'no-control-regex': 'off',
      'no-restricted-properties': [
        'error',
        ...NOT_IN_NODE_20.map(([object, property]) => ({ object, property, message: 'Node 20 lacks it.' })),
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'src/*/tsconfig.json'], tsconfigRootDir: import.meta.dirname } },
    plugins: { local: { rules: { 'import-directions': importDirections } } },
    rules: {
      'local/import-directions': 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // Character codes and bit masks are const enums, compared with plain numbers.
      '@typescript-eslint/no-unsafe-enum-comparison': 'off',
    },
  },
  { files: ['test/**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  // Functions that playwright runs in the page.
  { files: ['test/support/*.mjs'], languageOptions: { globals: globals.browser } },
);
