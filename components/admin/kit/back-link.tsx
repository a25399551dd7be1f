'use client'

import { ArrowLeft } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { listAddress } from './data/last-list'

/** Links back to a list, with the filters that it was left with. */
export function BackLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={listAddress(to)}
      className="-mt-3 mb-1 inline-flex min-h-11 items-center gap-2 text-sm font-semibold text-muted hover:text-wine"
    >
      <ArrowLeft aria-hidden className="size-4 rtl:-scale-x-100" />
      {children}
    </Link>
  )
}
