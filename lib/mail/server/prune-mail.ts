import { read } from '@/lib/db/read'
import { write } from '@/lib/db/write'
import { DAY_MS } from '@/lib/time/dates'

const KEPT_MS = 90 * DAY_MS
const BATCH = 500

export async function pruneMail(now: Date): Promise<void> {
  const where = { expiresAt: { lt: new Date(now.getTime() - KEPT_MS) } }
  for (;;) {
    const ids = (await read.mail.findMany({ where, select: { id: true }, take: BATCH })).map(({ id }) => id)
    if (ids.length === 0) return
    await write((tx) => tx.mail.deleteMany({ where: { id: { in: ids } } }), { background: true })
  }
}
