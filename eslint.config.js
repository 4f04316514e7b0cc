import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import svelte from 'eslint-plugin-svelte';
import vue from 'eslint-plugin-vue';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of src/ may import only from those before it. */
const LAYERS = ['geometry', 'core', 'controls', 'scene', 'dom', 'elements', 'three', 'entries'];

const layerRules = LAYERS.map((layer, index) => {
  const later = LAYERS.slice(index + 1).map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    message: `src/${layer} may not depend on src/${other}; the order is ${LAYERS.join(', ')}.`,
  }));
  const noLit = {
    regex: '^(lit|lit-html|lit-element|@lit)(/|$)',
    message: 'Only src/elements imports Lit.',
  };
  const patterns = layer === 'elements' ? later : [...later, noLit];
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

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
      // An interface beside a class types its listeners, or the fields that its constructor copies.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  layerRules,
  {
    files: ['demo/**'],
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
