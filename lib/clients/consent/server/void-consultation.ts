import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { Consultation, VoidReason } from '../schemas'
import { presentConsultation } from './present-consultation'
import { readConsultationRow } from './read-consultations'

/** Marks a record as void for good. What was recorded and signed stays as it is. */
export function voidConsultation(id: number, reason: VoidReason, actor: Actor): Promise<Consultation> {
  return write(async (tx) => {
    const { voidedAt } = await readConsultationRow(tx, id)
    if (voidedAt) throw new AppError('conflict', { message: phrase('consent.void.already') })
    const newest = await tx.consultation.aggregate({ _max: { id: true } })
    const withdrawnUpToId = reason === 'withdrawn' ? newest._max.id : null
    const row = await tx.consultation.update({
      where: { id },
      data: { voidedAt: actor.now, voidReason: reason, voidedBy: actor.user?.username, withdrawnUpToId },
    })
    await recordChange(tx, actor, {
      entity: 'consultation',
      entityId: id,
      action: 'updated',
      undisclosed: ['validity'],
    })
    return presentConsultation(row, (await loadSalon(tx)).settings.timeZone)
  })
}
