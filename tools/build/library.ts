import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

// Every library is built from here: `src/index.ts` for ".", and `src/NAME.ts` for "./NAME".
const { name, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entry = Object.keys(exports)
  .filter((path) => path !== './package.json')
  .map((path) => `src/${path === '.' ? 'index' : path.slice(2)}.ts`);

export default defineConfig((flags) => ({
  entry,
  format: ['esm', 'cjs'],
  target: 'es2023',
  // For `import.meta.url` in CommonJS.
  shims: true,
  // In CommonJS too, entry points share their state, and what loads on demand is a file of its own.
  // But splitting turns `import()` into `require()`, which cannot load glpk.js before Node 20.19.
  splitting: name !== '@theta/solver-glpk',
  esbuildOptions(options) {
    // Otherwise each key of a JSON file becomes an export, and "a-b" is invalid in the CommonJS output.
    options.supported = { 'arbitrary-module-namespace-names': false };
  },
  plugins: [
    {
      // The single-file build of linkedom can be imported, but not required.
      name: 'linkedom-in-commonjs',
      renderChunk(code) {
        if (this.format === 'cjs') return { code: code.replace('linkedom/worker', 'linkedom') };
      },
    },
  ],
  clean: flags.clean ?? !flags.dts,
  tsconfig: '../../tsconfig.json',
  silent: true,
}));
