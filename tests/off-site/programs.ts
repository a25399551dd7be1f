// The suites of this folder need rclone and age. .ci/off-site provides them and runs the suites.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const PASSWORD = 'hush/hush+1'

/** Serves a new folder as S3 or WebDAV with rclone, and makes a key with age-keygen. */
export async function startRemote(kind, ...flags) {
  const home = mkdtempSync(join(tmpdir(), 'almas-remote-'))
  const root = join(home, 'served')
  mkdirSync(join(root, 'salon'), { recursive: true })
  const keyFile = join(home, 'key.txt')
  execFileSync('age-keygen', ['-o', keyFile], { stdio: 'ignore' })

  const account =
    kind === 's3' ? ['--auth-key', `sample,${PASSWORD}`] : ['--user', 'sample', '--pass', PASSWORD]
  const common = ['--addr', '127.0.0.1:0', '--config', '', '--cache-dir', home, '--dir-cache-time', '0s']
  const child = spawn('rclone', ['serve', kind, root, ...common, ...account, ...flags])
  const port = await new Promise((ready, failed) => {
    let output = ''
    child.on('error', failed).on('exit', () => failed(new Error(`rclone did not start:\n${output}`)))
    child.stderr.on('data', (chunk) => {
      const found = /127\.0\.0\.1:(\d+)\//.exec((output += chunk))
      if (found) ready(Number(found[1]))
    })
  })
  const folder = join(root, 'salon', 'daily copies')
  return {
    home,
    folder,
    keyFile,
    port,
    recipient: execFileSync('age-keygen', ['-y', keyFile]).toString().trim(),
    url: ({ password = PASSWORD, via = port, path = 'salon/daily%20copies' } = {}) =>
      kind === 's3'
        ? `s3://sample:${password}@127.0.0.1:${via}/${path}`
        : `http://sample:${encodeURIComponent(password)}@127.0.0.1:${via}/${path}`,
    files: () => readdirSync(folder).sort(),
    async stop() {
      child.kill('SIGKILL')
      await once(child, 'close')
      rmSync(home, { recursive: true })
    },
  }
}
