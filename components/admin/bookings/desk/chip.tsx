import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type ComponentProps, type ReactNode, useId } from 'react'

/** A choice that takes one tap. `aria-pressed` marks the chosen one. */
export function Chip({ className, ...props }: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className={clsx(
        'min-h-11 min-w-0 rounded-control border bg-paper px-2 text-sm font-medium transition-colors hover:border-wine disabled:opacity-45 aria-pressed:border-wine aria-pressed:bg-wine aria-pressed:text-ivory',
        className,
      )}
      {...props}
    />
  )
}

interface ChipGroupProps {
  label: string
  /** A control to show beside the label. */
  action?: ReactNode
  children: ReactNode
}

export function ChipGroup({ label, action, children }: ChipGroupProps): ReactNode {
  const id = useId()
  return (
    <div role="group" aria-labelledby={id} className="flex flex-col gap-1.5">
      <div className="flex items-center justify-between gap-2">
        <span id={id} className="text-sm font-semibold">
          {label}
        </span>
        {action}
      </div>
      {children}
    </div>
  )
}

export function ShowAll({ count, onClick }: { count: number; onClick(): void }): ReactNode {
  const t = useTranslations('desk')
  return (
    <button
      type="button"
      onClick={onClick}
      className="-my-3 min-h-11 rounded-control text-sm font-semibold text-wine hover:underline"
    >
      {t('showAll', { count })}
    </button>
  )
}
