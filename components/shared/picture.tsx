import type { ReactNode } from 'react'
import { srcSetOf } from '@/lib/salon/images/paths'

interface PictureProps {
  src: string
  /** Empty for a picture that only decorates. */
  alt: string
  /** With `height`, the shape that is kept free while the picture loads. */
  width: number
  height: number
  /** How wide it is shown, as in the `sizes` attribute. */
  sizes: string
  /** For the one picture that is in view when the page opens. */
  priority?: boolean
  className?: string
  onError?(): void
}

export function Picture({ alt, priority, ...props }: PictureProps): ReactNode {
  const srcSet = srcSetOf(props.src)
  if (priority) return <img alt={alt} fetchPriority="high" srcSet={srcSet} {...props} />
  return <img alt={alt} loading="lazy" decoding="async" srcSet={srcSet} {...props} />
}
