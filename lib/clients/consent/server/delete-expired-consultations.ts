import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

const BATCH = 100

/** Matches the records whose last day is over on the salon's clock, restricted ones included. */
export async function expiredConsultations(now: Date): Promise<Prisma.ConsultationWhereInput> {
  return { keepUntil: { lt: dateAt(now, (await loadSalon()).settings.timeZone) } }
}

export async function deleteExpiredConsultations(now: Date): Promise<void> {
  const expired = await expiredConsultations(now)
  for (;;) {
    const due = await read.consultation.findMany({
      where: expired,
      select: { id: true },
      orderBy: { keepUntil: 'asc' },
      take: BATCH,
    })
    if (due.length === 0) return
    const where = { id: { in: due.map(({ id }) => id) } }
    await write((tx) => tx.consultation.deleteMany({ where }), { background: true })
  }
}
