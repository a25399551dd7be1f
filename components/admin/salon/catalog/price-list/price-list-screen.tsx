'use client'

import { Settings2 } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { ChoiceMenu } from '@/components/admin/kit/choice-menu'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { SearchBox } from '@/components/admin/kit/search-box'
import { useIsUnperformed } from '@/components/admin/salon/team/use-team'
import { ExportButton } from '@/components/admin/transfer/export/export-button'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { EmptyState } from '@/components/ui/states'
import type { Localized } from '@/lib/platform/i18n/locales'
import { matchesSearch } from '@/lib/platform/text/search'
import type { CategoryRecord } from '@/lib/salon/catalog/category-schemas'
import { categoryName } from '@/lib/salon/catalog/category-text'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'
import { searchFilter } from '../catalog-list'
import { CategoryDialog } from '../category-dialog'
import { useEditor } from '../use-editor'
import { AddCategory } from './add-category'
import { CategorySection, type CategoryTask } from './category-section'
import { CombinationDialog } from './combination-dialog'
import { CombinationsSection } from './combinations-section'
import { LineDialog } from './line-dialog'
import { type ListData, type ListDialogProps, offeredIn, servicesOf } from './list-data'
import { ListNotices } from './list-notices'
import { OrderDialog } from './order-dialog'
import { RepriceDialog } from './reprice-dialog'
import { SetupDialog } from './setup-dialog'
import { useCellSave } from './use-cell-save'

interface Task {
  name: CategoryTask
  /** Without a category, the task is for the whole list. */
  category?: CategoryRecord
}

function TaskDialog({ task, ...props }: ListDialogProps & { task: Task }): ReactNode {
  const t = useTranslations('priceEditor.order')
  const locale = useLocale()
  const { list, onClose } = props
  const category = list.categories.find(({ id }) => id === task.category?.id) ?? task.category
  switch (task.name) {
    case 'reprice':
      return <RepriceDialog {...props} groupId={category?.id} />
    case 'setup':
      return category && <SetupDialog {...props} category={category} />
    case 'edit':
      return <CategoryDialog current={category} onClose={onClose} />
    case 'order': {
      const items = category
        ? servicesOf(list, category.id).map(({ id, name }) => ({ id, name: name[locale] }))
        : list.categories.map((each) => ({ id: each.id, name: categoryName(each, locale) }))
      return (
        <OrderDialog
          title={t(category ? 'lines' : 'categories')}
          groupId={category?.id}
          items={items}
          onClose={onClose}
        />
      )
    }
  }
}

interface PriceListProps {
  list: ListData
  /** Shows only the categories and their lines, without search, notices and combinations. */
  isPlain?: boolean
}

export function PriceList({ list, isPlain }: PriceListProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const canEdit = useCan('catalog:write')
  const { filters, setFilters, clearFilters } = useUrlFilters(searchFilter)
  const isUnperformed = useIsUnperformed()
  const saveCell = useCellSave()
  const [task, setTask] = useState<Task>()
  const [opened, setOpened] = useState<ServiceRecord>()
  const combinationEditor = useEditor(list.combinations)
  const [addedId, setAddedId] = useState<number>()

  const { q } = filters
  const matches = (
    { name, heading }: { name: Localized; heading?: Localized | null },
    category?: string,
  ): boolean => !q || matchesSearch(q, category, heading?.[locale], ...new Set(Object.values(name)))
  const sections = list.categories.map((category) => {
    const name = categoryName(category, locale)
    const services = servicesOf(list, category.id).filter((service) => matches(service, name))
    return { category, services, hidden: services.length === 0 && !matchesSearch(q, name) }
  })
  const combinations = list.combinations.filter((combination) => matches(combination))
  const offeredIds = new Set(offeredIn(list).map(({ id }) => id))
  const tasks: { value: CategoryTask; label: string }[] = [
    { value: 'reprice', label: t('priceEditor.reprice.title') },
    { value: 'order', label: t('priceEditor.order.categories') },
  ]

  return (
    <div className="flex flex-col gap-5">
      <div hidden={isPlain || sections.length === 0} className="flex gap-2">
        <SearchBox
          label={t('priceEditor.search')}
          value={q}
          onChange={(q) => setFilters({ q })}
          className="me-auto grow md:max-w-md"
        />
        {canEdit && list.services.length > 0 && (
          <ChoiceMenu options={tasks} onChange={(name) => setTask({ name })}>
            <Button variant="secondary" size="sm" className="shrink-0">
              <Settings2 aria-hidden />
              <span className="max-sm:sr-only">{t('priceEditor.tools')}</span>
            </Button>
          </ChoiceMenu>
        )}
      </div>
      {!isPlain && (canEdit ? <ListNotices list={list} /> : <Notice>{t('catalog.readOnly')}</Notice>)}
      {!isPlain && sections.length === 0 && (
        <EmptyState title={t('priceEditor.empty')} hint={canEdit ? t('priceEditor.emptyHint') : undefined} />
      )}
      {sections.length > 0 && sections.every(({ hidden }) => hidden) && combinations.length === 0 && (
        <EmptyState
          title={t('services.noMatch')}
          action={
            <Button variant="secondary" onClick={clearFilters}>
              {t('admin.clearFilters')}
            </Button>
          }
        />
      )}
      {sections.map((section) => (
        <CategorySection
          key={section.category.id}
          {...section}
          {...{ isUnperformed, offeredIds }}
          isNew={section.category.id === addedId}
          save={canEdit ? saveCell : undefined}
          onOpen={setOpened}
          onTask={(name) => setTask({ name, category: section.category })}
        />
      ))}
      {canEdit && !q && <AddCategory onAdded={setAddedId} />}
      {!isPlain && (combinations.length > 0 || (canEdit && !q && list.services.length > 1)) && (
        <CombinationsSection
          list={list}
          combinations={combinations}
          onOpen={canEdit ? combinationEditor.open : undefined}
        />
      )}
      {task && <TaskDialog task={task} list={list} onClose={() => setTask(undefined)} />}
      {opened && (
        <LineDialog
          service={list.services.find(({ id }) => id === opened.id) ?? opened}
          list={list}
          onClose={() => setOpened(undefined)}
        />
      )}
      {combinationEditor.editing && (
        <CombinationDialog {...combinationEditor.editing} list={list} onClose={combinationEditor.close} />
      )}
    </div>
  )
}

export function PriceListScreen(): ReactNode {
  const t = useTranslations('priceEditor')
  const canEdit = useCan('catalog:write')
  const query = useAdminQuery('GET /admin/price-list', { fresh: true })
  return (
    <div className="max-w-4xl">
      <PageHeader title={t('title')} subtitle={canEdit && t('subtitle')}>
        <ExportButton kind="services" query={{}} />
      </PageHeader>
      <QueryState query={query} failure={t('loadFailed')}>
        {(list) => <PriceList list={list} />}
      </QueryState>
    </div>
  )
}
