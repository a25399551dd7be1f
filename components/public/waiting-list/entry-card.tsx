import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { WaitingView } from '@/lib/bookings/waiting-list/schemas'
import { daysText } from '@/lib/bookings/waiting-list/wish-text'
import { formatDate, formatPrice } from '@/lib/platform/i18n/format'

interface EntryCardProps {
  view: WaitingView
  currency: string
  children: ReactNode
}

/** Shows a waiting entry with its offered or booked time, or else with the days that the guest waits for. */
export function EntryCard({ view, currency, children }: EntryCardProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const start = view.booking ?? view.offer
  const isGone = view.offer?.isFree === false
  const parts = view.dayParts.map((part) => t(`wizard.dayParts.${part}`)).join(' · ')
  const price = `${formatPrice(view.price, currency, locale)} · ${t('common.minutes', { count: view.duration })}`
  const facts = [
    [t('wizard.treatment'), view.serviceNames.join(' + ')],
    [t('wizard.therapist'), view.therapistName],
    ...(start && !isGone
      ? [[t('wizard.priceWithVat'), view.booking ? null : price]]
      : [
          [t('waiting.days'), daysText(view.dates, locale)],
          [t('waiting.dayParts'), parts],
        ]),
  ]
  return (
    <div className="bg-blush p-6 sm:p-10">
      {start && (
        <p
          className={clsx(
            'mb-5 heading text-3xl sm:text-4xl',
            isGone && 'text-muted line-through decoration-1',
          )}
        >
          {formatDate(start.date, locale, 'long')}{' '}
          <span className={clsx('block', !isGone && 'text-wine')}>
            {t('waiting.atTime', { time: start.time })}
          </span>
        </p>
      )}
      <dl>
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="border-t border-rose/60 py-3">
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="mt-1 heading text-2xl">{value}</dd>
            </div>
          ))}
      </dl>
      {children}
    </div>
  )
}
