'use client'

import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { AffectedNotice } from '@/components/admin/bookings/affected/affected-notice'
import { useAffected } from '@/components/admin/bookings/affected/use-affected'
import { BookingSheet } from '@/components/admin/bookings/desk/booking-sheet'
import { NewBookingDialog } from '@/components/admin/bookings/desk/new-booking-dialog'
import { useWaitingList } from '@/components/admin/bookings/waiting-list/use-waiting-list'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useSalonTime } from '@/components/admin/kit/data/use-salon-time'
import { QueryState } from '@/components/admin/kit/query-state'
import { Notice } from '@/components/ui/notice'
import { toTime } from '@/lib/platform/time/dates'
import { DaySheet } from './day-sheet'
import { DiaryBody } from './diary-body'
import { DiaryContext } from './diary-context'
import { DiaryFooter } from './diary-footer'
import { DiaryHeader } from './diary-header'
import { DiaryTabs } from './diary-tabs'
import type { Lane } from './lanes'
import { useDiaryAddress } from './use-diary-address'
import { useStall } from './use-stall'

const REFRESH_MS = 4000

type NewBooking = ComponentProps<typeof NewBookingDialog>['initial']

export function DiaryScreen(): ReactNode {
  const t = useTranslations()
  const time = useSalonTime()
  const address = useDiaryAddress(time.today)
  const { date, week, view, go } = address
  const [bookingId, setBookingId] = useState<number | null>(null)
  const [newBooking, setNewBooking] = useState<NewBooking | null>(null)
  const diary = useAdminQuery('GET /admin/diary', {
    query: view === 'week' ? { from: week[0] ?? date, to: week[6] } : { from: date },
    fresh: true,
    refreshMs: REFRESH_MS,
    keepPrevious: true,
  })

  const waiting = useWaitingList(date)
  const isStalled = useStall(diary.isFetching) && !diary.error

  const days = diary.data?.days ?? []
  // While another date loads, the last one stays in view.
  const day = days.find((each) => each.date === date) ?? days[0]
  const shownDays = view === 'week' || !day ? days : [day]
  const team = [...new Map(shownDays.flatMap((each) => each.therapists).map((one) => [one.id, one])).values()]
  const therapistId = team.find(({ id }) => id === address.therapistId)?.id
  const affected = new Set(useAffected().data?.map(({ id }) => id))
  const actions = {
    ...time,
    isAffected: (id: number) => affected.has(id),
    openBooking: setBookingId,
    bookAt: (lane: Lane, minute: number) =>
      setNewBooking({ date: lane.day.date, time: toTime(minute), therapistId: lane.therapist.id }),
    goToDate: (shown: string) => go({ date: shown }),
    showDay: (shown: string) => go({ date: shown, view: '' }),
  }

  return (
    <DiaryContext value={actions}>
      {/* A grid fills the window and scrolls inside, which keeps the names and the hours in view. */}
      <div
        className={clsx(
          'relative flex flex-col print:hidden',
          waiting.isBeside && 'pe-84 *:first:-me-84',
          view !== 'agenda' && 'md:-my-4 md:h-[calc(100dvh-2rem)] md:min-h-128',
        )}
      >
        <DiaryHeader address={address} onNewBooking={() => setNewBooking({ date, therapistId })}>
          {waiting.button}
        </DiaryHeader>
        {waiting.panel}
        <AffectedNotice />
        <DiaryTabs address={address} team={team} therapistId={therapistId} />
        <div className="flex min-h-0 grow flex-col *:flex *:min-h-0 *:grow *:flex-col">
          <QueryState query={diary} failure={t(diary.data ? 'diary.refreshFailed' : 'diary.loadFailed')}>
            {() => (
              <>
                {isStalled && (
                  <Notice tone="danger" className="mb-4">
                    {t('admin.outdated', { failure: t('diary.refreshFailed') })}
                  </Notice>
                )}
                <DiaryBody view={view} days={shownDays} therapistId={therapistId} />
                <DiaryFooter days={shownDays} therapistId={therapistId} hasLegend={view !== 'agenda'} />
              </>
            )}
          </QueryState>
        </div>
      </div>
      {day && <DaySheet day={day} therapistId={therapistId} />}
      {bookingId !== null && <BookingSheet bookingId={bookingId} onClose={() => setBookingId(null)} />}
      {newBooking && <NewBookingDialog initial={newBooking} onClose={() => setNewBooking(null)} />}
    </DiaryContext>
  )
}
