import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { hashToken, randomToken } from '@/lib/platform/runtime/tokens'
import type { Feed, IssuedFeed } from '../schemas'

export async function listFeeds(): Promise<Feed[]> {
  const feeds = await read.calendarFeed.findMany({ orderBy: { therapistId: 'asc' } })
  return feeds.map(({ therapistId, createdAt }) => ({ therapistId, createdAt: createdAt.toISOString() }))
}

/** Gives a therapist's calendar feed a new address, which ends any earlier one. */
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
