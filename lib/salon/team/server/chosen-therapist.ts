import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import type { Salon } from '@/lib/salon/settings/server/load-salon'

/** Checks a request's `therapistId`. Without one, any therapist will do. */
export function chosenTherapist(salon: Salon, therapistId: number | null | undefined): number | undefined {
  if (!therapistId) return undefined
  const isKnown = salon.therapists.some(({ id, isActive }) => id === therapistId && isActive)
  if (!isKnown) throw fieldError('therapistId', phrase('validation.therapist'))
  return therapistId
}
