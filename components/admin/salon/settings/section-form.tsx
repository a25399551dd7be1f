import { clsx } from 'clsx'
import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { AffectedBookings } from '@/components/admin/bookings/affected/affected-bookings'
import { Panel } from '@/components/admin/kit/panel'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { isSame } from '@/lib/platform/audit/is-same'
import type { SettingsRecord } from '@/lib/salon/settings/schemas'
import type { EditableSetting } from '@/lib/salon/settings/settings'
import { CONTROLS, type Section, settingsIn } from './controls'
import { SettingControl } from './setting-control'
import { SettingNotes } from './setting-notes'
import { type Edits, formValue } from './use-edits'
import { useSectionSave } from './use-section-save'

interface SectionFormProps {
  section: Section
  /** A section out of view stays mounted, and so keeps its errors and a running upload. */
  isShown: boolean
  stored: SettingsRecord
  edits: Edits
}

export function SectionForm({ section, isShown, stored, edits }: SectionFormProps): ReactNode {
  const t = useTranslations()
  const form = useRef<HTMLFormElement>(null)
  const affected = useRef<HTMLDivElement>(null)
  const { save, isSaving, refusal, affectedBookings } = useSectionSave(stored, edits.drop)
  const names = settingsIn(section)
  const typed: Edits['typed'] = Object.fromEntries(
    Object.entries(edits.typed).filter(([name]) => names.includes(name as EditableSetting)),
  )
  const isEdited = Object.keys(typed).length > 0
  const hasAffected = affectedBookings.length > 0

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [refusal])
  useEffect(() => affected.current?.focus(), [hasAffected])

  /** An error lasts until its field is changed. The hours check themselves as they are corrected. */
  function errorOf(name: EditableSetting): string | undefined {
    const isAsRefused = isSame(typed[name], refusal?.typed[name]) || CONTROLS[name].kind === 'hours'
    return isAsRefused && isEdited ? refusal?.errors[name] : undefined
  }

  return (
    <div hidden={!isShown}>
      {hasAffected && (
        <div ref={affected} tabIndex={-1} className="mb-4 scroll-mt-20 outline-none">
          <Panel title={t('settings.affected', { count: affectedBookings.length })}>
            <Notice tone="warning">{t('settings.affectedHint')}</Notice>
            <AffectedBookings bookings={affectedBookings} />
          </Panel>
        </div>
      )}
      <Panel title={t(`settings.sections.${section}.title`)}>
        <p className="mb-5 max-w-prose text-sm text-muted">{t(`settings.sections.${section}.intro`)}</p>
        <form
          ref={form}
          method="post"
          noValidate
          onSubmit={(event) => {
            event.preventDefault()
            if (!isSaving) save(typed)
          }}
        >
          <div className="grid grid-cols-1 gap-5 md:grid-cols-2 [&_:is(input,select,textarea,button)]:scroll-mb-24">
            {names.map((name) => (
              <div key={name} className={clsx('flex flex-col gap-2', CONTROLS[name].wide && 'col-span-full')}>
                <SettingControl
                  name={name}
                  stored={stored}
                  value={typed[name]?.value ?? formValue(name, stored)}
                  onChange={(value) => edits.set(name, value, stored)}
                  error={errorOf(name)}
                />
                <SettingNotes name={name} stored={stored} edit={typed[name]} isSaving={isSaving} />
              </div>
            ))}
          </div>
          <div
            className={clsx(
              '-mx-4 mt-6 -mb-4 flex items-center justify-end gap-2 rounded-b-panel border-t bg-paper px-4 py-3 md:-mx-6 md:-mb-6 md:px-6',
              isEdited && 'sticky bottom-0 z-10',
            )}
          >
            {isEdited && (
              <>
                <p className="me-auto text-sm text-muted max-sm:hidden">{t('settings.unsaved')}</p>
                <Button variant="ghost" disabled={isSaving} onClick={() => edits.drop(typed)}>
                  {t('settings.discard')}
                </Button>
              </>
            )}
            <Button type="submit" busy={isSaving} className="max-sm:grow">
              {t('admin.save')}
            </Button>
          </div>
        </form>
      </Panel>
    </div>
  )
}
