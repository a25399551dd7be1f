import type { ReactNode } from 'react'

export function Brand({ name }: { name: string }): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-2.5">
      <img src="/icon.svg" alt="" className="size-8 shrink-0" />
      <bdi className="truncate font-display text-2xl font-medium text-wine">{name}</bdi>
    </span>
  )
}
