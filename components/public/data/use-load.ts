import { useEffect, useEffectEvent, useState } from 'react'

interface Load<Data> {
  /** What was last loaded for this key. It stays during a reload, and after one that fails. */
  data?: Data
  /** Why the last load failed. It stays until a load succeeds. */
  error?: unknown
  isLoading: boolean
  reload(): void
  /** Shows the reply to a write, and ignores any load that began before it. */
  replace(data: Data): void
}

interface State<Data> extends Pick<Load<Data>, 'data' | 'error'> {
  id: string
  /** Identifies the load that is awaited, so that a slow reply never overwrites a later one. */
  awaited?: symbol
}

/**
 * Loads data for a public page, and starts from nothing whenever `key` changes. With a null key, only
 * `reload` loads. Retries and caches belong to `load`. React Query would strain the home page's script budget.
 */
export function useLoad<Data>(key: unknown[] | null, load: () => Promise<Data>): Load<Data> {
  const id = JSON.stringify(key)
  const start = (): State<Data> => ({ id, awaited: key ? Symbol() : undefined })
  const [state, setState] = useState(start)
  if (state.id !== id) setState(start())

  const { data, error, awaited } = state
  const loadNow = useEffectEvent(load)
  useEffect(() => {
    if (!awaited) return
    const finish = (outcome: Partial<State<Data>>): void =>
      setState((now) => (now.awaited === awaited ? { id: now.id, data: now.data, ...outcome } : now))
    loadNow().then(
      (data) => finish({ data }),
      (error: unknown) => finish({ error }),
    )
  }, [awaited])

  return {
    data,
    error,
    isLoading: !!awaited,
    reload() {
      const next = Symbol()
      setState((now) => ({ ...now, awaited: next }))
    },
    replace: (data) => setState((now) => (now.id === id ? { id, data } : now)),
  }
}
