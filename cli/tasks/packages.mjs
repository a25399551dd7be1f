import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from './run.mjs'

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(file) {
  const path = join(ROOT, file)
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

/** @returns {boolean} */
function matchesLockfile() {
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional, devOptional }]) =>
      path === '' || installed[path]?.version === version || (!installed[path] && (optional || devOptional)),
  )
}

/** False after an upgrade of Node, or an install that skipped its scripts. @returns {boolean} */
function sqliteLoads() {
  return (
    spawnSync(process.execPath, ['-e', 'require("better-sqlite3")(":memory:")'], { cwd: ROOT }).status === 0
  )
}

/** @returns {void} */
export function installPackages() {
  if (matchesLockfile() && sqliteLoads()) return
  console.error('Installing packages. This can take a few minutes.')
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'])
}
