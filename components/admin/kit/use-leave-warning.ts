import { useEffect } from 'react'

/** Makes the browser ask before the tab is closed or reloaded. */
export function useLeaveWarning(hasUnsaved: boolean): void {
  useEffect(() => {
    if (!hasUnsaved) return
    const askFirst = (event: Event): void => event.preventDefault()
    addEventListener('beforeunload', askFirst)
    return () => removeEventListener('beforeunload', askFirst)
  }, [hasUnsaved])
}
