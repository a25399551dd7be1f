import { clsx } from 'clsx'
import type { ReactNode } from 'react'

const DEFAULT_PICTURE = '/art/default.svg'

/** Decoration beside a name. `className` gives its size. */
export function ArchPicture({ src, className }: { src?: string | null; className: string }): ReactNode {
  return (
    <img
      src={src || DEFAULT_PICTURE}
      alt=""
      loading="lazy"
      className={clsx('shrink-0 arch bg-sand object-cover', className)}
    />
  )
}
