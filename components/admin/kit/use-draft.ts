import { useEffect, useEffectEvent, useState } from 'react'

const PAUSE_MS = 300

/** Holds the text being typed and passes it on after a pause. A `value` changed from elsewhere replaces it. */
export function useDraft(
  value: string,
  onChange: (value: string) => void,
): [string, (draft: string) => void] {
  const [draft, setDraft] = useState(value)
  const [seen, setSeen] = useState(value)
  const [sent, setSent] = useState<string | null>(null)
  if (value !== seen) {
    setSeen(value)
    setSent(null)
    // Ignore the value that this hook has sent itself, or it would overwrite the letters typed since.
    if (value !== sent) setDraft(value)
  }

  const send = useEffectEvent(() => {
    setSent(draft)
    onChange(draft)
  })
  useEffect(() => {
    if (draft === value) return
    const timer = setTimeout(() => send(), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [draft, value])

  return [draft, setDraft]
}
