import { spawnSync } from 'node:child_process'
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { licenceNotices } from '@/cli/tasks/licences.mjs'
import { dependencies, files } from '@/package.json'

// The command is copied to `home`, whose own packages hide those of this checkout.
let scratch, home
beforeEach(() => {
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'almas-installation-')))
  home = join(scratch, 'home')
  cpSync('dist/almas.cjs', join(home, 'dist/almas.cjs'))
  symlinkSync(resolve('prisma'), join(home, 'prisma'))
  symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'))
})
afterEach(() => rmSync(scratch, { recursive: true }))

function addPackage(name, manifest, contents = {}) {
  const folder = join(home, 'node_modules', name)
  mkdirSync(folder, { recursive: true })
  const all = { 'package.json': JSON.stringify({ name, version: '1.0.0', ...manifest }), ...contents }
  for (const [file, text] of Object.entries(all)) writeFileSync(join(folder, file), text)
}

function refusalOf(command) {
  const env = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: join(scratch, 'data') }
  const options = { cwd: home, env, encoding: 'utf8', timeout: 60_000 }
  const { status, stderr } = spawnSync(process.execPath, ['dist/almas.cjs', command], options)
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.+\.\n$/)])
  return stderr
}

it.each(['next', '@prisma/adapter-pg'])('another version of %s stops the start', (name) => {
  expect(dependencies[name]).toMatch(/^\d+\.\d+\.\d+$/)
  addPackage(name, { version: '99.0.0', main: require.resolve(name) })
  expect(refusalOf('start')).toContain(`${name} ${dependencies[name]}, but 99.0.0 is installed; in ${home},`)
})

it.each(['start', 'seed-demo'])("%s says what to run when SQLite's native module is missing", (command) => {
  for (const part of ['package.json', 'lib']) {
    cpSync(join('node_modules/better-sqlite3', part), join(home, 'node_modules/better-sqlite3', part), {
      recursive: true,
    })
  }
  expect(refusalOf(command)).toContain(`in ${home}, run "npm pkg set allowScripts.better-sqlite3=true`)
})

describe('the licence notices', () => {
  it('are in the package, and cover what only the browser, the server or the command holds', () => {
    const file = 'dist/THIRD-PARTY-LICENCES.txt'
    const notices = readFileSync(file, 'utf8')
    const names = notices.match(/(?<=^={80}\n)\S+/gm)
    const fonts = ['@fontsource', '@fontsource-variable'].flatMap((scope) =>
      readdirSync(join('node_modules', scope)).map((name) => `${scope}/${name}`),
    )
    expect(files).toContain(file)
    expect(names).toEqual(
      expect.arrayContaining([...fonts, 'recharts', 'saxes', 'date-holidays', 'tailwindcss']),
    )
    for (const name of ['jest', 'buffers']) expect(names).not.toContain(name)
    for (const text of ['SIL OPEN FONT LICENSE', 'CC BY-SA', 'dist/compiled/react-dom/LICENSE'])
      expect(notices).toContain(text)
  })

  it('leave no source map for visitors to load', () => {
    expect(readdirSync('.next/static', { recursive: true }).filter((name) => name.endsWith('.map'))).toEqual(
      [],
    )
  })

  it("quote a package's licence file", () => {
    addPackage('sample', { license: '(MIT OR GPL-3.0)' }, { 'LICENSE.md': 'Sample terms' })
    expect(licenceNotices(home, ['node_modules/sample/index.js'])).toContain('Sample terms')
  })

  it.each([['GPL-3.0'], ['(MIT AND GPL-3.0)'], [undefined]])('fail for a package under %s', (license) => {
    addPackage('sample', { license })
    expect(() => licenceNotices(home, ['node_modules/sample/index.js'])).toThrow(/^sample is bundled under/)
  })

  it('fail for a font from no package', () => {
    expect(() => licenceNotices(home, ['sample.woff2'])).toThrow(/belongs to no package/)
  })
})
