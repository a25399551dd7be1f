import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { NOW, OWNER } from './owner'

/** Runs the built `almas` command with its clock set. `env` overrides the defaults; '' unsets one. */
export function runAlmas(args, { env = {}, now = NOW, cwd } = {}) {
  const clock = pathToFileURL(resolve('tests/support/clock.mjs')).href
  const child = spawn(process.execPath, ['--import', clock, resolve('dist/almas.cjs'), ...args], {
    cwd,
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
    env: {
      PATH: process.env.PATH,
      // Far from Berlin, so that any use of the server's own zone shows.
      TZ: 'America/Los_Angeles',
      TEST_NOW: now,
      PORT: '0',
      HOST: '127.0.0.1',
      ADMIN_USERNAME: OWNER.username,
      ADMIN_PASSWORD: OWNER.password,
      ...env,
    },
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
  return { child, output: () => output, exited: once(child, 'close').then(([code]) => code) }
}

/** Serves the production build on a free port. */
export async function startServer(options) {
  const { child, output, exited } = runAlmas(['start', ...(options?.args ?? [])], options)
  const port = await new Promise((ready, failed) => {
    child.stdout.on('data', () => {
      const found = /Almas is running .*\(port (\d+)\)/.exec(output())
      if (found) ready(found[1])
    })
    exited.then(() => failed(new Error(`The server did not start:\n${output()}`)))
  })
  return {
    url: `http://localhost:${port}`,
    output,
    /** Resolves once the output holds this text: a log line may arrive after its reply. */
    async printed(text) {
      while (!output().includes(text)) await once(child.stdout, 'data')
    },
    async setClock(instant) {
      child.send(instant)
      await once(child, 'message')
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      return exited
    },
  }
}
