'use client'

import type { ReactNode } from 'react'
import { useHydrated } from '@/components/ui/use-hydrated'

const DEFERRED = '[contain-intrinsic-block-size:auto_360rem] [content-visibility:auto]'

/**
 * Keeps its content's layout and pictures out of the way of the first paint. It is one block, since anchors
 * would miss their place behind several of estimated height.
 */
export function BelowFold({ children }: { children: ReactNode }): ReactNode {
  return <div className={useHydrated() ? undefined : DEFERRED}>{children}</div>
}
