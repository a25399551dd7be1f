import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { MemoryCap } from './memory-cap'

export const OWNER = { username: 'owner@example.org', password: 'lavender-stone-42' }

export type Variables = Record<string, string>

export interface Server {
  port: number
  /** The most memory that the process has held, where the system tells. */
  peakMegabytes(): number | undefined
  /** The processor time that the process has used, or NaN where the system does not tell. */
  processorSeconds(): number
  /** Resolves to the exit status. */
  stop(signal?: NodeJS.Signals): Promise<unknown>
}

function launch(args: string[], variables: Variables, checkout = '.'): ChildProcess {
  const env = {
    PATH: process.env.PATH,
    HOST: '127.0.0.1',
    PORT: '0',
    RATE_LIMITS: 'off',
    ADMIN_USERNAME: OWNER.username,
    ADMIN_PASSWORD: OWNER.password,
    ...variables,
  } as unknown as NodeJS.ProcessEnv
  return spawn(process.execPath, ['dist/almas.cjs', ...args], {
    cwd: checkout,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
}

/** Runs one command of the built `almas` to its end. */
export async function runAlmas(args: string[], variables: Variables, checkout?: string): Promise<void> {
  const child = launch(args, variables, checkout)
  child.stdout?.resume()
  const [status] = await once(child, 'close')
  if (status !== 0) throw new Error(`"almas ${args.join(' ')}" failed.`)
}

function peakMegabytes(pid: number): number | undefined {
  if (process.platform !== 'linux') return undefined
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

function processorSeconds(pid: number): number {
  if (process.platform !== 'linux') return NaN
  // The 12th and 13th field after the name are the user and system time, in hundredths of a second.
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ')
  return (Number(fields[11]) + Number(fields[12])) / 100
}

/** Serves the production build on loopback. */
export async function startAlmas(
  variables: Variables,
  checkout?: string,
  cap?: MemoryCap | null,
): Promise<Server> {
  const child = launch(['start'], variables, checkout)
  const pid = child.pid ?? 0
  cap?.admit(pid)
  const exited = once(child, 'close')
  const port = await new Promise<number>((ready, failed) => {
    let output = ''
    child.stdout?.on('data', function look(chunk: Buffer) {
      const found = /Almas is running .*\(port (\d+)\)/.exec((output += chunk.toString()))
      if (!found) return
      child.stdout?.off('data', look).resume()
      ready(Number(found[1]))
    })
    void exited.then(() => failed(new Error(`The server did not start:\n${output}`)))
  })
  return {
    port,
    peakMegabytes: () => peakMegabytes(pid),
    processorSeconds: () => processorSeconds(pid),
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      return (await exited)[0]
    },
  }
}
