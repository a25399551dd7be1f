import { useTranslations } from 'next-intl'
import dynamic from 'next/dynamic'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { ACCENT } from '@/components/public/shell/section-heading'
import { LoadingState } from '@/components/ui/states'
import type { OwnVisit } from '@/lib/bookings/guest/schemas'
import { isOpen } from '@/lib/scheduling/booking-status'
import type { VisitSalon } from './props'
import { VisitActions } from './visit-actions'
import { VisitCard } from './visit-card'

const MovePanel = dynamic(async () => (await import('./move-panel')).MovePanel, { loading: LoadingState })
const CancelDialog = dynamic(async () => (await import('./cancel-dialog')).CancelDialog, {
  loading: () => null,
})

interface VisitViewProps {
  token: string
  visit: OwnVisit
  salon: VisitSalon
  onChanged(visit: OwnVisit): void
  onOutdated(): void
}

export function VisitView({ token, visit, salon, onChanged, onOutdated }: VisitViewProps): ReactNode {
  const t = useTranslations('visit')
  const wizard = useTranslations('wizard')
  const [wanted, setTask] = useState<'move' | 'cancel' | null>(null)
  const [isMoved, setMoved] = useState(false)
  // Close the task if the visit can no longer be changed: the cut-off may pass, or the salon may cancel.
  const task = visit.changeUntil && wanted
  const { status } = visit
  const isMoving = task === 'move'
  const heading = useRef<HTMLHeadingElement>(null)
  const shown = useRef({ isMoving, status })

  useEffect(() => {
    if (shown.current.isMoving === isMoving && shown.current.status === status) return
    shown.current = { isMoving, status }
    scrollTo({ top: 0, behavior: 'instant' })
    heading.current?.focus({ preventScroll: true })
  }, [isMoving, status])

  const onClose = (): void => setTask(null)
  function onDone(changed: OwnVisit): void {
    onChanged(changed)
    setMoved(isMoving)
    onClose()
  }
  const taskProps = { token, visit, onDone, onOutdated, onClose }

  const state = isMoved && isOpen(visit) ? (`${visit.status}Anew` as const) : status
  return (
    <div
      className={
        isMoving
          ? 'mx-auto max-w-4xl [&_button]:scroll-mb-36'
          : 'grid gap-x-20 gap-y-7 lg:grid-cols-2 lg:grid-rows-[auto_1fr]'
      }
    >
      <header className="min-w-0">
        <p className="eyebrow text-wine">{wizard('reference', { id: visit.bookingId })}</p>
        <h1
          ref={heading}
          tabIndex={-1}
          className="mt-3 heading text-title outline-none lg:mt-5 [&_em]:text-wine"
        >
          {t.rich(isMoving ? 'move.title' : `states.${state}.title`, ACCENT)}
        </h1>
        {!isMoving && (
          <p className="mt-3 max-w-xl text-muted sm:text-lg lg:mt-5">{t(`states.${state}.text`)}</p>
        )}
      </header>
      {isMoving ? (
        <MovePanel {...taskProps} salon={salon} />
      ) : (
        <>
          <VisitCard visit={visit} salon={salon} />
          <VisitActions visit={visit} contact={salon.contact} onTask={setTask} />
        </>
      )}
      {task === 'cancel' && <CancelDialog {...taskProps} />}
    </div>
  )
}
