import { useSyncExternalStore } from 'react'

const neverChanges = (): (() => void) => () => {}

/** False in the server's HTML, true once the page's script has taken over. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
}
