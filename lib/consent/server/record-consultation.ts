import { AppError, fieldError, found } from '@/lib/api/errors'
import { isSame } from '@/lib/changes/is-same'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import type { Rows, Transaction } from '@/lib/db/types'
import { write } from '@/lib/db/write'
import type { Localized } from '@/lib/i18n/locales'
import { phrase } from '@/lib/i18n/phrase'
import { loadSalon, type Salon } from '@/lib/salon/server/load-salon'
import { HOUR_MS } from '@/lib/time/dates'
import { dateAt } from '@/lib/time/wall-clock'
import { dateProblem, keepUntil } from '../keep-until'
import type { Consultation, ConsultationRequest, CoveredService } from '../schemas'
import { getConsentForm } from './consent-form'
import { presentConsultation } from './present-consultation'

function namedServices(salon: Salon, ids: number[]): CoveredService[] {
  return [...new Set(ids)].map((id) => {
    const service = salon.services.find((each) => each.id === id)
    if (!service) throw fieldError('serviceIds', phrase('validation.service'))
    return { id, name: service.name as Localized }
  })
}

/** After a lost reply she signs again, and a second record could never be deleted. */
async function findRepeated(
  tx: Transaction,
  facts: { clientId: number },
  now: Date,
): Promise<Rows.Consultation | undefined> {
  const recent = await tx.consultation.findMany({
    where: { clientId: facts.clientId, voidedAt: null, createdAt: { gt: new Date(now.getTime() - HOUR_MS) } },
  })
  return recent.find((row) => isSame({ ...row, ...facts }, row))
}

export function recordConsultation(
  clientId: number,
  { serviceIds, text = '', ...request }: ConsultationRequest,
  actor: Actor,
): Promise<Consultation> {
  return write(async (tx) => {
    const salon = await loadSalon(tx)
    const { timeZone } = salon.settings
    const client = found(await tx.client.findFirst({ where: { id: clientId, erasedAt: null } }))
    const today = dateAt(actor.now, timeZone)
    const problem = dateProblem(request.advisedOn, today)
    if (problem) throw fieldError('advisedOn', problem)

    const facts = { ...request, clientId, services: namedServices(salon, serviceIds), text }
    const repeated = await findRepeated(tx, facts, actor.now)
    if (repeated) return presentConsultation(repeated, timeZone)

    const isSigned = request.method === 'signed'
    if (isSigned && text !== (await getConsentForm(tx)).text[request.locale]) {
      throw new AppError('stale', { message: phrase('signing.changed') })
    }
    const row = await tx.consultation.create({
      data: {
        ...facts,
        clientName: client.name,
        recordedBy: actor.user?.username ?? '',
        createdAt: actor.now,
        keepUntil: keepUntil(isSigned ? today : request.advisedOn),
      },
    })
    await recordChange(tx, actor, { entity: 'consultation', entityId: row.id, action: 'created' })
    return presentConsultation(row, timeZone)
  })
}
