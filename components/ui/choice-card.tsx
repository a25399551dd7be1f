import type { ComponentProps, ReactNode } from 'react'

/** A radio button whose whole card is the target. */
export function ChoiceCard({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex min-w-0 cursor-pointer gap-3 rounded-control border border-edge bg-paper p-3 text-sm hover:border-wine has-checked:border-wine has-checked:bg-blush">
      <input type="radio" className="mt-0.5 size-4.5 shrink-0 accent-wine" {...input} />
      <span className="min-w-0">{children}</span>
    </label>
  )
}
