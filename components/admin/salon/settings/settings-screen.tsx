'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { z } from 'zod'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { SECTIONS, settingsIn } from './controls'
import { SectionForm } from './section-form'
import { SectionTabs } from './section-tabs'
import { useEdits } from './use-edits'

const address = z.object({ section: z.enum(SECTIONS).catch('contact') })

export function SettingsScreen(): ReactNode {
  const t = useTranslations('settings')
  const { filters, setFilters } = useUrlFilters(address)
  const settings = useAdminQuery('GET /admin/settings', { fresh: true, keepPrevious: true })
  const edits = useEdits()
  return (
    <div className="max-w-5xl">
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[13rem_1fr] xl:gap-6">
        <SectionTabs
          current={filters.section}
          unsaved={SECTIONS.filter((section) => settingsIn(section).some((name) => edits.typed[name]))}
          onChange={(section) => setFilters({ section })}
        />
        <QueryState query={settings} failure={t('loadFailed')}>
          {(stored) =>
            SECTIONS.map((section) => (
              <SectionForm
                key={section}
                section={section}
                isShown={section === filters.section}
                stored={stored}
                edits={edits}
              />
            ))
          }
        </QueryState>
      </div>
    </div>
  )
}
