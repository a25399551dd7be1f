import type { Prisma } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { randomToken } from '@/lib/platform/runtime/tokens'
import { FOLD_VERSION } from '@/lib/platform/text/fold'
import { seedCatalog } from '@/lib/salon/catalog/server/seed-catalog'
import { DEFAULT_SETTINGS } from '../settings'
import { SALON_ID } from './load-salon'

/** Fills an empty database with a new salon. Any later call, from any instance, does nothing. */
export function seedSalon(): Promise<void> {
  return write(async (tx) => {
    if (await tx.salon.count()) return
    // Store every default, so that a later release's defaults cannot change a running salon.
    const settings = DEFAULT_SETTINGS as unknown as Prisma.InputJsonObject
    await tx.salon.create({
      data: { id: SALON_ID, revision: randomToken(), settings, foldVersion: FOLD_VERSION },
    })
    await tx.therapist.create({ data: { name: DEFAULT_SETTINGS.name, shifts: [[], [], [], [], [], [], []] } })
    await seedCatalog(tx)
  })
}
