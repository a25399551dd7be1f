import type { Consultation } from '@/lib/clients/consent/schemas'
import { presentConsultation } from '@/lib/clients/consent/server/present-consultation'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'
import type { Page } from '@/lib/platform/http/page'
import { matchesSearch } from '@/lib/platform/text/search'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { RestrictedQuery, RestrictedRecord } from '../schemas'

/** Lists restricted records in brief. The search runs in memory, so that no second column holds the client's name. */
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
