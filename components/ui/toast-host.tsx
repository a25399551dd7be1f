'use client'

import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useSyncExternalStore } from 'react'
import { forgetToast, latestToast, subscribeToToasts, type Toast } from './toast'

// If the toast library cannot be fetched, as when offline, the page carries on without toasts.
const loadToaster = (): Promise<{ default: ComponentType<{ toast: Toast }> }> =>
  import('./toaster').then(
    (module) => ({ default: module.Toaster }),
    () => ({ default: (): ReactNode => null }),
  )
const Toaster = lazy(loadToaster)

/** With `isEager`, the library is fetched at once, so that a save which fails offline can still say so. */
export function ToastHost({ isEager }: { isEager?: boolean }): ReactNode {
  const toast = useSyncExternalStore(subscribeToToasts, latestToast, () => null)
  // A change of language mounts a new host, which must not show the last toast again.
  useEffect(() => forgetToast, [])
  useEffect(() => void (isEager && loadToaster()), [isEager])
  return <Suspense>{toast && <Toaster toast={toast} />}</Suspense>
}
