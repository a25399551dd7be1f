import { spawnSync } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/**
 * Runs a program in the project's root. Its output goes to stderr, so stdout stays the command's own.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: 'inherit' | 'pipe' }} [options]
 * @returns {{ status: number, stdout: string }}
 */
export function attempt(command, args, { env, stdout } = {}) {
  const result = spawnSync(command, args, {
    cwd: ROOT,
    encoding: 'utf8',
    shell: process.platform === 'win32',
    stdio: ['ignore', stdout ?? 2, 'inherit'],
    env: {
      ...process.env,
      PATH: [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
      NEXT_TELEMETRY_DISABLED: '1',
      CHECKPOINT_DISABLE: '1',
      ...env,
    },
  })
  return { status: result.status ?? 1, stdout: result.stdout ?? '' }
}

/**
 * As `attempt`, but a failure ends this process.
 * @param {Parameters<typeof attempt>} call
 * @returns {string} The output, if it was piped.
 */
export function run(...call) {
  const { status, stdout } = attempt(...call)
  if (status !== 0) fail(`"${call[0]} ${call[1].join(' ')}" failed; its output above says why.`)
  return stdout
}

/**
 * @param {string} sentence
 * @returns {never}
 */
export function fail(sentence) {
  console.error(sentence)
  process.exit(1)
}
