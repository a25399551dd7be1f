import { clsx } from 'clsx'
import { BetweenHorizontalStart } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { catchSecondTap } from '@/components/ui/second-tap'
import type { RoomProposal } from '@/lib/bookings/room/schemas'
import { shiftIn } from './use-proposal'

interface RoomButtonProps {
  proposal: RoomProposal | null | undefined
  onClick(): void
  className?: string
}

/** Offers to make room, and says what that takes. Without a proposal it shows nothing. */
export function RoomButton({ proposal, onClick, className }: RoomButtonProps): ReactNode {
  const t = useTranslations('room')
  if (!proposal) return null
  return (
    <button
      type="button"
      onClick={() => {
        catchSecondTap()
        onClick()
      }}
      className={clsx(
        'flex min-h-11 w-full items-center gap-2 rounded-control bg-blush px-3 py-1 text-start text-sm text-wine transition-colors hover:bg-wine hover:text-ivory',
        className,
      )}
    >
      <BetweenHorizontalStart aria-hidden className="size-4 shrink-0 rtl:-scale-x-100" />
      <span className="shrink-0 font-semibold">{t('title')}</span>{' '}
      <span className="ms-auto text-end text-xs">
        {t(shiftIn(proposal) ? 'offer.shift' : 'offer.handOver')}
      </span>
    </button>
  )
}
