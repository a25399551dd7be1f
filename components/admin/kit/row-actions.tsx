import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'

export interface RowAction {
  icon: LucideIcon
  /** Names the record too. */
  label: string
  onClick(): void
}

/** Edit comes before delete in every table. `false` leaves a gap, which keeps the others in their columns. */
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
