'use client'

import { useTranslations } from 'next-intl'
import { createContext, type ReactNode, use, useState } from 'react'
import { createFormControl, useFormState } from 'react-hook-form'
import type { z } from 'zod'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import type { settingsUpdate } from '@/lib/salon/settings/schemas'
import type { EditableSetting, Settings } from '@/lib/salon/settings/settings'

export type SettingValues = z.input<typeof settingsUpdate>

interface UnsavedSettings {
  form: ReturnType<typeof createFormControl<SettingValues>>
  edited: EditableSetting[]
  /** What was stored when each edit began, which reveals a colleague's change to the same setting. */
  storedAtEdit: Map<EditableSetting, Settings[EditableSetting]>
}

const UnsavedContext = createContext<UnsavedSettings | null>(null)

/** Holds the settings form above all screens, so that its edits survive a look at another screen. */
export function UnsavedSettingsProvider({ children }: { children: ReactNode }): ReactNode {
  const [kept] = useState(() => ({ form: createFormControl<SettingValues>(), storedAtEdit: new Map() }))
  const { dirtyFields } = useFormState({ control: kept.form.control })
  const edited = Object.keys(dirtyFields) as EditableSetting[]
  useLeaveWarning(edited.length > 0)
  return <UnsavedContext value={{ ...kept, edited }}>{children}</UnsavedContext>
}

export function useUnsavedSettings(): UnsavedSettings {
  const unsaved = use(UnsavedContext)
  if (!unsaved) throw new Error('useUnsavedSettings must be used within an UnsavedSettingsProvider.')
  return unsaved
}

export function UnsavedMark(): ReactNode {
  const t = useTranslations('settings')
  return (
    <span title={t('unsaved')} className="absolute end-3 size-2 rounded-full bg-wine in-data-collapsed:end-1">
      <span className="sr-only">{t('unsaved')}</span>
    </span>
  )
}
