import type { ReactNode } from 'react'
import { srcSetOf } from '@/lib/salon/images/paths'

interface PictureProps {
  src: string
  /** The alternative text, which is empty for a picture that only decorates. */
  alt: string
  /** Width and height give the shape that is kept free while the picture loads. */
  width: number
  height: number
  /** How wide it is shown, as in the `sizes` attribute. */
  sizes: string
  /** Loads the picture first. Set it on the one picture that is in view when the page opens. */
  priority?: boolean
  className?: string
  onError?(): void
}

export function Picture({ alt, priority, ...props }: PictureProps): ReactNode {
  const srcSet = srcSetOf(props.src)
  if (priority) return <img alt={alt} fetchPriority="high" srcSet={srcSet} {...props} />
  return <img alt={alt} loading="lazy" decoding="async" srcSet={srcSet} {...props} />
}
