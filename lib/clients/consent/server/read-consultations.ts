import { assertClientExists } from '@/lib/clients/records/server/assert-client-exists'
import { read } from '@/lib/platform/db/read'
import type { Reader, Rows } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { Consultation, ConsultationBrief } from '../schemas'
import { presentBrief, presentConsultation, WITHOUT_FORM } from './present-consultation'
import { readConsents } from './read-consents'

/** Reads one consultation. An erased client's record is restricted, and so is not found here. */
export async function readConsultationRow(db: Reader, id: number): Promise<Rows.Consultation> {
  return found(await db.consultation.findFirst({ where: { id, clientId: { not: null } } }))
}

export async function getConsultation(id: number): Promise<Consultation> {
  const row = await readConsultationRow(read, id)
  const { timeZone } = (await loadSalon()).settings
  const [hers] = (await readConsents([found(row.clientId)], timeZone)).values()
  return presentConsultation(row, timeZone, hers)
}

/** Lists a client's consultations, the newest first. */
export async function listConsultations(clientId: number): Promise<ConsultationBrief[]> {
  await assertClientExists(clientId)
  const { timeZone } = (await loadSalon()).settings
  const rows = await read.consultation.findMany({
    where: { clientId },
    omit: WITHOUT_FORM,
    orderBy: [{ advisedOn: 'desc' }, { id: 'desc' }],
  })
  const [hers = []] = (await readConsents([clientId], timeZone)).values()
  return rows.map((row) => presentBrief(row, timeZone, hers))
}
