'use client'

import { useLocale, useTranslations } from 'next-intl'
import { createContext, type ReactNode, use, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import type { Series } from '@/lib/bookings/repeats/schemas'
import { formatDate } from '@/lib/platform/i18n/format'

const SCOPES = ['one', 'all'] as const
type Scope = (typeof SCOPES)[number]

interface Question {
  intent: 'move' | 'cancel'
  following: Series
}

/** Resolves to null if the user goes back. */
type Ask = (question: Question) => Promise<Scope | null>
type OpenQuestion = Question & { answer(given: Scope | null): void }

const AskForScope = createContext<Ask | null>(null)

function ScopeDialog({ intent, following, answer }: OpenQuestion): ReactNode {
  const t = useTranslations('repeats.scope')
  const locale = useLocale()
  return (
    <Dialog size="sm" title={t(intent)} description={t('hint')} onClose={() => answer(null)}>
      <ul className="mb-4 flex flex-wrap gap-1.5 text-sm">
        {following.map(({ id, date }) => (
          <li key={id} className="rounded-control bg-sand px-2.5 py-1">
            {formatDate(date, locale, 'short')}
          </li>
        ))}
      </ul>
      <div className="flex flex-col gap-2">
        {SCOPES.map((scope) => (
          <Button
            key={scope}
            variant="secondary"
            // The second click of a double click on the button that raised the question must not answer it.
            onClick={({ detail: clicks }) => clicks < 2 && answer(scope)}
          >
            {t(scope)}
          </Button>
        ))}
      </div>
    </Dialog>
  )
}

/** Holds the question above all screens, since a sheet, a list and a drag in the diary all raise it. */
export function ScopeProvider({ children }: { children: ReactNode }): ReactNode {
  const [questions, setQuestions] = useState<OpenQuestion[]>([])
  const [ask] = useState<Ask>(
    () => (question: Question) =>
      new Promise<Scope | null>((resolve) => {
        function answer(given: Scope | null): void {
          setQuestions((open) => open.filter((each) => each.answer !== answer))
          resolve(given)
        }
        setQuestions((open) => [...open, { ...question, answer }])
      }),
  )
  const [first] = questions
  return (
    <AskForScope value={ask}>
      {children}
      {first && <ScopeDialog {...first} />}
    </AskForScope>
  )
}

/** Gives a function that asks whether a change is for one visit of a series or for all that follow too. */
export function useScopeQuestion(): Ask {
  const ask = use(AskForScope)
  if (!ask) throw new Error('useScopeQuestion must be used within a ScopeProvider.')
  return ask
}
