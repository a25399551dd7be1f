import { type ReactNode, useEffect, useRef, useState } from 'react'
import { adminRequest } from '@/lib/api/admin-client'
import type { WaitingRecord } from '@/lib/bookings/waiting-list/schemas'
import { RoomButton } from './room-button'
import { RoomDialog } from './room-dialog'
import { useProposal } from './use-proposal'

interface WaitingProps {
  entry: WaitingRecord
  /** The day in view, which is tried first. */
  date: string
}

/** Offers to make room for a waiting guest. It asks only while it is in view, since the list can be long. */
export function WaitingRoomButton({ entry, date, onClick }: WaitingProps & { onClick(): void }): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const [isInView, setInView] = useState(false)
  const { data } = useProposal({ entryId: entry.id, date }, { enabled: isInView })

  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(seen.at(-1)?.isIntersecting ?? false))
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [])

  return (
    <div ref={frame}>
      <RoomButton proposal={data?.proposal} onClick={onClick} className="mt-2.5" />
    </div>
  )
}

export function WaitingRoomDialog({ entry, date, onClose }: WaitingProps & { onClose(): void }): ReactNode {
  const { name, phone, email, locale, therapistId } = entry
  const [service, ...extraServiceIds] = entry.serviceIds
  const request = { name, phone, email, locale, service, extraServiceIds, therapistId, entryId: entry.id }
  return (
    <RoomDialog
      need={{ entryId: entry.id, date }}
      name={name}
      send={(accepted) => adminRequest('POST /admin/room', { body: { ...request, ...accepted } })}
      onDone={onClose}
      onClose={onClose}
    />
  )
}
