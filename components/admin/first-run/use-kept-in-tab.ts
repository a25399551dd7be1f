import { useEffect, useEffectEvent, useMemo } from 'react'
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form'
import { z } from 'zod'
import { mergeEdits } from '@/components/admin/kit/merge-edits'
import { tabItem } from '@/components/shared/tab-item'
import { isSame } from '@/lib/platform/audit/is-same'
import type { FirstRunStep } from '@/lib/reports/first-run/steps'

const fields = z.record(z.string(), z.unknown())
const keptEdits = z.object({ base: fields, typed: fields })

/**
 * Keeps what is typed in a step across a reload, a skip and Back. A field that anyone has saved since then shows
 * the saved value. Call the returned function once the form is saved.
 */
export function useKeptInTab<Values extends FieldValues, Output>(
  step: FirstRunStep,
  form: UseFormReturn<Values, unknown, Output>,
  stored: Values,
): () => void {
  const item = useMemo(() => tabItem(`firstRun.${step}`, keptEdits.parse), [step])

  const restore = useEffectEvent(() => {
    const kept = item.read()
    if (!kept) return
    const values = mergeEdits({ base: kept.base, mine: stored, theirs: kept.typed }) as Values
    for (const name of Object.keys(stored) as Path<Values>[]) {
      if (!isSame(values[name], stored[name])) form.setValue(name, values[name], { shouldDirty: true })
    }
  })
  const keep = useEffectEvent((typed: Values) => item.write({ base: stored, typed }))
  useEffect(() => {
    restore()
    return form.subscribe({ formState: { values: true }, callback: ({ values }) => keep(values) })
  }, [form])

  return () => item.write(null)
}
