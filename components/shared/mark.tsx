import type { ReactNode } from 'react'

/** The logo: a diamond in an arch. */
export function Mark({ className }: { className?: string }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 46 53"
      fill="none"
      stroke="currentColor"
      strokeLinejoin="round"
      className={className}
    >
      <path d="M1 52V23a22 22 0 0 1 44 0v29z" strokeWidth="1.5" />
      <path d="M16 20h14l7 8-14 15L9 28zM9 28h28M16 20l2 8 5-8 5 8 2-8M18 28l5 15 5-15" strokeWidth="1.1" />
    </svg>
  )
}
