import { isSame } from '@/lib/platform/audit/is-same'
import { formatPhone } from '@/lib/platform/text/phone'
import type { EditableSetting, Settings } from '@/lib/salon/settings/settings'
import { CONTROLS } from './controls'
import { type FormValue, type Typed, useUnsavedSettings } from './unsaved-settings'

export interface Edits {
  typed: Typed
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
