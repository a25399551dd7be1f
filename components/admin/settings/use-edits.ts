import { isSame } from '@/lib/changes/is-same'
import type { EditableSetting, Settings } from '@/lib/salon/settings'
import { formatPhone } from '@/lib/text/phone'
import { CONTROLS } from './controls'
import { useUnsavedSettings } from './unsaved-settings'

export type FormValue = string | boolean | Settings['openingHours']

interface Edit {
  value: FormValue
  /** What was stored when the typing began. */
  base: Settings[EditableSetting]
}

export interface Edits {
  typed: Partial<Record<EditableSetting, Edit>>
  set(name: EditableSetting, value: FormValue, stored: Settings): void
  /** Forgets these edits, but not what has been typed over them since. */
  drop(edits: Edits['typed']): void
}

export function formValue(name: EditableSetting, stored: Settings): FormValue {
  const value = stored[name]
  if (CONTROLS[name].kind === 'tel') return formatPhone(String(value))
  return typeof value === 'number' ? String(value) : value
}

/** What is typed and not yet saved, in all sections. Every other field follows the stored settings. */
export function useEdits(): Edits {
  const [typed, setTyped] = useUnsavedSettings()
  return {
    typed,
    set: (name, value, stored) =>
      setTyped(({ [name]: earlier, ...others }) =>
        isSame(value, formValue(name, stored))
          ? others
          : { ...others, [name]: { value, base: earlier?.base ?? stored[name] } },
      ),
    drop: (edits) =>
      setTyped((current) =>
        Object.fromEntries(
          Object.entries(current).filter(
            ([name, { value }]) => !isSame(value, edits[name as EditableSetting]?.value),
          ),
        ),
      ),
  }
}
