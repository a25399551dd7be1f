'use client'

import { createContext, type Dispatch, type ReactNode, type SetStateAction, use, useState } from 'react'
import { useLeaveWarning } from '@/components/admin/kit/use-leave-warning'
import type { EditableSetting, Settings } from '@/lib/salon/settings/settings'

export type FormValue = string | boolean | Settings['openingHours']

interface Edit {
  value: FormValue
  /** What was stored when the typing began. */
  base: Settings[EditableSetting]
}

export type Typed = Partial<Record<EditableSetting, Edit>>
type UnsavedSettings = [Typed, Dispatch<SetStateAction<Typed>>]

const UnsavedContext = createContext<UnsavedSettings | null>(null)

/** Sits above the screens, so that looking something up on another one loses nothing. */
export function UnsavedSettingsProvider({ children }: { children: ReactNode }): ReactNode {
  const [typed, setTyped] = useState<Typed>({})
  useLeaveWarning(Object.keys(typed).length > 0)
  return <UnsavedContext value={[typed, setTyped]}>{children}</UnsavedContext>
}

export function useUnsavedSettings(): UnsavedSettings {
  const unsaved = use(UnsavedContext)
  if (!unsaved) throw new Error('useUnsavedSettings must be used within an UnsavedSettingsProvider.')
  return unsaved
}
