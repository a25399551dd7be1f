import { read } from '@/lib/platform/db/read'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { Consent } from '../coverage'
import type { CoveredService } from '../schemas'
import { WITHOUT_FORM } from './present-consultation'

/** Reads the consents of some clients, by client. A mistaken entry is no consent. */
export async function readConsents(clientIds: number[], timeZone: string): Promise<Map<number, Consent[]>> {
  const rows = await read.consultation.findMany({
    where: { clientId: { in: clientIds } },
    omit: WITHOUT_FORM,
  })
  const consents = new Map(clientIds.map((id): [number, Consent[]] => [id, []]))
  for (const { id, clientId, voidedAt, ...row } of rows) {
    if (clientId === null || row.voidReason === 'mistake') continue
    consents.get(clientId)?.push({
      id,
      serviceIds: (row.services as CoveredService[]).map((service) => service.id),
      givenOn: row.method === 'signed' ? dateAt(row.createdAt, timeZone) : row.advisedOn,
      withdrawal: voidedAt && { date: dateAt(voidedAt, timeZone), upToId: row.withdrawnUpToId ?? id },
    })
  }
  return consents
}
