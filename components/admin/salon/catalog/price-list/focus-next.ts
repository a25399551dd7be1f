import type { KeyboardEvent } from 'react'

/**
 * Makes Enter lead to the form's next field, as a phone has no Tab key. In the last one, Enter submits.
 * It listens on a field, or on the whole form.
 */
export function focusNext(event: KeyboardEvent<HTMLElement>): void {
  const { key, target } = event
  if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return
  const inputs = [...(target.form?.querySelectorAll<HTMLInputElement>('input:not([aria-hidden])') ?? [])]
  const next = inputs[inputs.indexOf(target) + 1]
  if (!next) return
  event.preventDefault()
  next.focus()
  next.select()
}
