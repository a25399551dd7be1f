import nextVitals from 'eslint-config-next/core-web-vitals'
import nextTypescript from 'eslint-config-next/typescript'
import { defineConfig, globalIgnores } from 'eslint/config'

const TESTS = ['**/*.test.ts', 'tests/**']

const LAYERS = [
  {
    target: './lib',
    from: ['./app', './components', './cli'],
    message: 'Imports run app → components → lib.',
  },
  { target: './components', from: ['./app', './cli'], message: 'Imports run app → components → lib.' },
  { target: './cli', from: ['./app', './components'], message: 'The command line stands on lib alone.' },
  {
    target: './components/ui',
    from: './components',
    except: ['./ui'],
    message: 'Primitives know nothing of salons.',
  },
  {
    target: './components/ui',
    from: './lib',
    except: ['./i18n', './images/paths.ts', './text', './time'],
    message: 'Primitives know nothing of salons.',
  },
]

/**
 * @param {string} regex
 * @param {string} message
 * @returns {import('eslint').Linter.RulesRecord}
 */
function forbidImports(regex, message) {
  return {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [{ regex, message, allowTypeImports: true }] },
    ],
  }
}

export default defineConfig([
  globalIgnores(['.next', 'dist', 'lib/db/generated', 'test-results', 'playwright-report', 'next-env.d.ts']),
  nextVitals,
  nextTypescript,
  {
    rules: {
      'import/no-restricted-paths': ['error', { zones: LAYERS }],
      '@typescript-eslint/consistent-type-imports': 'error',
      // Pictures are sized when uploaded; next/image would add script and fetch outside addresses.
      '@next/next/no-img-element': 'off',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['app/**', 'components/**'],
    rules: forbidImports('^@/lib/db/', 'Queries belong in lib/<domain>/server.'),
  },
  {
    files: ['lib/**'],
    ignores: ['lib/**/server/**', 'lib/db/**', 'lib/runtime/**', ...TESTS],
    rules: forbidImports(
      '^(@/lib/db/|node:|(@|\\.).*/server/)',
      'Code outside server/ must be safe in a browser.',
    ),
  },
  { files: TESTS, rules: { 'react-hooks/rules-of-hooks': 'off', 'import/no-restricted-paths': 'off' } },
])
