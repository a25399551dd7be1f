import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import type { Booking } from '@/lib/booking/admin-schemas'
import { DESK_SOURCES } from '@/lib/booking/constants'
import { formatDate } from '@/lib/i18n/format'
import { formatPhone } from '@/lib/text/phone'
import { toWallClock } from '@/lib/time/wall-clock'
import { PanelLink } from '../dashboard/panel-link'
import { useSalonFacts } from '../data/salon-facts'
import { ContactButtons } from '../kit/contact-buttons'
import { FactList } from '../kit/fact-list'
import { Panel } from '../kit/panel'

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
