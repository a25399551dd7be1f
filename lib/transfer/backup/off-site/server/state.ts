import { z } from 'zod'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { SALON_ID } from '@/lib/salon/settings/server/load-salon'
import { OVERDUE_MS } from '../copies'
import { OFF_SITE_FAILURES } from '../schemas'
import type { OffSiteSettings } from './settings'

const storedState = z.object({
  /** A hash of the place and the keys. A copy made under other ones does not count. */
  target: z.string(),
  /** When this database first used the target. */
  since: z.coerce.date(),
  /** The last copy that was read back and found whole. */
  copy: z.object({ name: z.string(), at: z.coerce.date(), bytes: z.int() }).nullable(),
  failure: z.enum(OFF_SITE_FAILURES).nullable(),
  alertedAt: z.coerce.date().nullable(),
})

/** What all instances know of the off-site copies. It is kept in `Salon.offSite`. */
export type OffSiteState = z.output<typeof storedState>

export async function loadState(
  db: Reader,
  { place, recipients }: OffSiteSettings,
  now: Date,
): Promise<OffSiteState> {
  const target = hashToken([place.label, ...recipients].join(' '))
  const { offSite } = await db.salon.findUniqueOrThrow({ where: { id: SALON_ID }, select: { offSite: true } })
  const state = storedState.safeParse(offSite).data
  if (state?.target !== target) return { target, since: now, copy: null, failure: null, alertedAt: null }
  // A clock that was ahead must not put off the next warning.
  return state.since > now ? { ...state, since: now } : state
}

/** Stores what `change` makes of the state, and returns the result. */
export function changeState(
  settings: OffSiteSettings,
  now: Date,
  change: (state: OffSiteState, tx: Transaction) => Partial<OffSiteState> | Promise<Partial<OffSiteState>>,
): Promise<OffSiteState> {
  return write(
    async (tx) => {
      const before = await loadState(tx, settings, now)
      const state = { ...before, ...(await change(before, tx)) }
      const offSite = JSON.parse(JSON.stringify(storedState.parse(state))) as object
      await tx.salon.update({ where: { id: SALON_ID }, data: { offSite } })
      return state
    },
    { background: true },
  )
}

/** A copy that a wrong clock dated far ahead says nothing of how fresh it is, so it counts as overdue too. */
export function isOverdue({ copy, since }: OffSiteState, now: Date): boolean {
  return Math.abs(now.getTime() - (copy?.at ?? since).getTime()) > OVERDUE_MS
}
