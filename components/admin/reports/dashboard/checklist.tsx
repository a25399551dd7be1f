import { clsx } from 'clsx'
import { Check, ChevronRight, CircleDashed, Square, SquareCheck } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { FirstRunOffer } from '@/components/admin/first-run/first-run-offer'
import { Leftovers } from '@/components/admin/first-run/leftovers'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { adminRequest } from '@/lib/api/admin-client'
import type { ChecklistItem, TickableItem } from '@/lib/reports/dashboard/schemas'
import type { StepProgress } from '@/lib/reports/first-run/schemas'

const LINKS: Partial<Record<ChecklistItem['id'], string>> = {
  contact: '/admin/settings?section=contact',
  legal: '/admin/settings?section=legal',
  hours: '/admin/settings?section=hours',
  team: '/admin/team',
  mail: '/admin/mail',
}

function Item({ item: { id, isDone, isTickable } }: { item: ChecklistItem }): ReactNode {
  const t = useTranslations('dashboard.checklist')
  const tick = useAdminMutation({
    send: () =>
      adminRequest('PUT /admin/checklist/{item}', {
        params: { item: id as TickableItem },
        body: { isDone: !isDone },
      }),
    failure: t('failed'),
  })
  const title = t(`${id}.title`)
  const href = !isDone && LINKS[id]
  const text = (
    <span className="min-w-0 grow py-2.5">
      <span className={clsx('block font-semibold', isDone && 'text-muted')}>
        {title}
        {isDone && <span className="sr-only"> ({t('done')})</span>}
      </span>
      {!isDone && <span className="block text-muted">{t(`${id}.hint`)}</span>}
    </span>
  )
  const [Done, Open] = isTickable ? [SquareCheck, Square] : [Check, CircleDashed]
  const mark = isDone ? (
    <Done aria-hidden className="text-success" />
  ) : (
    <Open aria-hidden className="text-muted" />
  )

  return (
    <li className="flex items-start text-sm">
      {isTickable ? (
        <Button
          variant="ghost"
          size="icon"
          role="checkbox"
          aria-checked={isDone}
          aria-label={title}
          busy={tick.isPending}
          onClick={() => tick.mutate()}
          className="-ms-3"
        >
          {mark}
        </Button>
      ) : (
        <span className="-ms-3 grid size-11 shrink-0 place-items-center [&_svg]:size-4.5">{mark}</span>
      )}
      {href ? (
        <Link href={href} prefetch={false} className="flex min-w-0 grow items-center gap-2 hover:text-wine">
          {text}
          <ChevronRight aria-hidden className="size-4.5 shrink-0 text-wine rtl:-scale-x-100" />
        </Link>
      ) : (
        text
      )}
    </li>
  )
}

interface ChecklistProps {
  items: ChecklistItem[]
  /** The first run's steps, while it is offered. They stand in for every item but mail. */
  steps?: StepProgress[]
}

/** Lists what to set up before going public. It disappears once everything is done. */
export function Checklist({ items, steps }: ChecklistProps): ReactNode {
  const t = useTranslations('dashboard.checklist')
  const listed = steps ? items.filter(({ id }) => id === 'mail') : items
  const counted = [...(steps ?? []), ...listed]
  const done = counted.filter(({ isDone }) => isDone).length
  if (done === counted.length) return null
  const progress = (
    <p role="status" className="text-sm font-semibold text-wine">
      {t('progress', { done, total: counted.length })}
    </p>
  )
  return (
    <Panel title={t('title')} action={progress} className="border-rose">
      {steps && <FirstRunOffer steps={steps} />}
      <ul className="-mb-2 divide-y">
        {listed.map((item) => (
          <Item key={item.id} item={item} />
        ))}
      </ul>
      <Leftovers className="mt-4" />
    </Panel>
  )
}
