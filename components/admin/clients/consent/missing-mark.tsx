import { ShieldAlert } from 'lucide-react'
import type { ReactNode } from 'react'

/** For a diary card that is too narrow for its other marks. The card's label says what it means. */
export function MissingMark({ className }: { className: string }): ReactNode {
  return <ShieldAlert aria-hidden className={`size-3.5 shrink-0 fill-danger text-white ${className}`} />
}
