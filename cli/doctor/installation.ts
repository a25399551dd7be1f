import { engines } from '@/package.json'
import { sqliteRemedy, versionFault } from '../check-installation'
import { type Check, failure, type Finding, ok } from './finding'
import { loadFailureOf, NATIVE_MODULES } from './native-modules'

/** Whether a version is in a range such as `^20.19 || >=24.0`. */
export function isInRange(version: string, range: string): boolean {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return [...range.matchAll(/(\^|>=)(\d+)(?:\.(\d+))?/g)].some(([, sign, leastMajor, leastMinor = 0]) =>
    major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === '>=' && major > Number(leastMajor),
  )
}

function checkNode(): Finding {
  const { node } = process.versions
  return isInRange(node, engines.node)
    ? ok(`Node.js ${node} is supported.`)
    : failure(`Node.js ${node} is not one of ${engines.node}; install Node.js 24, then install Almas again.`)
}

function checkNativeModules(): Finding[] {
  const failures = NATIVE_MODULES.flatMap((name) => {
    const reason = loadFailureOf(name)
    if (!reason) return []
    const mend =
      name === 'better-sqlite3'
        ? sqliteRemedy()
        : 'in the folder where Almas is installed, delete node_modules, and run "npm install --include=optional"'
    return failure(`${name} does not load (${reason}); ${mend}.`)
  })
  return failures.length > 0 ? failures : [ok(`${NATIVE_MODULES.join(', ')} load.`)]
}

function checkVersions(): Finding[] {
  const fault = versionFault()
  return fault ? [failure(fault)] : []
}

export const check: Check = () => [checkNode(), ...checkVersions(), ...checkNativeModules()]
