import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { packageRoot } from './package-root'

/** Runs one of the package's files in a process that ends with this one at the latest, and gives its output. */
export async function runScript(path: string, argument: string): Promise<string> {
  const running = promisify(execFile)(process.execPath, [
    join(/* turbopackIgnore: true */ packageRoot(), path),
    argument,
  ])
  const stop = (): void => void running.child.kill()
  process.once('exit', stop)
  const { stdout } = await running.finally(() => process.off('exit', stop))
  return stdout.trim()
}
