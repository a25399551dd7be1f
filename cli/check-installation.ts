import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import { dependencies } from '@/package.json'

/** The build holds code that these packages generated, and that only the same version can run. */
const BUILT_WITH = Object.entries(dependencies).filter(([name]) => /^(next$|@prisma\/)/.test(name))

/** Finds a package as Node would. `require` cannot read the manifest of one that does not export it. */
function installed(name: string): { version: string; project: string } | null {
  const manifestIn = (modules: string): string => join(modules, name, 'package.json')
  const searched = createRequire(join(packageRoot(), 'package.json')).resolve.paths(name)
  const modules = searched?.find((each) => existsSync(manifestIn(each)))
  if (!modules) return null
  const { version } = JSON.parse(readFileSync(manifestIn(modules), 'utf8')) as { version: string }
  return { version, project: dirname(modules).replace(/[\\/]node_modules[\\/].*/, '') }
}

/** Says what to do if Next or Prisma is not the version that built Almas, and is otherwise null. */
export function versionFault(): string | null {
  for (const [name, built] of BUILT_WITH) {
    const { version = 'none', project = packageRoot() } = installed(name) ?? {}
    if (version === built) continue
    return `Almas was built with ${name} ${built}, but ${version} is installed; in ${project}, remove any override of it from package.json and run "npm install".`
  }
  return null
}

/** Says what to run if the error is that SQLite's native module does not load, and is otherwise null. */
export function explainMissingSqlite(error: unknown): string | null {
  if (!/better_sqlite3\.node/.test(String(error))) return null
  const folder = installed('better-sqlite3')?.project ?? packageRoot()
  return `SQLite's native module is missing or was built for another Node.js; in ${folder}, run "npm pkg set allowScripts.better-sqlite3=true --json && npm rebuild better-sqlite3".`
}

/** Says what to run if SQLite's native module does not load, and is otherwise null. */
export function sqliteFault(): string | null {
  try {
    new Database(':memory:').close()
    return null
  } catch (error) {
    return explainMissingSqlite(error) ?? String(error)
  }
}

/** Refuses to serve from an installation that would answer with errors. PostgreSQL needs SQLite only to restore. */
export function assertInstallation(): void {
  const fault = versionFault() ?? (environment().DATABASE_URL ? null : sqliteFault())
  if (fault) throw new OperatorError(fault)
}
