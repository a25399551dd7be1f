import { Settings2 } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ChoiceMenu } from '@/components/admin/kit/choice-menu'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { AddLine } from './add-line'
import { LineRow } from './line-row'
import type { SaveCell } from './use-cell-save'

export type CategoryTask = 'setup' | 'order' | 'reprice' | 'edit'

interface SectionProps {
  title: string
  hidden?: boolean
  /** Badges and buttons beside the title. */
  aside?: ReactNode
  children: ReactNode
}

export function Section({ title, hidden, aside, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} hidden={hidden} className="max-md:-mx-2">
      <header className="flex min-h-11 items-center gap-2 border-b border-edge ps-2">
        <h2 className="me-auto min-w-0 heading text-2xl wrap-anywhere">
          <bdi>{title}</bdi>
        </h2>
        {aside}
      </header>
      {children}
    </section>
  )
}

interface CategorySectionProps {
  category: CategoryRecord
  services: ServiceRecord[]
  /** A section without a match is hidden and not removed, since it may hold lines that are still to be saved. */
  hidden: boolean
  isNew: boolean
  isUnperformed(serviceId: number): boolean
  offeredIds: Set<number>
  /** Left out for a user who may only read. */
  save?: SaveCell
  onOpen(service: ServiceRecord): void
  onTask(task: CategoryTask): void
}

export function CategorySection(props: CategorySectionProps): ReactNode {
  const { category, services, hidden, isNew, isUnperformed, offeredIds, save, onOpen, onTask } = props
  const t = useTranslations()
  const locale = useLocale()
  const name = categoryName(category, locale)
  const isUnstaffed = services.length > 0 && services.every(({ id }) => isUnperformed(id))

  function warningOf({ id, addOnTo }: ServiceRecord): string | undefined {
    if (!offeredIds.has(id)) return undefined
    if (!isUnstaffed && isUnperformed(id)) return t('services.unperformed')
    const isOrphan = addOnTo.length > 0 && !addOnTo.some((each) => offeredIds.has(each))
    return isOrphan ? t('priceEditor.row.orphan') : undefined
  }

  const tasks: { value: CategoryTask; label: string; leastLines: number }[] = [
    { value: 'setup', label: t('priceEditor.setup.title'), leastLines: 1 },
    { value: 'order', label: t('priceEditor.order.lines'), leastLines: 2 },
    { value: 'reprice', label: t('priceEditor.reprice.title'), leastLines: 1 },
    { value: 'edit', label: t('priceEditor.category.edit'), leastLines: 0 },
  ]
  const aside = (
    <>
      {!category.isActive && <Badge>{t('priceEditor.row.off')}</Badge>}
      {save && (
        <ChoiceMenu
          options={tasks.filter(({ leastLines }) => category.serviceCount >= leastLines)}
          onChange={onTask}
        >
          <Button variant="ghost" size="icon" aria-label={t('catalog.editOf', { name })}>
            <Settings2 aria-hidden />
          </Button>
        </ChoiceMenu>
      )}
    </>
  )

  return (
    <Section title={name} hidden={hidden} aside={aside}>
      {isUnstaffed && category.isActive && (
        <Notice tone="warning" className="mt-2 flex flex-wrap items-center justify-between gap-2">
          {t('services.unperformed')}
          {save && (
            <Button variant="secondary" size="sm" onClick={() => onTask('setup')}>
              {t('priceEditor.setup.title')}
            </Button>
          )}
        </Notice>
      )}
      <ul>
        {services.map((service, index) => {
          const heading = service.heading?.[locale]
          return (
            <li key={service.id} className="border-b">
              {heading && heading !== services[index - 1]?.heading?.[locale] && (
                <h3 className="px-2 pt-3 eyebrow text-muted">
                  <bdi>{heading}</bdi>
                </h3>
              )}
              <LineRow service={service} warning={warningOf(service)} save={save} onOpen={onOpen} />
            </li>
          )
        })}
      </ul>
      {save && (
        <AddLine
          groupId={category.id}
          categoryName={name}
          shownIds={services.map(({ id }) => id)}
          isFocused={isNew}
        />
      )}
    </Section>
  )
}
