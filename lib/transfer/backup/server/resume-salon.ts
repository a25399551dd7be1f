import { recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'

/** Makes restored data ready for use. These are the only ways in which it differs from its backup. */
export async function resumeSalon(db: Transaction, now: Date): Promise<void> {
  await renewRevision(db)
  // Notices that were due by now have most likely gone out since the backup was made.
  await db.notice.updateMany({
    where: {
      OR: [
        { status: 'sending' },
        { status: 'waiting', OR: [{ dueAt: { lte: now } }, { attempts: { gt: 0 } }] },
      ],
    },
    data: { status: 'dropped' },
  })
  // The subscribers have most likely acted on these events too.
  await db.event.deleteMany()
  await recordChange(db, { user: null, now }, { entity: 'backup', action: 'restored' })
}
