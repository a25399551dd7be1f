import { readdirSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, constants } from 'node:zlib'
import { ROOT } from './run.mjs'

// Run as a program, so that the files are compressed on all cores.
const folder = join(ROOT, '.next/static/chunks')
const params = { [constants.BROTLI_PARAM_QUALITY]: 10 }
const files = readdirSync(folder).filter((name) => /\.(?:js|css)$/.test(name))

await Promise.all(
  files.map(async (name) => {
    const bytes = await promisify(brotliCompress)(await readFile(join(folder, name)), { params })
    await writeFile(join(folder, `${name}.br`), bytes)
  }),
)
