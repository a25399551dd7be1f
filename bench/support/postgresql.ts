import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'

const DEBIAN_HOME = '/usr/lib/postgresql'

export interface Postgresql {
  /** Creates an empty database and returns its address. */
  createDatabase(name: string): string
  start(): void
  /** Stops the server. `immediate` acts like a crash, so the next start recovers from the log. */
  stop(mode?: 'fast' | 'immediate'): void
  remove(): void
}

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_HOME)
    ? readdirSync(DEBIAN_HOME).sort((a, b) => Number(b) - Number(a))
    : []
  const folders = [
    ...versions.map((each) => join(DEBIAN_HOME, each, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ]
  return folders.find((folder) => existsSync(join(folder, 'initdb')))
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** Starts a throwaway server on loopback, with its durable default settings. Undefined if none is installed. */
export async function startPostgresql(parent = tmpdir()): Promise<Postgresql | undefined> {
  const programs = findPrograms()
  if (!programs) return undefined
  const port = await freePort()
  const folder = mkdtempSync(join(parent, 'almas-postgresql-'))
  const data = join(folder, 'data')
  // PostgreSQL refuses to run as root.
  const asOwner = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : []
  if (asOwner.length > 0) execFileSync('chown', ['postgres', folder])

  const run = (program: string, ...args: string[]): void => {
    const [command = '', ...rest] = [...asOwner, join(programs, program), ...args]
    execFileSync(command, rest, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] })
  }
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1`
  const server: Postgresql = {
    createDatabase(name) {
      run('createdb', '-h', '127.0.0.1', '-p', String(port), '-U', 'postgres', name)
      return `postgresql://postgres@127.0.0.1:${port}/${name}`
    },
    start: () => run('pg_ctl', 'start', '--wait', '-D', data, '-l', join(folder, 'log'), '-o', options),
    stop: (mode = 'fast') => run('pg_ctl', 'stop', '--wait', '-D', data, '-m', mode),
    remove() {
      if (existsSync(join(data, 'postmaster.pid'))) server.stop('immediate')
      rmSync(folder, { recursive: true, force: true })
    },
  }
  run(
    'initdb',
    '--auth=trust',
    '--username=postgres',
    '--encoding=UTF8',
    '--locale=C.UTF-8',
    '--no-sync',
    data,
  )
  server.start()
  return server
}
