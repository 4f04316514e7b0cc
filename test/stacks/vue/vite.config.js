import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('rg-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
