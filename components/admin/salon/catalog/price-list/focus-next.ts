import type { KeyboardEvent } from 'react'

/** Makes Enter lead to the form's next field, as a phone has no Tab key. In the last one, Enter submits. */
export function focusNext(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter') return
  const inputs = [...(event.currentTarget.closest('form')?.querySelectorAll('input') ?? [])]
  const next = inputs[inputs.findIndex((input) => input === event.currentTarget) + 1]
  if (!next) return
  event.preventDefault()
  next.focus()
  next.select()
}
