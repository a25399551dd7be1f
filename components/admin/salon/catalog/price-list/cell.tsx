import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import type { z } from 'zod'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import { translatePhrase } from '@/lib/platform/i18n/phrase'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { NotSaved } from './not-saved'
import type { SaveCell } from './use-cell-save'

type CellEdit = Parameters<SaveCell>[0]

interface CellProps extends Pick<CellEdit, 'textOf'> {
  service: ServiceRecord
  label: string
  /** Gives the schema that turns the typed text into an edit. It is made only when needed, as cells are many. */
  schema(): z.ZodType<CellEdit['edit']>
  /** Left out for a user who may only read. */
  save?: SaveCell
  inputMode?: 'decimal' | 'numeric'
  className?: string
  children: ReactNode
}

interface Draft {
  text: string
  seen: ServiceRecord
  state: 'typing' | 'saving' | 'invalid' | 'refused'
  reason?: string
}

/** Selects only the figure of a price, so that typing over `from 45` leaves a "from" price. */
function selectValue(input: HTMLInputElement): void {
  const figure = input.inputMode ? /\d[\d.,]*/.exec(input.value) : null
  if (figure) input.setSelectionRange(figure.index, figure.index + figure[0].length)
  else input.select()
}

/** A value of the list. An unseen field lies over it, which shows on focus and saves on Enter or on leaving. */
export function Cell({
  service,
  label,
  textOf,
  schema,
  save,
  inputMode,
  className,
  children,
}: CellProps): ReactNode {
  const t = useTranslations()
  const [draft, setDraft] = useState<Draft>()
  useLeaveWarning(draft !== undefined)

  async function commit({ text, seen }: Draft): Promise<void> {
    if (!save || text === textOf(seen)) return setDraft(undefined)
    const { data: edit, error } = schema().safeParse(text, { error: issuePhrase })
    if (!edit)
      return setDraft({
        text,
        seen,
        state: 'invalid',
        reason: translatePhrase(t, error?.issues[0]?.message ?? ''),
      })
    setDraft({ text, seen, state: 'saving' })
    const result = await save({ seen, edit, textOf }).catch(() => undefined)
    setDraft(
      result?.isSaved
        ? undefined
        : { text, seen, state: 'refused', reason: result && t('priceEditor.row.clash') },
    )
  }

  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
    if (key === 'Escape') setDraft(undefined)
    if (key !== 'Enter') return
    // A phone's keyboard should close, while a real one keeps its place in the list.
    if (matchMedia('(pointer: coarse)').matches) currentTarget.blur()
    else if (draft?.state === 'typing') void commit(draft)
  }

  return (
    <>
      <div
        className={clsx(
          'relative flex min-h-11 min-w-0 flex-col justify-center rounded-control px-2 py-1',
          save && 'hover:bg-blush',
          className,
        )}
      >
        {draft?.state === 'saving' ? <bdi className="text-muted">{draft.text}</bdi> : children}
        {save && (
          <input
            aria-label={label}
            aria-invalid={draft?.state === 'invalid'}
            inputMode={inputMode}
            enterKeyHint="done"
            autoComplete="off"
            readOnly={draft?.state === 'saving'}
            value={draft?.text ?? textOf(service)}
            onChange={({ target }) =>
              setDraft({
                text: target.value,
                seen: draft?.state === 'typing' ? draft.seen : service,
                state: 'typing',
              })
            }
            onFocus={({ target }) => selectValue(target)}
            // The first tap only focuses, or the browser would put its caret in place of the selection.
            onMouseDown={(event) => {
              if (document.activeElement === event.currentTarget) return
              event.preventDefault()
              event.currentTarget.focus()
            }}
            onKeyDown={onKeyDown}
            onBlur={() => draft?.state === 'typing' && commit(draft)}
            className={clsx(
              'absolute inset-0 size-full rounded-control bg-paper px-2 text-base font-normal text-ink opacity-0 -outline-offset-2 focus:opacity-100',
              inputMode && 'text-end',
            )}
          />
        )}
      </div>
      {(draft?.state === 'invalid' || draft?.state === 'refused') && (
        <NotSaved
          text={draft.text}
          reason={draft.reason}
          onSave={
            draft.state === 'refused'
              ? () => commit({ ...draft, seen: draft.reason ? service : draft.seen })
              : undefined
          }
          onDiscard={() => setDraft(undefined)}
        />
      )}
    </>
  )
}
