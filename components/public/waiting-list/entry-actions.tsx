import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { TimeChip } from '@/components/shared/time-chip'
import { Button } from '@/components/ui/button'
import type { WaitingView } from '@/lib/bookings/waiting-list/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import type { WaitingLink } from './use-waiting-link'

export function OfferActions({ view, link }: { view: WaitingView; link: WaitingLink }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { offer, otherTimes } = view
  return (
    <>
      {offer?.isFree && (
        <>
          <Button
            size="lg"
            busy={link.busy === 'book'}
            onClick={() => link.act('book', offer)}
            className="mt-3 w-full"
          >
            {t('waitingPage.book')}
          </Button>
          <p className="mt-3 text-center text-xs text-muted">{t('wizard.payment')}</p>
        </>
      )}
      {otherTimes.length > 0 && (
        <fieldset className="mt-6">
          <legend className="mb-2 text-xs text-muted">{t('waitingPage.otherTimes')}</legend>
          <div className="grid grid-cols-2 gap-2">
            {otherTimes.map((start) => (
              <TimeChip key={start.date + start.time} onClick={() => link.look(start)} className="px-2 py-1">
                <span className="block text-xs">{formatDate(start.date, locale, 'short')}</span>{' '}
                <span className="font-semibold">{start.time}</span>
              </TimeChip>
            ))}
          </div>
        </fieldset>
      )}
    </>
  )
}

export function LeaveAction({ link }: { link: WaitingLink }): ReactNode {
  const t = useTranslations('waitingPage')
  const [isAsking, setAsking] = useState(false)
  return (
    <div className="mt-4 flex flex-wrap items-center justify-center gap-2">
      <p aria-live="polite" className="basis-full text-center text-sm">
        {isAsking && t('leaveQuestion')}
      </p>
      {/* The same button opens and closes the question, so that it keeps the focus. */}
      <Button variant="ghost" size="sm" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        {t(isAsking ? 'leaveNo' : 'leave')}
      </Button>
      {isAsking && (
        <Button variant="secondary" size="sm" busy={link.busy === 'leave'} onClick={() => link.act('leave')}>
          {t('leaveYes')}
        </Button>
      )}
    </div>
  )
}
