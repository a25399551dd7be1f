import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.mjs'

const API = join(ROOT, 'app/api')
const EXPORTED_METHOD = /^export (?:const|\{) (GET|POST|PUT|DELETE)\b/gm

/**
 * @param {string} file A route file, as a path below app/api.
 * @returns {string[]} A line of `ApiRoutes` for each method that the file exports.
 */
function callsIn(file) {
  const folder = file.replaceAll('\\', '/').replace('/route.ts', '')
  const path = folder.replaceAll('[', '{').replaceAll(']', '}')
  const methods = [...readFileSync(join(API, file), 'utf8').matchAll(EXPORTED_METHOD)]
  return methods.map(([, method]) => `'${method} /${path}': typeof import('../${folder}/route').${method}`)
}

/** Writes the list of routes from which the browser's calls take their types. @returns {void} */
export function listCalls() {
  const files = readdirSync(API, { recursive: true, encoding: 'utf8' })
  const calls = files
    .filter((file) => file.endsWith('route.ts'))
    .sort()
    .flatMap(callsIn)
  mkdirSync(join(API, 'generated'), { recursive: true })
  writeFileSync(
    join(API, 'generated/calls.ts'),
    `export {}
declare module '@/lib/platform/http/calls' {
  interface ApiRoutes {
    ${calls.join('\n    ')}
  }
}
`,
  )
}
