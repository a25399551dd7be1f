'use client'

import type { ReactNode } from 'react'
import { useHydrated } from '@/components/ui/use-hydrated'

const DEFERRED = '[contain-intrinsic-block-size:auto_360rem] [content-visibility:auto]'

/**
 * Defers the layout and pictures of its content until after the first paint. Wrap all sections in one block:
 * with several blocks of estimated height, a link to a section would land in the wrong place.
 */
export function BelowFold({ children }: { children: ReactNode }): ReactNode {
  return <div className={useHydrated() ? undefined : DEFERRED}>{children}</div>
}
