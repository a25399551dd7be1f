import type { ReactNode } from 'react'

/** An underlined link for a secondary action. */
export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a
      href={href}
      className="inline-flex min-h-11 items-center text-sm font-semibold underline decoration-wine/40 underline-offset-8 transition-colors hover:text-wine hover:decoration-wine sm:text-base"
    >
      {children}
    </a>
  )
}
