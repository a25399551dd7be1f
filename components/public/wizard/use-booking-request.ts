import { useLocale, useTranslations } from 'next-intl'
import { type Failure, useSend } from '@/components/public/data/use-send'
import { showToast } from '@/components/ui/toast'
import type { BodyOf } from '@/lib/platform/http/calls'
import { request } from '@/lib/platform/http/client'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { Service } from '@/lib/salon/catalog/schemas'
import { attemptFor, type Details, type Draft, type DraftChange } from './draft'
import type { BookedVisit } from './tab-storage'

const BOOKING_RETRY = { retries: 2, retryDelay: 1500 }
const RESULT_TOAST_MS = 5000

interface BookingRequestOptions {
  draft: Draft
  treatments: Service[]
  therapistName: string | undefined
  change(change: DraftChange): void
  onBooked(visit: BookedVisit): void
  onTaken(start: WallClock): void
  /** Called when the first treatment has left the catalogue since it was chosen. */
  onWithdrawn(): void
  /** Called after a refusal that a change to the catalogue or the team could explain. */
  onCatalogOutdated(): void
}

export interface BookingSender {
  isSending: boolean
  /** Whether the last request was refused because the salon has too many unanswered ones. */
  isPaused: boolean
  send(guest: Details): Promise<Failure | undefined>
}

/** Sends the wizard's draft as a booking request, and tells the guest the outcome. */
export function useBookingRequest(options: BookingRequestOptions): BookingSender {
  const { draft, treatments, therapistName, change, onBooked, onTaken, onWithdrawn, onCatalogOutdated } =
    options
  const t = useTranslations('wizard')
  const locale = useLocale()

  const booking = useSend({
    request: ({ body, key }: { body: BodyOf<'POST /booking'>; key: string }) =>
      request('POST /booking', { ...BOOKING_RETRY, body, headers: { [IDEMPOTENCY_HEADER]: key } }),
    onSuccess(reply, { body: { date, time } }) {
      const outcome = reply.status === 'confirmed' ? 'confirmed' : 'received'
      showToast({
        title: t(`${outcome}.title`),
        description: t(`${outcome}.text`),
        duration: RESULT_TOAST_MS,
      })
      onBooked({ ...reply, treatments, therapistName, date, time })
    },
    onFailure({ code, fields, serverMessage }, { body: { date, time } }) {
      if (code === 'requests_paused') return
      const description = serverMessage ?? t('failedText')
      showToast({ title: t('failed'), description, variant: 'destructive', duration: RESULT_TOAST_MS })
      const isTaken = code === 'time_not_free'
      if (isTaken) onTaken({ date, time })
      if (fields.service) onWithdrawn()
      if (isTaken || fields.service || fields.extraServiceIds || fields.therapistId) onCatalogOutdated()
    },
  })
  const isSending = booking.status === 'sending'

  async function send(guest: Details): Promise<Failure | undefined> {
    const { visit, date, time } = draft
    const [service] = treatments
    if (!service || !visit || !date || !time || isSending) return
    const { id, slug, name, price, duration } = service
    const { extraServiceIds, therapistId } = visit
    const treatment = {
      service: id,
      serviceSlug: slug,
      serviceName: inLanguage(name, locale),
      price,
      duration,
    }
    const attempt = attemptFor(draft, guest)
    change({ type: 'attempt', attempt })
    const body = { ...guest, ...treatment, extraServiceIds, therapistId, date, time, locale }
    return booking.send({ body, key: attempt.key })
  }

  return { isSending, isPaused: booking.failure?.code === 'requests_paused', send }
}
