import { found } from '@/lib/api/errors'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { read } from '@/lib/db/read'
import { write } from '@/lib/db/write'
import { publicUrl } from '@/lib/runtime/environment'
import { hashToken, randomToken } from '@/lib/runtime/tokens'
import type { Feed, IssuedFeed } from '../schemas'

export async function listFeeds(): Promise<Feed[]> {
  const feeds = await read.calendarFeed.findMany({ orderBy: { therapistId: 'asc' } })
  return feeds.map(({ therapistId, createdAt }) => ({ therapistId, createdAt: createdAt.toISOString() }))
}

/** Gives a therapist a new address, which ends any earlier one. */
export function issueFeed(therapistId: number, actor: Actor): Promise<IssuedFeed> {
  const token = randomToken()
  return write(async (tx) => {
    const { name } = found(await tx.therapist.findUnique({ where: { id: therapistId, isActive: true } }))
    const { count } = await tx.calendarFeed.deleteMany({ where: { therapistId } })
    await tx.calendarFeed.create({ data: { therapistId, tokenHash: hashToken(token), createdAt: actor.now } })
    await recordChange(tx, actor, {
      entity: 'therapist',
      entityId: therapistId,
      label: name,
      action: 'updated',
      ...(count > 0
        ? { undisclosed: ['calendarFeed'] }
        : { before: { calendarFeed: false }, after: { calendarFeed: true } }),
    })
    return {
      therapistId,
      createdAt: actor.now.toISOString(),
      url: `${publicUrl()}/api/calendar/${token}.ics`,
    }
  })
}

export function revokeFeed(therapistId: number, actor: Actor): Promise<void> {
  return write(async (tx) => {
    const { name } = found(await tx.therapist.findUnique({ where: { id: therapistId } }))
    const { count } = await tx.calendarFeed.deleteMany({ where: { therapistId } })
    await recordChange(tx, actor, {
      entity: 'therapist',
      entityId: therapistId,
      label: name,
      action: 'updated',
      before: { calendarFeed: count > 0 },
      after: { calendarFeed: false },
    })
  })
}
