import { useLocale, useTranslations } from 'next-intl'
import { useState } from 'react'
import { showToast } from '@/components/ui/toast'
import { ApiError, hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import { inLanguage } from '@/lib/platform/i18n/locales'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import type { Service } from '@/lib/salon/catalog/schemas'
import { sendBooking } from './client'
import { attemptFor, type Details, type Draft, type DraftChange } from './draft'
import type { BookedVisit } from './tab-storage'

const RESULT_TOAST_MS = 5000

interface SendingOptions {
  draft: Draft
  treatments: Service[]
  therapistName: string | undefined
  change(change: DraftChange): void
  onBooked(visit: BookedVisit): void
  onTaken(start: WallClock): void
  /** The treatment left the catalogue after it was chosen. */
  onWithdrawn(): void
  /** The refusal may come from a change of the catalogue or the team. */
  onCatalogOutdated(): void
}

export interface Sending {
  isSending: boolean
  /** The last request was refused because the salon has too many unanswered ones. */
  isPaused: boolean
  /** Gives the server's objections by field. */
  send(guest: Details): Promise<Record<string, string>>
}

export function useSending({
  draft,
  treatments,
  therapistName,
  change,
  onBooked,
  onTaken,
  onWithdrawn,
  onCatalogOutdated,
}: SendingOptions): Sending {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const [isSending, setSending] = useState(false)
  const [isPaused, setPaused] = useState(false)

  async function send(guest: Details): Promise<Record<string, string>> {
    const { visit, date, time } = draft
    const [service] = treatments
    if (!service || !visit || !date || !time || isSending) return {}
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
    setSending(true)
    setPaused(false)
    try {
      const body = { ...guest, ...treatment, extraServiceIds, therapistId, date, time, locale }
      const reply = await sendBooking(body, attempt.key)
      const outcome = reply.status === 'confirmed' ? 'confirmed' : 'received'
      showToast({
        title: t(`${outcome}.title`),
        description: t(`${outcome}.text`),
        duration: RESULT_TOAST_MS,
      })
      onBooked({ ...reply, treatments, therapistName, date, time })
      return {}
    } catch (error) {
      if (hasErrorCode(error, 'requests_paused')) {
        setPaused(true)
        return {}
      }
      const description = serverMessage(error) ?? t('failedText')
      showToast({ title: t('failed'), description, variant: 'destructive', duration: RESULT_TOAST_MS })
      const fields = error instanceof ApiError ? error.fields : {}
      const isTaken = hasErrorCode(error, 'time_not_free')
      if (isTaken) onTaken({ date, time })
      if (fields.service) onWithdrawn()
      if (isTaken || fields.service || fields.extraServiceIds || fields.therapistId) onCatalogOutdated()
      return fields
    } finally {
      setSending(false)
    }
  }

  return { isSending, isPaused, send }
}
