import { useEffect } from 'react'

const closers = new Set<() => void>()

/** Closes each dialog that waits for a write. It is for a write that was saved, but gave its screen no reply. */
export function closeBusyDialogs(): void {
  for (const close of [...closers]) close()
}

/** Lets `closeBusyDialogs` close this dialog while it is busy. */
export function useBusyDialog(busy: boolean | undefined, onClose: () => void): void {
  useEffect(() => {
    if (!busy) return
    closers.add(onClose)
    return () => void closers.delete(onClose)
  }, [busy, onClose])
}
