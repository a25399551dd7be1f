import { existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface MemoryCap {
  /** Puts a process under the cap. The system kills it if it needs more. */
  admit(pid: number): void
  remove(): void
}

/** Where cgroups of version 1 and 2 are mounted, how each names this process's group, and its two limits. */
const VERSIONS = [
  {
    root: '/sys/fs/cgroup/memory',
    own: /^\d+:memory:(.*)$/m,
    limits: (bytes: number) => ({ 'memory.limit_in_bytes': bytes, 'memory.swappiness': 0 }),
  },
  {
    root: '/sys/fs/cgroup',
    own: /^0::(.*)$/m,
    limits: (bytes: number) => ({ 'memory.max': bytes, 'memory.swap.max': 0 }),
  },
]

/** Makes a cgroup without swap inside this process's own, whose limits thus still hold. Null where that is not allowed. */
export function createMemoryCap(megabytes: number): MemoryCap | null {
  const groups = existsSync('/proc/self/cgroup') ? readFileSync('/proc/self/cgroup', 'utf8') : ''
  const version = VERSIONS.find(({ own }) => own.test(groups))
  if (!version) return null
  const folder = join(version.root, version.own.exec(groups)?.[1] ?? '', `almas-bench-${process.pid}`)
  const set = (name: string, value: number): void =>
    writeFileSync(join(folder, name), `${value}`, { flag: 'r+' })
  try {
    mkdirSync(folder)
    for (const [name, value] of Object.entries(version.limits(megabytes * 2 ** 20))) set(name, value)
  } catch {
    if (existsSync(folder)) rmdirSync(folder)
    return null
  }
  return { admit: (pid) => set('cgroup.procs', pid), remove: () => rmdirSync(folder) }
}
