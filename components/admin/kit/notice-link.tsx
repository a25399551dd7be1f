import { ChevronRight, TriangleAlert } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'

/** A warning that links to the screen where it can be dealt with. */
export function NoticeLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      className="mb-3 flex min-h-12 items-center gap-3 rounded-panel bg-warning-tint px-4 py-2.5 text-sm font-semibold text-warning hover:underline md:mb-4 [&_svg]:size-4.5 [&_svg]:shrink-0"
    >
      <TriangleAlert aria-hidden />
      <span className="grow">{children}</span>
      <ChevronRight aria-hidden className="rtl:-scale-x-100" />
    </Link>
  )
}
