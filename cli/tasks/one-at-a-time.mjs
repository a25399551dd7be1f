import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.mjs'

const LOCK = join(ROOT, '.build-lock')

/**
 * @param {unknown} error
 * @returns {string | undefined}
 */
function codeOf(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code
}

/** @returns {boolean} */
function isAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, 'utf8'))
    // Signal 0 only asks whether the process exists. A container reuses its process ids at each start.
    return holder === process.pid || !process.kill(holder, 0)
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}

/**
 * Keeps two commands that start together from installing or building over each other.
 * @param {() => void} work
 * @returns {void}
 */
export function oneAtATime(work) {
  for (;;) {
    try {
      writeFileSync(LOCK, String(process.pid), { flag: 'wx' })
      break
    } catch (error) {
      // In a read-only checkout nobody can build, so there is nobody to wait for.
      if (codeOf(error) !== 'EEXIST') return work()
      if (isAbandoned()) rmSync(LOCK, { force: true })
      else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100)
    }
  }
  work()
  rmSync(LOCK)
}
