import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Picture } from '@/components/shared/picture'
import { DEFAULT_PICTURE } from '@/lib/salon/images/paths'

interface ArchPictureProps {
  src?: string | null
  /** The greatest width at which the picture is shown, in pixels. */
  width?: number
  /** The classes must set the picture's size. */
  className: string
}

export function ArchPicture({ src, width = 64, className }: ArchPictureProps): ReactNode {
  return (
    <Picture
      src={src || DEFAULT_PICTURE}
      alt=""
      width={width}
      height={width}
      sizes={`${width}px`}
      className={clsx('shrink-0 arch bg-sand object-cover', className)}
    />
  )
}
