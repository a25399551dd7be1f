import { clsx } from 'clsx'
import { Circle, CircleCheck } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { adminRequest } from '@/lib/api/admin-client'
import type { ChecklistItem } from '@/lib/dashboard/schemas'
import { useAdminMutation } from '../data/use-admin-mutation'
import { Panel } from '../kit/panel'

const LINKS: Partial<Record<ChecklistItem['id'], string>> = {
  contact: '/admin/settings?section=contact',
  legal: '/admin/settings?section=legal',
  hours: '/admin/settings?section=hours',
}

function Item({ item: { id, isDone, isTickable } }: { item: ChecklistItem }): ReactNode {
  const t = useTranslations('dashboard.checklist')
  const tick = useAdminMutation({
    send: () => adminRequest(`checklist/${id}`, { method: 'PUT', body: { isDone: !isDone } }),
    failure: t('failed'),
    invalidates: ['dashboard-summary'],
  })
  const title = t(`${id}.title`)
  const href = !isDone && LINKS[id]
  const Icon = isDone ? CircleCheck : Circle
  // A mail server alone sends nothing, so that hint stays true when the item is done.
  const hasHint = !isDone || id === 'mail'

  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 py-2.5 text-sm">
      <div className="flex min-w-0 flex-1 basis-56 gap-3">
        <Icon aria-hidden className={clsx('h-lh w-4.5 shrink-0', isDone ? 'text-success' : 'text-edge')} />
        <div className="min-w-0">
          <p className={clsx('font-semibold', isDone && 'text-muted')}>
            {title}
            {isDone && <span className="sr-only"> ({t('done')})</span>}
          </p>
          {hasHint && <p className="text-muted">{t(`${id}.hint`)}</p>}
        </div>
      </div>
      <div className="flex gap-1">
        {href && (
          <Link
            href={href}
            prefetch={false}
            aria-label={`${t('edit')}: ${title}`}
            className={buttonClass({ variant: isTickable ? 'ghost' : 'secondary', size: 'sm' })}
          >
            {t('edit')}
          </Link>
        )}
        {isTickable && (
          <Button
            variant={isDone ? 'ghost' : 'secondary'}
            size="sm"
            busy={tick.isPending}
            aria-label={`${t(isDone ? 'undo' : 'tick')}: ${title}`}
            onClick={() => tick.mutate()}
          >
            {t(isDone ? 'undo' : 'tick')}
          </Button>
        )}
      </div>
    </li>
  )
}

/** What to set before going public. It goes once all is done. */
export function Checklist({ items }: { items: ChecklistItem[] }): ReactNode {
  const t = useTranslations('dashboard.checklist')
  const done = items.filter(({ isDone }) => isDone).length
  if (done === items.length) return null
  const progress = (
    <p role="status" className="text-sm font-semibold text-wine">
      {t('progress', { done, total: items.length })}
    </p>
  )
  return (
    <Panel title={t('title')} action={progress} className="border-rose">
      <ul className="-mb-2 divide-y">
        {items.map((item) => (
          <Item key={item.id} item={item} />
        ))}
      </ul>
    </Panel>
  )
}
