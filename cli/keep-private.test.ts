import { chmodSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { keepPrivate } from './keep-private'

let folder
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'almas-test-'))
  mkdirSync(join(folder, 'backups'))
})
afterEach(() => rmSync(folder, { recursive: true }))

/** Opens the folder and these files to everyone, and returns the modes that they are left with. */
function modesAfter(files) {
  for (const name of files) writeFileSync(join(folder, name), '')
  const paths = ['.', 'backups', ...files].map((name) => join(folder, name))
  paths.forEach((path, index) => chmodSync(path, index < 2 ? 0o755 : 0o644))
  keepPrivate(folder)
  return paths.map((path) => (statSync(path).mode & 0o777).toString(8))
}

it('closes a data folder that was copied in', () => {
  expect(modesAfter(['almas.db', 'almas.db-wal', 'damaged-1.db'])).toEqual([
    '700',
    '700',
    '600',
    '600',
    '600',
  ])
})

it('closes only its own in a folder that holds other things', () => {
  expect(modesAfter(['almas.db', 'index.html'])).toEqual(['755', '700', '600', '644'])
})
