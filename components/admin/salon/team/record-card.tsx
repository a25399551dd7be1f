import { Trash2 } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useId } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { Button } from '@/components/ui/button'

interface RecordCardProps {
  name: string
  subtitle: ReactNode
  /** Content to show beside the name. */
  corner?: ReactNode
  onEdit(): void
  onRemove(): void
  /** The label and icon of the remove button. The default is "Delete" with a bin. */
  removal?: { label: string; icon: ReactNode }
  /** A further button for users who may edit. */
  action?: ReactNode
  children: ReactNode
}

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,22rem),1fr))] gap-3 md:gap-4">
      {children}
    </div>
  )
}

/** The card of a therapist or a piece of equipment. Only users who may edit get its buttons. */
export function RecordCard(props: RecordCardProps): ReactNode {
  const { name, subtitle, corner, onEdit, onRemove, removal, action, children } = props
  const t = useTranslations('team')
  const canEdit = useCan('team:write')
  const id = useId()
  const removeLabel = removal?.label ?? t('delete')
  return (
    <section
      aria-labelledby={id}
      className="flex min-w-0 flex-col gap-3 rounded-panel border bg-paper p-4 md:p-6"
    >
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h2 id={id} className="heading text-2xl wrap-anywhere">
            <bdi>{name}</bdi>
          </h2>
          <p className="mt-0.5 text-sm text-muted">{subtitle}</p>
        </div>
        {corner}
      </div>
      {children}
      {canEdit && (
        <div className="mt-auto flex flex-wrap items-center gap-1 pt-1">
          <Button variant="secondary" size="sm" aria-label={`${t('change')}: ${name}`} onClick={onEdit}>
            {t('change')}
          </Button>
          {action}
          <Button
            variant="ghost"
            size="icon"
            aria-label={`${removeLabel}: ${name}`}
            title={removeLabel}
            onClick={onRemove}
            className="ms-auto -me-2"
          >
            {removal?.icon ?? <Trash2 aria-hidden />}
          </Button>
        </div>
      )}
    </section>
  )
}
