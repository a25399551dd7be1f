'use client'

import { clsx } from 'clsx'
import { UserRound } from 'lucide-react'
import { Avatar as Radix } from 'radix-ui'
import type { ReactNode } from 'react'
import { uploadId } from '@/lib/salon/images/paths'

const SIZES = { md: 'size-10 text-xl', lg: 'size-24 text-5xl' }
const PIXELS = { md: 160, lg: 480 }

interface AvatarProps {
  name: string
  imageUrl?: string | null
  size?: keyof typeof SIZES
}

/** A person's picture, or her initial while there is none. Screen readers skip it. */
export function Avatar({ name, imageUrl, size = 'md' }: AvatarProps): ReactNode {
  const src = uploadId(imageUrl) ? `${imageUrl}?w=${PIXELS[size]}` : imageUrl
  return (
    <Radix.Root
      aria-hidden
      className={clsx(
        'inline-grid shrink-0 place-items-center overflow-hidden rounded-full bg-blush text-wine',
        SIZES[size],
      )}
    >
      {/* The image is rendered even without a source, or Radix would not bring the initial back. */}
      <Radix.Image src={src ?? undefined} alt="" className="aspect-square size-full object-cover" />
      <Radix.Fallback className="font-display leading-none font-medium">
        {[...name][0]?.toUpperCase() ?? <UserRound strokeWidth={1} className="size-[1em]" />}
      </Radix.Fallback>
    </Radix.Root>
  )
}
