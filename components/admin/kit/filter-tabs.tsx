import type { ReactNode } from 'react'

interface FilterTabsProps<Value> {
  label: string
  options: { value: Value; label: string }[]
  value: Value
  onChange(value: Value): void
}

/** A few exclusive choices, each one tap away. */
export function FilterTabs<Value extends string>({
  label,
  options,
  value,
  onChange,
}: FilterTabsProps<Value>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex [scrollbar-width:none] overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] max-md:-mx-4 max-md:px-1.5"
    >
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className="min-h-11 min-w-11 shrink-0 border-b-2 border-transparent px-2.5 text-sm font-semibold text-muted -outline-offset-2 hover:text-wine aria-pressed:border-wine aria-pressed:text-wine max-md:grow md:px-4"
        >
          {option.label}
        </button>
      ))}
    </div>
  )
}
