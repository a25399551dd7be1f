import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.mjs'

const LINKS = join(ROOT, '.next/node_modules')
const SERVER = join(ROOT, '.next/server')

/** @returns {string[]} Such as "pg-587764f78a6c7a9c" and "@prisma/client-2c3a283f134fdcb6". */
function linkedNames() {
  return readdirSync(LINKS).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(LINKS, name)).map((inner) => `${name}/${inner}`) : [name],
  )
}

/**
 * Next reaches native packages through symlinks with hashed names, which `npm pack` leaves out. This puts
 * the packages' own names back, so the build runs wherever npm installs it.
 * @returns {void}
 */
export function makeBuildPortable() {
  if (!existsSync(LINKS)) return
  const names = linkedNames()
  const files = readdirSync(SERVER, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.js'),
  )
  for (const file of files) {
    const code = readFileSync(join(SERVER, file), 'utf8')
    const portable = names.reduce(
      (text, name) => text.replaceAll(name, name.replace(/-[0-9a-f]{16}$/, '')),
      code,
    )
    if (portable !== code) writeFileSync(join(SERVER, file), portable)
  }
  rmSync(LINKS, { recursive: true })
}
