import type { Outcome } from './api-error'

const STORAGE_NAME = 'almas-open-key'

export function newIdempotencyKey(): string {
  // `crypto.randomUUID` would be simpler, but a page served over plain HTTP lacks it.
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}

function storedKey(): string | null {
  try {
    return sessionStorage.getItem(STORAGE_NAME)
  } catch {
    return null
  }
}

function storeKey(key: string | null): void {
  try {
    if (key) sessionStorage.setItem(STORAGE_NAME, key)
    else sessionStorage.removeItem(STORAGE_NAME)
  } catch {
    // Without storage, the key lasts as long as the page.
  }
}

/** The key of a write that ended, or was cut off by a reload, without a reply. */
let openKey = storedKey()
let lastEdit: string | undefined

interface WriteKey {
  key: string
  /** The key was open already, so an earlier press may have been saved. */
  isInherited: boolean
  end(outcome: Outcome): void
}

/**
 * Gives the key for a write. After a lost reply the tab keeps that key until a write is known to be saved, so
 * pressing the button again is a replay. Different requests may share that key, since the server tells them apart.
 *
 * `edit` is the content of a PUT or DELETE. A different one takes a new key, or a guest who moves to 14:00, to 15:00
 * and back to 14:00 without a reply would be given her first one and stay at 15:00.
 */
export function beginWrite(edit?: string): WriteKey {
  const inherited = edit === undefined || edit === lastEdit ? openKey : null
  const key = inherited ?? newIdempotencyKey()
  lastEdit = edit ?? lastEdit
  storeKey(key)
  return {
    key,
    isInherited: inherited !== null,
    end(outcome) {
      const isKnown = outcome === 'done' || (outcome === 'failed' && !inherited)
      openKey = isKnown ? null : key
      storeKey(openKey)
    },
  }
}
