import { useQueryClient } from '@tanstack/react-query'
import { type SigningFacts, signingFacts, type SigningView } from '@/lib/clients/handover/schemas'

const KEY = 'unsigned facts'

interface UnsignedFacts {
  keep(task: SigningView): void
  of(clientId: number): SigningFacts | undefined
  forget(clientId: number): void
}

/** Holds what staff had typed for a client who did not sign. It is in the query cache, which signing out empties. */
export function useUnsignedFacts(): UnsignedFacts {
  const cache = useQueryClient()
  return {
    keep(task) {
      cache.setQueryDefaults([KEY], { gcTime: Infinity })
      cache.setQueryData([KEY, task.clientId], signingFacts.parse(task))
    },
    of: (clientId) => cache.getQueryData([KEY, clientId]),
    forget: (clientId) => cache.removeQueries({ queryKey: [KEY, clientId] }),
  }
}
