import Link from 'next/link'
import type { ReactNode } from 'react'

export function ClientLink({ id, name }: { id: number; name: string }): ReactNode {
  return (
    <Link
      href={`/admin/clients/${id}`}
      prefetch={false}
      className="flex min-h-11 items-center font-semibold wrap-anywhere hover:text-wine hover:underline max-md:-my-1.5"
    >
      <bdi>{name}</bdi>
    </Link>
  )
}
