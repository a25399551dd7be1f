import { ShieldAlert } from 'lucide-react'
import type { ReactNode } from 'react'

/** Marks a missing consultation on a narrow diary card. The card's label says what the mark means. */
export function MissingMark({ className }: { className: string }): ReactNode {
  return <ShieldAlert aria-hidden className={`size-3.5 shrink-0 fill-danger text-white ${className}`} />
}
