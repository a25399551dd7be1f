import { clsx } from 'clsx'
import { ArrowRight } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Ltr } from '@/components/ui/ltr'
import type { Place, ShownChange } from '@/lib/bookings/room/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { FlexibleMark } from './flexible'

export function therapistsText({ therapistNames }: Place): string {
  return therapistNames.map(isolate).join(' + ')
}

/** One side of a change. Given the place that the visit had, it stresses what differs. */
function Side({ label, place, was = place }: { label: string; place: Place; was?: Place }): ReactNode {
  const stress = (differs: boolean): string => (differs ? 'font-semibold text-wine' : '')
  return (
    <div className="min-w-0">
      <p className="text-xs text-muted">{label}</p>
      <p className={clsx('tabular-nums', stress(place.time !== was.time))}>
        <Ltr>
          {place.time}–{place.endTime}
        </Ltr>
      </p>
      <p className={clsx('wrap-anywhere', stress(therapistsText(place) !== therapistsText(was)))}>
        {therapistsText(place)}
      </p>
    </div>
  )
}

/** A booking that a proposal touches, before and after. */
export function ChangeCard({ change, children }: { change: ShownChange; children?: ReactNode }): ReactNode {
  const t = useTranslations()
  const { name, serviceNames, shiftMinutes, isFlexible, before, after } = change
  const minutes = t('common.minutes', { count: Math.abs(shiftMinutes) })
  return (
    <li className="flex flex-col gap-2.5 rounded-panel border bg-paper p-3 text-sm">
      <div className="flex items-start justify-between gap-2">
        <div className="min-w-0">
          <p className="text-base font-semibold wrap-anywhere">
            <bdi>{name}</bdi>
          </p>
          <p className="text-xs text-muted">{serviceNames.join(' + ')}</p>
        </div>
        {shiftMinutes === 0 ? (
          <Badge>{t('room.handedOver')}</Badge>
        ) : (
          <Badge tone="warning">{t(shiftMinutes < 0 ? 'room.earlier' : 'room.later', { minutes })}</Badge>
        )}
      </div>
      <div className="grid grid-cols-[1fr_auto_1fr] gap-x-4 border-t pt-2.5">
        <Side label={t('room.before')} place={before} />
        <ArrowRight aria-hidden className="size-4 self-center text-muted rtl:-scale-x-100" />
        <Side label={t('room.after')} place={after} was={before} />
      </div>
      {shiftMinutes !== 0 && isFlexible && (
        <div>
          <FlexibleMark />
        </div>
      )}
      {children}
    </li>
  )
}
