const LAST_LIST = 'almas-last-list'

function withStorage<T>(access: (storage: Storage) => T): T | undefined {
  try {
    return access(sessionStorage)
  } catch {
    // Storage can be switched off; a list then opens unfiltered.
    return undefined
  }
}

export function rememberList(address: string): void {
  withStorage((storage) => storage.setItem(LAST_LIST, address))
}

/** The list at `path` with the filters that it was left with in this tab. */
export function listAddress(path: string): string {
  const address = withStorage((storage) => storage.getItem(LAST_LIST))
  return address?.startsWith(`${path}?`) ? address : path
}

/** Forgets the remembered filters on sign-out, because a search can hold a client's name. */
export function forgetList(): void {
  withStorage((storage) => storage.removeItem(LAST_LIST))
}
