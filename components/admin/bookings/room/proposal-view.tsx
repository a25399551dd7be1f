import { Mail, MessageCircle, Phone } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button-class'
import { Ltr } from '@/components/ui/ltr'
import type { RoomProposal, ShownChange } from '@/lib/bookings/room/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'
import { mailLink } from '@/lib/salon/settings/contact-links'
import { ChangeCard, therapistsText } from './change-card'
import { shiftIn } from './use-proposal'

const ASK = buttonClass({ variant: 'secondary', size: 'sm', className: 'grow' })
const ICON_LINK = buttonClass({ variant: 'secondary', size: 'icon' })

function AskGuest({ change: { name, phone, email, whatsappUrl } }: { change: ShownChange }): ReactNode {
  const t = useTranslations()
  if (!phone || !whatsappUrl) {
    return (
      <a href={mailLink(email ?? '')} className={ASK}>
        <Mail aria-hidden />
        {t('admin.mail')}
      </a>
    )
  }
  return (
    <div className="flex gap-2">
      <a href={whatsappUrl} target="_blank" rel="noreferrer" className={ASK}>
        <MessageCircle aria-hidden />
        {t('room.ask')}
      </a>
      <a
        href={`tel:${phone}`}
        aria-label={t('waitingDesk.call', { name: isolate(name) })}
        title={formatPhone(phone)}
        className={ICON_LINK}
      >
        <Phone aria-hidden />
      </a>
    </div>
  )
}

/** The time that a guest would get, and what would change for it. */
export function ProposalView({ proposal, name }: { proposal: RoomProposal; name: string }): ReactNode {
  const t = useTranslations('room')
  const locale = useLocale()
  const shift = shiftIn(proposal)
  return (
    <div className="flex flex-col gap-3 text-sm">
      <div className="flex items-center justify-between gap-2 rounded-panel bg-blush p-3 text-wine">
        <div className="min-w-0">
          <p className="text-base font-semibold wrap-anywhere">
            <bdi>{name}</bdi>
          </p>
          <p>
            {formatDate(proposal.date, locale, 'short')} ·{' '}
            <Ltr>
              {proposal.time}–{proposal.endTime}
            </Ltr>{' '}
            · {therapistsText(proposal)}
          </p>
        </div>
        {proposal.whatsappUrl && (
          <a
            href={proposal.whatsappUrl}
            target="_blank"
            rel="noreferrer"
            aria-label={t('offerTime', { name: isolate(name) })}
            title={t('offerTime', { name: isolate(name) })}
            className={ICON_LINK}
          >
            <MessageCircle aria-hidden />
          </a>
        )}
      </div>
      <p role="status" className="text-muted">
        {shift ? t('lead.shift', { name: isolate(shift.name) }) : t('lead.handOver')}
      </p>
      <ul className="flex flex-col gap-2">
        {proposal.changes.map((change) => (
          <ChangeCard key={change.bookingId} change={change}>
            {change === shift && <AskGuest change={change} />}
          </ChangeCard>
        ))}
      </ul>
    </div>
  )
}
