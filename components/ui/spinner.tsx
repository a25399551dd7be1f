import type { ReactNode } from 'react'

export function Spinner({ className = 'size-4' }: { className?: string }): ReactNode {
  return (
    <span
      aria-hidden
      className={`inline-block shrink-0 animate-spin rounded-full border-2 border-current border-e-transparent ${className}`}
    />
  )
}
