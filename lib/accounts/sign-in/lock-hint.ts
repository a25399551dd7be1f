// The server enforces a lock. These hints only make each tab drop at once what it has already loaded.
import { HOME_PATH } from './paths'

const LOCK = 'almas-lock'
const RETURN_ADDRESS = 'almas-return-address'

/** The lock that this tab last heard of. */
let known: string | null = null
const listeners = new Set<(isLocked: boolean) => void>()

function unlessOff<T>(access: () => T): T | null {
  try {
    return access()
  } catch {
    // Storage can be switched off. A tab then learns of the lock with its next call.
    return null
  }
}

function storedLock(): string | null {
  return unlessOff(() => localStorage.getItem(LOCK))
}

/** Tells the browser's other tabs which lock holds, or that none does. */
export function announceLock(lockId: string | null): void {
  unlessOff(() => (lockId ? localStorage.setItem(LOCK, lockId) : localStorage.removeItem(LOCK)))
  known = storedLock()
}

/** Tells this tab that the server has locked its sign-in. */
export function reportLock(): void {
  for (const listener of listeners) listener(true)
}

/** Calls back when the lock changes, also if that happened while this page was asleep or in the browser's history. */
export function watchLock(listener: (isLocked: boolean) => void): () => void {
  known = storedLock()
  function check(): void {
    if (storedLock() === known) return
    known = storedLock()
    listener(known !== null)
  }
  const watching = new AbortController()
  for (const type of ['storage', 'pageshow', 'visibilitychange'])
    addEventListener(type, check, { signal: watching.signal })
  listeners.add(listener)
  return () => {
    watching.abort()
    listeners.delete(listener)
  }
}

/** Remembers this tab's screen for after the lock, without its search, which may be a client's name. */
export function rememberReturnAddress(): void {
  const { pathname, searchParams } = new URL(location.href)
  searchParams.delete('q')
  const query = searchParams.toString()
  unlessOff(() => sessionStorage.setItem(RETURN_ADDRESS, query ? `${pathname}?${query}` : pathname))
}

export function returnAddress(): string {
  return unlessOff(() => sessionStorage.getItem(RETURN_ADDRESS)) ?? HOME_PATH
}
