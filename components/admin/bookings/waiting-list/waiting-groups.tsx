import type { UseQueryResult } from '@tanstack/react-query'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { type BookingSeed, NewBookingDialog } from '@/components/admin/bookings/desk/new-booking-dialog'
import { WaitingRoomDialog } from '@/components/admin/bookings/room/waiting-room'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { QueryState } from '@/components/admin/kit/query-state'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { EmptyState } from '@/components/ui/states'
import { adminRequest } from '@/lib/api/admin-client'
import { RELEVANCE, relevanceOf } from '@/lib/bookings/waiting-list/relevance'
import type { WaitingRecord } from '@/lib/bookings/waiting-list/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { CorrectEntryDialog } from './correct-entry-dialog'
import { WaitingCard } from './waiting-card'

interface WaitingGroupsProps {
  query: UseQueryResult<WaitingRecord[]>
  /** The day in view. */
  date: string
}

export function WaitingGroups({ query, date }: WaitingGroupsProps): ReactNode {
  const t = useTranslations('waitingDesk')
  const day = formatDate(date, useLocale(), 'short')
  // The dialogs' state is held here, because a card is mounted anew when it moves to another group.
  const [seed, setSeed] = useState<BookingSeed | null>(null)
  const [fitting, setFitting] = useState<WaitingRecord | null>(null)
  const [correcting, setCorrecting] = useState<WaitingRecord | null>(null)
  const [leaving, setLeaving] = useState<WaitingRecord | null>(null)
  const removal = useAdminMutation({
    send: ({ id }: WaitingRecord) => adminRequest('DELETE /admin/waiting-list/{id}', { params: { id } }),
    success: t('removed'),
    failure: t('removeFailed'),
    onSuccess: () => setLeaving(null),
  })

  function groups(entries: WaitingRecord[]): ReactNode {
    return RELEVANCE.map((group) => {
      const members = entries.filter((entry) => relevanceOf(entry, date) === group)
      if (members.length === 0) return null
      return (
        <section key={group} className="mb-5 last:mb-0">
          <h3 className="mb-2 px-1 text-xs font-semibold text-muted">
            {t(`groups.${group}`, { date: day })}
          </h3>
          <ul className="flex flex-col gap-2">
            {members.map((entry) => (
              <WaitingCard
                key={entry.id}
                entry={entry}
                date={date}
                onBook={setSeed}
                onMakeRoom={() => setFitting(entry)}
                onCorrect={() => setCorrecting(entry)}
                onRemove={() => setLeaving(entry)}
              />
            ))}
          </ul>
        </section>
      )
    })
  }

  return (
    <>
      <QueryState
        query={query}
        failure={t('loadFailed')}
        empty={<EmptyState title={t('empty')} hint={t('emptyHint')} />}
      >
        {groups}
      </QueryState>
      {seed && <NewBookingDialog initial={seed} onClose={() => setSeed(null)} />}
      {fitting && <WaitingRoomDialog entry={fitting} date={date} onClose={() => setFitting(null)} />}
      {correcting && <CorrectEntryDialog entry={correcting} onClose={() => setCorrecting(null)} />}
      {leaving && (
        <ConfirmDialog
          onClose={() => setLeaving(null)}
          title={t('removeTitle')}
          description={t('removeWarning', { name: isolate(leaving.name) })}
          confirmLabel={t('remove')}
          busy={removal.isPending}
          onConfirm={() => removal.mutate(leaving)}
        />
      )}
    </>
  )
}
