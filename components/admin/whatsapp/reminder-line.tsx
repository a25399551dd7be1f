import { Check, MessageCircle, Undo2 } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { formatDate } from '@/lib/i18n/format'
import { toWallClock } from '@/lib/time/wall-clock'
import type { Reminder } from '@/lib/whatsapp/schemas'
import { BookingLine } from '../bookings/booking-line'
import { useSalonFacts } from '../data/salon-facts'
import { useTick } from './use-tick'

export function ReminderLine({ visit, oneDay }: { visit: Reminder; oneDay: boolean }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { timeZone, today } = useSalonFacts()
  const tick = useTick(visit)
  const { name, remind, openedAt } = visit
  const opened = openedAt && toWallClock(Date.parse(openedAt), timeZone)
  const openedWhen =
    opened && (opened.date === today() ? opened.time : formatDate(opened.date, locale, 'dayMonth'))
  const label = openedWhen ? t('whatsapp.opened', { when: openedWhen }) : t('whatsapp.remind')
  const Icon = opened ? Check : MessageCircle
  const note = (
    <span className="block text-xs text-muted">
      {t(`admin.languages.${visit.locale}`)}
      {visit.status === 'pending' && <span className="text-warning"> · {t('whatsapp.unconfirmed')}</span>}
    </span>
  )
  return (
    <BookingLine booking={visit} oneDay={oneDay} note={note}>
      <div className="flex items-center">
        {opened && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={`${t('whatsapp.untick')}: ${name}`}
            title={t('whatsapp.untick')}
            onClick={() => tick(false)}
          >
            <Undo2 aria-hidden className="text-muted rtl:-scale-x-100" />
          </Button>
        )}
        {remind ? (
          <a
            href={remind}
            target="_blank"
            rel="noreferrer"
            aria-label={`${label}: ${name}`}
            onClick={() => tick(true)}
            className={buttonClass({
              size: 'sm',
              variant: opened ? 'ghost' : 'secondary',
              className: opened ? 'bg-success-tint text-success!' : undefined,
            })}
          >
            <Icon aria-hidden />
            {label}
          </a>
        ) : (
          <span className="text-muted">{t('whatsapp.noNumber')}</span>
        )}
      </div>
    </BookingLine>
  )
}
