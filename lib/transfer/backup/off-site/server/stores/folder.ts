import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { errorCode } from '@/lib/platform/runtime/operator-error'
import type { Store } from './store'

export function folderStore(folder: string): Store {
  const at = (name: string): string => join(folder, name)
  return {
    async list() {
      const names = await readdir(folder).catch(async (error: unknown) => {
        if (errorCode(error) !== 'ENOENT') throw error
        await stat(dirname(folder))
        return []
      })
      const files = names.map(async (name) => {
        // Another instance may just have removed the file.
        const file = await stat(at(name)).catch(() => null)
        return file?.isFile() ? { name, bytes: file.size } : []
      })
      return (await Promise.all(files)).flat()
    },
    async put(name, content) {
      await mkdir(folder, { mode: 0o700 }).catch((error: unknown) => {
        if (errorCode(error) !== 'EEXIST') throw error
      })
      const file = await open(at(name), 'wx', 0o600)
      try {
        await writeFile(file, content.read())
        await file.sync()
      } finally {
        await file.close()
      }
    },
    get: async (name) => (await open(at(name))).createReadStream(),
    remove: (name) => rm(at(name), { force: true }),
    rename: (from, to) => rename(at(from), at(to)),
  }
}
