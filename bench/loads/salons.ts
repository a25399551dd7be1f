import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { runAlmas } from '../support/almas'
import { asCsv, sampleRows } from '../support/sample-rows'

/** Fills a data folder by the commands of a built checkout. */
export type Seed = (folder: string, checkout: string) => Promise<void>

/** The salons lie here rather than in the temporary folder, which may be memory and would then count against the cap. */
export const CACHE = resolve('node_modules/.cache/almas-bench')

export function demoSalon(bookings: number): Seed {
  return (folder, checkout) =>
    runAlmas(['seed-demo', '--bookings', `${bookings}`], { DATA_DIR: folder }, checkout)
}

/** Keeps a salon that takes long to seed, and gives each run a copy. */
function cached(name: string, seed: Seed): Seed {
  return async (folder, checkout) => {
    const [kept, unfinished] = [join(CACHE, name), join(CACHE, `${name}.unfinished`)]
    if (!existsSync(kept)) {
      console.error(`Seeding ${kept}, which later runs use again.`)
      rmSync(unfinished, { recursive: true, force: true })
      mkdirSync(unfinished, { recursive: true })
      await seed(unfinished, checkout)
      renameSync(unfinished, kept)
    }
    cpSync(kept, folder, { recursive: true })
  }
}

export const MANY_BOOKINGS = cached('500000-bookings', demoSalon(500_000))

/** Each of these clients has 13 namesakes or more, which makes over half a million pairs. */
export const MANY_CLIENTS = cached('100000-clients', async (folder, checkout) => {
  const file = join(folder, 'clients.csv')
  await demoSalon(2000)(folder, checkout)
  writeFileSync(file, asCsv(sampleRows('clients', 100_000)))
  await runAlmas(['import', 'clients', file], { DATA_DIR: folder }, checkout)
  rmSync(file)
})
