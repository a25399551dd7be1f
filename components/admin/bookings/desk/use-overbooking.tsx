import { TriangleAlert } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { hasErrorCode } from '@/lib/platform/http/api-error'

const overbookable = z.object({ reasons: z.array(z.string()), overbook: z.string() })

interface Question {
  reasons: string[]
  answer(goAhead: boolean): void
}

interface Overbooking {
  /** Sends a change. On a conflict it asks whether to overbook, and sends again or resolves to null. */
  attempt<Result>(send: (overbook?: string) => Promise<Result>): Promise<Result | null>
  dialog: ReactNode
}

function OverbookDialog({ reasons, answer }: Question): ReactNode {
  const t = useTranslations('desk.overbook')
  // The button that declines takes the focus and sits where Save was, so a second tap does not overbook.
  const footer = (
    <div className="flex grow flex-row-reverse gap-2">
      <Button onClick={() => answer(false)} className="max-sm:grow">
        {t('decline')}
      </Button>
      <Button variant="secondary" size="sm" onClick={({ detail: clicks }) => clicks < 2 && answer(true)}>
        {t('confirm')}
      </Button>
    </div>
  )
  return (
    <Dialog
      size="sm"
      title={t('title')}
      description={t('hint')}
      onClose={() => answer(false)}
      footer={footer}
    >
      <ul className="flex flex-col gap-2 rounded-control bg-warning-tint px-4 py-3 text-sm text-warning">
        {reasons.map((reason) => (
          <li key={reason} className="flex gap-2">
            <TriangleAlert aria-hidden className="h-lh w-4 shrink-0" />
            {reason}
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

export function useOverbooking(): Overbooking {
  const [question, setQuestion] = useState<Question | null>(null)
  // The question needs this hook to be mounted, and a toast's Undo can be pressed after it has gone.
  const canAsk = useRef(false)
  useEffect(() => {
    canAsk.current = true
    return () => void (canAsk.current = false)
  }, [])

  async function attempt<Result>(
    send: (overbook?: string) => Promise<Result>,
    overbook?: string,
  ): Promise<Result | null> {
    try {
      return await send(overbook)
    } catch (error) {
      const refusal = hasErrorCode(error, 'time_not_free') && overbookable.safeParse(error.body).data
      if (!refusal || !canAsk.current) throw error
      const goAhead = await new Promise<boolean>((answer) =>
        setQuestion({ reasons: refusal.reasons, answer }),
      )
      setQuestion(null)
      return goAhead ? attempt(send, refusal.overbook) : null
    }
  }

  return { attempt, dialog: question && <OverbookDialog {...question} /> }
}
