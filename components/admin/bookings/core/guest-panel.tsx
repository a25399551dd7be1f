import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ContactButtons } from '@/components/admin/kit/contact-buttons'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { FactList } from '@/components/admin/kit/fact-list'
import { Panel } from '@/components/admin/kit/panel'
import { PanelLink } from '@/components/admin/reports/dashboard/panel-link'
import { Ltr } from '@/components/ui/ltr'
import { DESK_SOURCES } from '@/lib/bookings/core/constants'
import type { Booking } from '@/lib/bookings/core/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'
import { toWallClock } from '@/lib/platform/time/wall-clock'

export function GuestPanel({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { clientId, name, email, phone } = booking
  const source = DESK_SOURCES.find((known) => known === booking.source) ?? 'online'
  const booked = toWallClock(Date.parse(booking.createdAt), useSalonFacts().timeZone)
  const facts: [string, ReactNode][] = [
    [t('common.name'), <bdi key="name">{name}</bdi>],
    [t('common.phone'), phone && <Ltr>{formatPhone(phone)}</Ltr>],
    [t('common.email'), email && <Ltr>{email}</Ltr>],
    [t('common.language'), !booking.isErased && t(`admin.languages.${booking.locale}`)],
    [t('bookings.bookedOn'), `${formatDate(booked.date, locale, 'medium')} · ${booked.time}`],
    [t('desk.source'), t(`desk.sources.${source}`)],
  ]
  const herPage = clientId && (
    <PanelLink href={`/admin/clients/${clientId}`}>{t('desk.client.page')}</PanelLink>
  )
  return (
    <Panel title={t('bookings.guest')} action={herPage}>
      <FactList facts={facts} />
      <div className="mt-3">
        <ContactButtons phone={phone} email={email} />
      </div>
    </Panel>
  )
}
