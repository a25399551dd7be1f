'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { z } from 'zod'
import { type BookingSeed, NewBookingDialog } from '@/components/admin/bookings/desk/new-booking-dialog'
import { ClientPicker } from '@/components/admin/clients/records/client-picker'
import { AddButton } from '@/components/admin/kit/add-button'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { StatusFilters } from '@/components/admin/kit/status-filters'
import { EmptyState } from '@/components/ui/states'
import type { Course } from '@/lib/bookings/courses/schemas'
import type { Client } from '@/lib/clients/records/schemas'
import { CoursesTable } from './courses-table'
import { PlanDialog } from './plan-dialog'
import { StartDialog } from './start-dialog'

const LISTS = ['due', 'open', 'closed'] as const
const courseFilters = z.object({ q: z.string().max(200).catch(''), status: z.enum(LISTS).catch('due') })

export function CoursesScreen(): ReactNode {
  const t = useTranslations('courses')
  const { today } = useSalonFacts()
  const { filters, page, setFilters, setPage } = useUrlFilters(courseFilters)
  const courses = useAdminPage('GET /admin/courses', { query: filters, page, fresh: true })
  const [starter, setStarter] = useState<Client | 'picking'>()
  const [planned, setPlanned] = useState<Course>()
  const [seed, setSeed] = useState<BookingSeed>()
  const stopStarting = (): void => setStarter(undefined)
  const empty = filters.q ? 'search' : filters.status

  function book({ clientId, serviceId, extraServiceIds, dueOn }: Course): void {
    setSeed({
      clientId,
      serviceIds: [serviceId, ...extraServiceIds],
      date: dueOn && dueOn > today() ? dueOn : today(),
    })
  }

  const start = <AddButton onClick={() => setStarter('picking')} label={t('start.title')} />

  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} action={start} />
      <StatusFilters
        searchLabel={t('search')}
        statusLabel={t('show')}
        options={LISTS.map((value) => ({ value, label: t(`filters.${value}`) }))}
        filters={filters}
        onChange={setFilters}
      />
      <QueryState
        query={courses}
        failure={t('loadFailed')}
        empty={<EmptyState title={t(`empty.${empty}`)} hint={t(`empty.${empty}Hint`)} />}
      >
        {({ items, total }) => (
          <>
            <CoursesTable courses={items} onBook={book} onPlan={setPlanned} />
            <Pagination page={page} total={total} onChange={setPage} />
          </>
        )}
      </QueryState>
      {starter === 'picking' && (
        <ClientPicker
          title={t('start.title')}
          description={t('start.pick')}
          canPick={() => true}
          onPick={setStarter}
          onClose={stopStarting}
        />
      )}
      {typeof starter === 'object' && (
        <StartDialog client={starter} onClose={stopStarting} onStarted={setPlanned} />
      )}
      {planned && <PlanDialog opened={planned} onClose={() => setPlanned(undefined)} />}
      {seed && <NewBookingDialog initial={seed} onClose={() => setSeed(undefined)} />}
    </>
  )
}
