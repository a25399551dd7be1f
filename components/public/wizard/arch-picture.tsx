import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Picture } from '@/components/shared/picture'

/** The picture that stands for these services. A line has none. */
export function pictureOf(services: { imageUrl: string; isLine?: boolean }[]): string | undefined {
  return services.find(({ isLine, imageUrl }) => !isLine && imageUrl)?.imageUrl
}

interface ArchPictureProps {
  /** Without one, nothing is shown. */
  src?: string | null
  /** The greatest width at which the picture is shown, in pixels. */
  width?: number
  /** The classes must set the picture's size. */
  className: string
}

export function ArchPicture({ src, width = 64, className }: ArchPictureProps): ReactNode {
  if (!src) return null
  return (
    <Picture
      src={src}
      alt=""
      width={width}
      height={width}
      sizes={`${width}px`}
      className={clsx('shrink-0 arch bg-sand object-cover', className)}
    />
  )
}
