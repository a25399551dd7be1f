'use client'

import { clsx } from 'clsx'
import { Avatar as Radix } from 'radix-ui'
import type { ReactNode } from 'react'

const SIZES = { md: 'size-10 text-xl', lg: 'size-24 text-5xl' }

interface AvatarProps {
  name: string
  imageUrl?: string | null
  size?: keyof typeof SIZES
}

/** Decoration beside a name: the picture, or the initial while there is none. */
export function Avatar({ name, imageUrl, size = 'md' }: AvatarProps): ReactNode {
  return (
    <Radix.Root
      aria-hidden
      className={clsx(
        'inline-grid shrink-0 place-items-center overflow-hidden rounded-full bg-blush text-wine',
        SIZES[size],
      )}
    >
      {imageUrl && <Radix.Image src={imageUrl} alt="" className="aspect-square size-full object-cover" />}
      <Radix.Fallback className="font-display leading-none font-medium">
        {[...name][0]?.toUpperCase()}
      </Radix.Fallback>
    </Radix.Root>
  )
}
