import type { ReactNode } from 'react'

interface CheckRowProps {
  /** `mixed` is for a box that stands for several things, of which only some are ticked. */
  checked: boolean | 'mixed'
  onChange(checked: boolean): void
  children: ReactNode
}

export function tickOf(count: number, total: number): boolean | 'mixed' {
  return count > 0 && (count === total || 'mixed')
}

export function CheckRow({ checked, onChange, children }: CheckRowProps): ReactNode {
  return (
    <label className="flex min-h-11 min-w-0 grow cursor-pointer items-center gap-3 py-1 text-sm">
      <input
        type="checkbox"
        checked={checked === true}
        ref={(input) => {
          if (input) input.indeterminate = checked === 'mixed'
        }}
        onChange={() => onChange(checked !== true)}
        className="size-5 shrink-0 accent-wine"
      />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  )
}
