'use client'

import { lazy, type ReactNode, Suspense, useEffect, useSyncExternalStore } from 'react'
import { forgetToast, latestToast, subscribeToToasts } from './toast'

// If the toast library cannot be fetched, as when offline, the page carries on without toasts.
const Toaster = lazy(() =>
  import('./toaster').then(
    (module) => ({ default: module.Toaster }),
    () => ({ default: (): ReactNode => null }),
  ),
)

export function ToastHost(): ReactNode {
  const toast = useSyncExternalStore(subscribeToToasts, latestToast, () => null)
  // A change of language mounts a new host, which must not show the last toast again.
  useEffect(() => forgetToast, [])
  return <Suspense>{toast && <Toaster toast={toast} />}</Suspense>
}
