import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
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

/** Says what to run when SQLite's native module does not load. */
export function sqliteRemedy(): string {
  const folder = installed('better-sqlite3')?.project ?? packageRoot()
  return `in ${folder}, run "npm pkg set allowScripts.better-sqlite3=true --json && npm rebuild better-sqlite3"`
}

/** Words an error that comes from loading SQLite's native module, and is null for any other. */
export function explainMissingSqlite(error: unknown): string | null {
  if (!String(error).includes('better_sqlite3.node')) return null
  return `SQLite's native module is missing or was built for another Node.js; ${sqliteRemedy()}.`
}

/** Throws if the installation could only answer with errors. */
export async function assertInstallation(): Promise<void> {
  const fault = versionFault()
  if (fault) throw new OperatorError(fault)
  if (environment().DATABASE_URL) return
  // The native module loads with the first database. Trying it here keeps its error from passing for a damaged file.
  const { default: Database } = await import('better-sqlite3')
  new Database(':memory:').close()
}
