import type { ReactNode } from 'react'

/** For phone numbers, e-mail addresses and time ranges, which read left to right in Arabic too. */
export function Ltr({ children, className }: { children: ReactNode; className?: string }): ReactNode {
  return (
    <bdi dir="ltr" className={className}>
      {children}
    </bdi>
  )
}
