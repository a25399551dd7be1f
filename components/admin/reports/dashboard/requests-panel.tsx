import { Check } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type MouseEvent, type ReactNode, useRef } from 'react'
import { BookingLine } from '@/components/admin/bookings/core/booking-line'
import { useBookingChange } from '@/components/admin/bookings/desk/use-booking-change'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import type { BookingBrief } from '@/lib/bookings/core/schemas'
import { formatNumber, isolate } from '@/lib/platform/i18n/format'
import type { DashboardSummary } from '@/lib/reports/dashboard/schemas'
import { PanelLink } from './panel-link'

function ConfirmButton({ booking, onConfirm }: { booking: BookingBrief; onConfirm(): void }): ReactNode {
  const t = useTranslations('bookings')
  const { change, isPending } = useBookingChange()

  function confirm({ detail: clicks }: MouseEvent): void {
    // Ignore a double click's second click, which would land on the request that has moved up.
    if (clicks > 1) return
    onConfirm()
    void change(booking, { status: 'confirmed' })
  }

  return (
    <Button
      variant="secondary"
      size="sm"
      busy={isPending}
      aria-label={t('confirmFor', { name: isolate(booking.name) })}
      onClick={confirm}
      className="max-sm:w-11 max-sm:px-0"
    >
      {!isPending && <Check aria-hidden />}
      <span className="max-sm:hidden">{t('confirm')}</span>
    </Button>
  )
}

export function RequestsPanel({ summary: { requests, pending } }: { summary: DashboardSummary }): ReactNode {
  const t = useTranslations('dashboard.requests')
  const locale = useLocale()
  // The list takes the focus when a confirmed request leaves it.
  const list = useRef<HTMLDivElement>(null)
  const showAll = pending > requests.length && (
    <PanelLink href="/admin/bookings?status=pending">
      {t('all', { count: formatNumber(pending, locale) })}
    </PanelLink>
  )
  return (
    <Panel title={t('title')} action={showAll}>
      <div ref={list} tabIndex={-1} className="outline-none">
        {requests.length === 0 ? (
          <p className="text-sm text-muted">{t(pending > 0 ? 'onlyPast' : 'none')}</p>
        ) : (
          <ul className="-mb-2 divide-y">
            {requests.map((booking) => (
              <BookingLine key={booking.id} booking={booking}>
                <ConfirmButton
                  booking={booking}
                  onConfirm={() => list.current?.focus({ preventScroll: true })}
                />
              </BookingLine>
            ))}
          </ul>
        )}
      </div>
    </Panel>
  )
}
