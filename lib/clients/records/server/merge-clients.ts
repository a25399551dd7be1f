import { reassignBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import { recalculateCoursesOf } from '@/lib/bookings/core/server/commit/follow-courses'
import { searchColumns } from '@/lib/bookings/core/server/search-columns'
import { discountUpcoming } from '@/lib/clients/memberships/server/grant-membership'
import { endMembership } from '@/lib/clients/memberships/server/revoke-membership'
import { mergePhotoConsents } from '@/lib/clients/photos/server/photo-consent'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { assertCurrent } from '@/lib/platform/http/errors'
import { fold } from '@/lib/platform/text/fold'
import { mergePlan } from '../merge-plan'
import type { ClientDetails, MergeRequest } from '../schemas'
import { getClient } from './get-client'
import { assertTwoClients, storeDistinct } from './mark-distinct'

/** Moves all that points at one client to another. Add any new relation here, or the merge would delete it. */
async function moveRecords(tx: Transaction, actor: Actor, fromId: number, toId: number): Promise<void> {
  const move = { where: { clientId: fromId }, data: { clientId: toId } }
  await reassignBookings(tx, actor, move.where, move.data)
  await tx.consultation.updateMany(move)
  await tx.answerSheet.updateMany(move)
  await tx.followUp.updateMany(move)
  await tx.signIn.updateMany({ where: { holderId: fromId }, data: { holderId: toId } })
  await tx.course.updateMany(move)
  await recalculateCoursesOf(tx, actor.now, [toId])
  await tx.membership.updateMany(move)
  await tx.clientAlias.updateMany(move)
  await tx.advertisingChoice.updateMany(move)
  await tx.recall.updateMany(move)
  await mergePhotoConsents(tx, fromId, toId)
  await tx.formerClientId.updateMany(move)
  // Her rows in a file lead to the merged record. Its stamp is no version, so an undo leaves it as changed.
  const imported = { entity: 'client', recordId: fromId }
  await tx.importedRecord.updateMany({
    where: { ...imported, stamp: { not: null } },
    data: { stamp: 'merged' },
  })
  await tx.importedRecord.updateMany({ where: imported, data: { recordId: toId } })
  const pairs = await tx.distinctClients.findMany({
    where: { OR: [{ firstId: fromId }, { secondId: fromId }] },
  })
  for (const { firstId, secondId } of pairs) {
    const strangerId = firstId === fromId ? secondId : firstId
    if (strangerId !== toId) await storeDistinct(tx, toId, strangerId)
  }
}

/** Merges another client's record into this one, and keeps its details as an alias. */
export function mergeClients(id: number, request: MergeRequest, actor: Actor): Promise<ClientDetails> {
  assertTwoClients(id, request.otherId)
  return write(async (tx) => {
    const kept = await getClient(id, actor.now, tx)
    const other = await getClient(request.otherId, actor.now, tx)
    assertCurrent(kept, request.version)
    assertCurrent(other, request.otherVersion)
    const { details, membership, endedMembership, newMember } = mergePlan(kept, other)
    const { name, email, phone, instagram } = other

    if (endedMembership) await endMembership(tx, actor, endedMembership.id)
    if (request.applyToUpcoming && membership) await discountUpcoming(tx, actor, newMember.id, membership)
    await moveRecords(tx, actor, other.id, id)
    await tx.clientAlias.create({
      data: { clientId: id, name, foldedName: fold(name), email, phone, instagram },
    })
    // If both records have a second number, the other's is kept as one more alias.
    if (other.secondPhone && ![details.phone, details.secondPhone].includes(other.secondPhone))
      await tx.clientAlias.create({
        data: { clientId: id, name, foldedName: fold(name), phone: other.secondPhone },
      })
    await tx.client.delete({ where: { id: other.id } })
    await tx.formerClientId.create({ data: { id: other.id, clientId: id } })
    await tx.client.update({
      where: { id },
      data: {
        ...details,
        ...searchColumns(details, [...kept.aliases, ...other.aliases, other]),
        createdAt: new Date(Math.min(Date.parse(kept.createdAt), Date.parse(other.createdAt))),
        version: { increment: 1 },
      },
    })
    await recordChange(tx, actor, {
      entity: 'client',
      entityId: id,
      action: 'updated',
      after: { mergedWith: `#${other.id}` },
    })
    await appendEvent(tx, actor, { type: 'client.merged', clientId: id, formerId: other.id })
    return getClient(id, actor.now, tx)
  })
}
