// Freezes what a release offers, for every later release to be tested against: see freezing/freeze-release.ts.
// Usage: node tests/releases/freeze.mjs [--from BUILT_CHECKOUT] [--suffix TEXT]
import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { buildSync } from 'esbuild'
import { build } from '../../cli/tasks/prepare.mjs'
import { ROOT } from '../../cli/tasks/run.mjs'

const { from, suffix } = parseArgs({
  options: { from: { type: 'string' }, suffix: { type: 'string' } },
}).values
if (!from) await build()

// Node cannot import the tests' TypeScript helpers, so they are bundled first.
const outfile = join(ROOT, 'dist/freeze-release.mjs')
const entryPoints = [join(ROOT, 'tests/releases/freezing/freeze-release.ts')]
buildSync({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' })

process.chdir(resolve(from ?? ROOT))
const newestMigration = readdirSync('prisma/migrations/sqlite')
  .filter((name) => /^\d/.test(name))
  .sort()
  .at(-1)
const folder = join(ROOT, 'tests/releases', [newestMigration, suffix].filter(Boolean).join('_'))
const { freezeRelease } = await import(pathToFileURL(outfile).href)
await freezeRelease(folder)
console.log(`Froze the release in ${folder}`)
