import type { ReactNode } from 'react'

/** Keeps a phone number, e-mail address or time range left to right, also in Arabic. */
export function Ltr({ children, className }: { children: ReactNode; className?: string }): ReactNode {
  return (
    <bdi dir="ltr" className={className}>
      {children}
    </bdi>
  )
}
