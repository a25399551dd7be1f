import { AppError, found } from '@/lib/api/errors'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import type { Rows, Transaction } from '@/lib/db/types'
import { write } from '@/lib/db/write'
import { phrase } from '@/lib/i18n/phrase'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { dateAt } from '@/lib/time/wall-clock'
import type { Membership, RevokeRequest } from '../schemas'
import { presentMembership } from './present-membership'
import { setUpcomingDiscount } from './set-upcoming-discount'

export async function endMembership(tx: Transaction, actor: Actor, id: number): Promise<Rows.Membership> {
  const row = await tx.membership.update({ where: { id }, data: { revokedAt: actor.now } })
  await recordChange(tx, actor, {
    entity: 'membership',
    entityId: id,
    label: row.number,
    action: 'updated',
    after: { revoked: true },
  })
  return row
}

/** The record stays, as an ended membership. */
export function revokeMembership(id: number, request: RevokeRequest, actor: Actor): Promise<Membership> {
  return write(async (tx) => {
    const today = dateAt(actor.now, (await loadSalon(tx)).settings.timeZone)
    const row = found(await tx.membership.findUnique({ where: { id }, include: { client: true } }))
    if (presentMembership(row, today).status !== 'current')
      throw new AppError('stale', { message: phrase('memberships.errors.alreadyEnded') })
    const ended = await endMembership(tx, actor, id)
    if (request.removeFromUpcoming)
      await setUpcomingDiscount(tx, actor, { clientId: row.clientId, discountPercent: { gt: 0 } }, 0)
    return presentMembership({ ...row, ...ended }, today)
  })
}
