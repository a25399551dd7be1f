import { found } from '@/lib/api/errors'
import type { Page } from '@/lib/api/page'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import type { Consultation } from '@/lib/consent/schemas'
import { presentConsultation } from '@/lib/consent/server/present-consultation'
import { read } from '@/lib/db/read'
import { write } from '@/lib/db/write'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { matchesSearch } from '@/lib/text/search'
import type { RestrictedQuery, RestrictedRecord } from '../schemas'

/** Only enough to find one. They are searched in memory, so that her name is stored in no second column. */
export async function listRestricted({ q, limit, offset }: RestrictedQuery): Promise<Page<RestrictedRecord>> {
  const all = await read.consultation.findMany({
    where: { clientId: null },
    select: { id: true, clientName: true, advisedOn: true, keepUntil: true },
    orderBy: { id: 'desc' },
  })
  const matching = q ? all.filter(({ clientName }) => matchesSearch(q, clientName)) : all
  return { items: matching.slice(offset, offset + limit), total: matching.length }
}

export function openRestricted(id: number, actor: Actor): Promise<Consultation> {
  return write(async (tx) => {
    const row = found(await tx.consultation.findFirst({ where: { id, clientId: null } }))
    await recordChange(tx, actor, { entity: 'consultation', entityId: id, action: 'opened' })
    return presentConsultation(row, (await loadSalon(tx)).settings.timeZone)
  })
}
