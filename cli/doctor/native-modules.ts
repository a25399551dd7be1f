import { spawnSync } from 'node:child_process'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import { shared } from '@/lib/platform/runtime/shared'

/** A use of each package that needs its compiled part. */
const TRIALS = {
  'better-sqlite3': 'require("better-sqlite3")(":memory:").close()',
  '@node-rs/argon2': 'require("@node-rs/argon2")',
  sharp: 'require("sharp")',
}

export type NativeModule = keyof typeof TRIALS
export const NATIVE_MODULES = Object.keys(TRIALS) as NativeModule[]

/** Another process tries the package, since a wrong binary may crash. */
function tryLoading(name: NativeModule): string | null {
  const { status, signal, stderr } = spawnSync(process.execPath, ['-e', TRIALS[name]], {
    cwd: packageRoot(),
    encoding: 'utf8',
    timeout: 30_000,
  })
  if (status === 0) return null
  return /^\w*Error: (.+)/m.exec(stderr ?? '')?.[1] ?? `it ended with ${signal ?? status}`
}

/** Says why a package does not load, or null if it does. */
export function loadFailureOf(name: NativeModule): string | null {
  return shared(`doctor.${name}`, () => tryLoading(name))
}
