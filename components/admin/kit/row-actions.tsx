import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'

export interface RowAction {
  icon: LucideIcon
  /** The button's accessible name, which includes the record's name. */
  label: string
  onClick(): void
}

/** A table row's buttons, with edit before delete. `false` leaves a gap, so the others stay aligned. */
export function RowActions({ actions }: { actions: (RowAction | false)[] }): ReactNode {
  return (
    <div className="flex justify-end max-md:-my-1.5 max-md:-me-2.5">
      {actions.map((action, index) =>
        action ? (
          <Button
            key={index}
            variant="ghost"
            size="icon"
            aria-label={action.label}
            title={action.label}
            onClick={action.onClick}
          >
            <action.icon aria-hidden />
          </Button>
        ) : (
          <span key={index} className="w-11 shrink-0" />
        ),
      )}
    </div>
  )
}
