'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useForm } from 'react-hook-form'
import { z } from 'zod'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { formResolver } from '@/lib/platform/validation/form-resolver'
import { settingsUpdate } from '@/lib/salon/settings/schemas'
import { CONTROLS, formValue, SECTIONS, SETTINGS } from './controls'
import { SectionForm } from './section-form'
import { SectionTabs } from './section-tabs'
import { type SettingValues, useUnsavedSettings } from './unsaved-settings'

const address = z.object({ section: z.enum(SECTIONS).catch('contact') })

export function SettingsScreen(): ReactNode {
  const t = useTranslations('settings')
  const { filters, setFilters } = useUrlFilters(address)
  const settings = useAdminQuery('GET /admin/settings', { fresh: true, keepPrevious: true })
  const { data } = settings
  const values: SettingValues | undefined =
    data && Object.fromEntries(SETTINGS.map((name) => [name, formValue(name, data)]))
  const { form, edited } = useUnsavedSettings()
  // Each field follows the stored settings until it is edited.
  useForm({
    formControl: form.formControl,
    resolver: formResolver(settingsUpdate),
    values,
    resetOptions: { keepDirtyValues: true, keepErrors: true },
  })
  return (
    <div className="max-w-5xl">
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[13rem_1fr] xl:gap-6">
        <SectionTabs
          current={filters.section}
          unsaved={edited.map((name) => CONTROLS[name].section)}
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
              />
            ))
          }
        </QueryState>
      </div>
    </div>
  )
}
