import { useTranslations } from 'next-intl'
import { useEffect, useEffectEvent } from 'react'
import { showToast } from '@/components/ui/toast'
import type { DraftChange, Visit } from './draft'
import { useDroppedNotice } from './use-ticks'
import { servicesOf, stillOffered, tidied, type WizardCatalog } from './visit-choices'

const NOTICE_TOAST_MS = 8000

/** Whenever the catalogue or the visit changes, removes what cannot be booked, and tells the guest. */
export function useOfferedVisit(
  visit: Visit | null,
  catalog: WizardCatalog,
  change: (change: DraftChange) => void,
): void {
  const t = useTranslations('wizard.withdrawn')
  const tellDropped = useDroppedNotice()

  function apply(correction: DraftChange, subject: 'treatment' | 'therapist'): void {
    change(correction)
    showToast({ title: t(subject), description: t('hint'), duration: NOTICE_TOAST_MS })
  }

  const review = useEffectEvent(() => {
    if (!visit) return
    const rest = stillOffered(visit, catalog)
    const correction = { type: 'visit', visit: rest } as const
    const chosen = servicesOf(visit, catalog)
    const kept = tidied(chosen)
    if (!kept.some(({ id }) => id === visit.serviceId)) apply({ type: 'withdrawn' }, 'treatment')
    else if (rest.therapistId !== visit.therapistId) apply(correction, 'therapist')
    else if (chosen.length <= visit.extraServiceIds.length) apply(correction, 'treatment')
    else if (kept.length < chosen.length) {
      change(correction)
      tellDropped(chosen, kept)
    }
  })
  useEffect(() => review(), [catalog, visit])
}
