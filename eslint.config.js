import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import svelte from 'eslint-plugin-svelte';
import vue from 'eslint-plugin-vue';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each of these folders of src/ may import only from those before it. */
const SHARED = [
  'core',
  'controls',
  'platform',
  'coordinator',
  'devices',
  'emit',
  'actions',
  'elements',
  'navigation',
  'game',
];
/** These import the shared folders, and not each other. */
const FEATURES = ['overlay', 'auto', 'scene', 'world', 'automation', 'inspector', 'adapters'];
/** `rg-controls/actions`, `/navigation` and `/scene` are made of the others, and have no Lit. */
const WITH_LIT = ['elements', 'overlay', 'world', 'inspector', 'adapters'];

function importRules(folder) {
  const isFeature = FEATURES.includes(folder);
  const allowed = isFeature ? SHARED : SHARED.slice(0, SHARED.indexOf(folder));
  const patterns = [...SHARED, ...FEATURES, 'entries']
    .filter((other) => other !== folder && !allowed.includes(other))
    .map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      message: `src/${folder} may not import src/${other}: see docs/architecture.md.`,
      // These know the library as its users do.
      allowTypeImports: ['adapters', 'auto'].includes(folder) && other === 'entries',
    }));
  if (!WITH_LIT.includes(folder)) {
    patterns.push({ regex: '^(lit|@lit)(/|$)', message: `src/${folder} may not import Lit.` });
  }
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', '.build', 'site', 'coverage']),
  js.configs.recommended,
  { files: ['**/*.{ts,tsx,svelte,vue}'], extends: [ts.configs.recommended] },
  { files: ['**/*.svelte'], extends: [svelte.configs.recommended] },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/essential']],
    rules: { 'vue/multi-word-component-names': 'off' },
  },
  { files: ['**/*.{svelte,vue}'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.ts'],
    extends: [
      ts.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)',
          message: 'Give an assignment a statement of its own: not in a condition or a value.',
        },
      ],
      'no-void': ['error', { allowAsStatement: true }],
      // An interface beside a class types its listeners, or the fields that its constructor copies.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  [...SHARED, ...FEATURES].map(importRules),
  {
    files: ['demo/**', 'scripts/docs/assets/**'],
    languageOptions: { globals: { ...globals.browser, RgControls: 'readonly' } },
  },
  { files: ['*.{js,mjs}', 'scripts/**'], languageOptions: { globals: globals.node } },
  {
    // These run in Node, and send functions to run in a page.
    files: ['test/**', 'bench/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-unused-expressions': 'off', // Chai's `expect(x).to.be.true`
    },
  },
);
