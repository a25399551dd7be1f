import type { ReactNode } from 'react'

/** The dots that lead the eye from a name to its price. */
export function DotLeader({ className = '' }: { className?: string }): ReactNode {
  return <span className={`min-w-3 flex-1 border-b border-dotted border-edge ${className}`} />
}
