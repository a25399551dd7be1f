import { Flag } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { createContext, type ReactNode, use } from 'react'
import type { Booking } from '@/lib/bookings/core/schemas'
import { isolate } from '@/lib/platform/i18n/format'

interface Selection {
  ids: number[]
  toggle(id: number): void
}

/** The selected requests, or null in a list that offers no selection. */
export const SelectionContext = createContext<Selection | null>(null)

export function RequestFlags({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations('requests.flags')
  return booking.flags?.map((flag) => (
    <p
      key={flag}
      className="flex items-center gap-1 pb-0.5 text-xs font-medium text-warning md:whitespace-nowrap"
    >
      <Flag aria-hidden className="size-3 shrink-0" />
      {t(flag)}
    </p>
  ))
}

/** Puts a checkbox before a request's name, and its flags below. */
export function RequestMarks({ booking, children }: { booking: Booking; children: ReactNode }): ReactNode {
  const t = useTranslations('requests')
  const selection = use(SelectionContext)
  return (
    <div className="flex items-center">
      {selection && (
        <label className="-my-1 -ms-3 grid size-11 shrink-0 cursor-pointer place-items-center">
          <input
            type="checkbox"
            aria-label={t('select', { name: isolate(booking.name) })}
            checked={selection.ids.includes(booking.id)}
            onChange={() => selection.toggle(booking.id)}
            className="size-5 accent-wine"
          />
        </label>
      )}
      <div className="min-w-0 grow">
        {children}
        <RequestFlags booking={booking} />
      </div>
    </div>
  )
}
