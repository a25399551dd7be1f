import type { ReactNode } from 'react'
import { Mark } from '@/components/shared/mark'
import type { Tier } from '@/lib/bookings/core/tiers'

const FINISHES: Record<Tier, string> = {
  gold: 'metal-gold md:-rotate-2 md:rtl:rotate-2',
  silver: 'metal-silver md:rotate-2 md:rtl:-rotate-2',
}
const ENGRAVED_RADII = [20, 24, 29, 35, 42, 50, 59]

interface MetalCardProps {
  tier: Tier
  salonName: string
  tierName: string
  discount: string
}

/** A decorative membership card in a bank card's proportions. Its caption says the same in words. */
export function MetalCard({ tier, salonName, tierName, discount }: MetalCardProps): ReactNode {
  return (
    <div aria-hidden className="@container">
      <div
        className={`relative flex aspect-[856/540] flex-col justify-between overflow-hidden rounded-[4cqw] p-[7cqw] metal transition-transform duration-700 hover:rotate-0! ${FINISHES[tier]}`}
      >
        <svg
          viewBox="0 0 100 63"
          fill="none"
          stroke="currentColor"
          strokeWidth=".16"
          className="absolute inset-0 size-full opacity-30 drop-shadow-[0_1px_0_white] rtl:-scale-x-100"
        >
          {ENGRAVED_RADII.map((radius) => (
            <path key={radius} d={`M${76 - radius} 64V42a${radius} ${radius} 0 0 1 ${2 * radius} 0v22`} />
          ))}
        </svg>
        <div className="relative flex min-w-0 items-center gap-[2.6cqw]">
          <Mark className="h-[9cqw] shrink-0" />
          <bdi className="truncate font-display text-[7.5cqw] leading-tight">{salonName}</bdi>
        </div>
        <p className="relative text-[3.2cqw] font-semibold tracking-[0.3em] uppercase rtl:text-[4.4cqw]">
          {tierName}
        </p>
        <p className="absolute end-[4cqw] bottom-[9cqw] w-[40cqw] text-center font-display text-[14cqw] leading-none [word-spacing:-0.12em]">
          <bdi>{discount}</bdi>
        </p>
      </div>
    </div>
  )
}
