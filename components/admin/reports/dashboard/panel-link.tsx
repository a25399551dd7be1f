import { ChevronRight } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'

/** Leads from a panel's title to the full list. */
export function PanelLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      className="-my-2 flex min-h-11 items-center gap-1 text-sm font-semibold text-wine hover:underline"
    >
      {children}
      <ChevronRight aria-hidden className="size-4 rtl:-scale-x-100" />
    </Link>
  )
}
