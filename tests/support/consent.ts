// Consultations in the salon of `useSalon()`.
import { LASER_60 } from './guests'

export const STROKES = [
  [
    [100, 300],
    [300, 120],
    [520, 310],
  ],
]

/** A paper form of today for the 60-minute laser, unless changed. */
export function paperForm(changes) {
  return {
    serviceIds: [LASER_60],
    advisedBy: 'Sample Adviser',
    advisedOn: '2027-03-01',
    device: 'Sample Diode 808',
    method: 'paper',
    locale: 'de',
    ...changes,
  }
}

export async function signedForm(caller, changes = {}) {
  const { text } = (await caller.get('/api/admin/consent-form')).body
  const signed = { method: 'signed', text: text[changes.locale ?? 'de'], signature: { strokes: STROKES } }
  return paperForm({ ...signed, ...changes })
}

export function postConsultation(caller, clientId, form = paperForm()) {
  return caller.post(`/api/admin/clients/${clientId}/consultations`, form)
}

/** As `postConsultation`, for one that must succeed. Resolves to the record. */
export async function addConsultation(caller, clientId, form) {
  const { status, body } = await postConsultation(caller, clientId, form)
  if (status !== 201) throw new Error(`The consultation was refused: ${JSON.stringify(body)}`)
  return body
}

/** Locks the caller's device for a client to sign on. Resolves to the lock's id. */
export async function handOver(caller, clientId, changes) {
  const { status, body } = await caller.post(
    `/api/admin/clients/${clientId}/consultations/handover`,
    paperForm(changes),
  )
  if (status !== 200) throw new Error(`The handover was refused: ${JSON.stringify(body)}`)
  return body.lockId
}
