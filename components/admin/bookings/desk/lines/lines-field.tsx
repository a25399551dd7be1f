import type { ReactNode } from 'react'
import { useController } from 'react-hook-form'
import { EditedSaving } from '../saving'
import { ServiceChooser } from '../service-chooser'
import { type EditedLine, serviceIdsOf, toggled } from './edited-lines'
import { LineEditor } from './line-editor'
import type { EditedVisit } from './use-edited-visit'

/** Edits the form's `treatments`: the chooser and, folded below it, the line editor. */
export function LinesField({ visit }: { visit: EditedVisit }): ReactNode {
  const { field, fieldState } = useController<{ treatments: EditedLine[] }, 'treatments'>({
    name: 'treatments',
  })
  const { onChange, ref } = field
  const { choices, lines } = visit
  const error = fieldState.error?.message
  return (
    <div className="flex flex-col gap-1">
      <ServiceChooser
        ref={ref}
        choices={choices}
        chosenIds={serviceIdsOf(lines)}
        onTap={(serviceId) => onChange(visit.tidied(toggled(choices, lines, serviceId)))}
        error={lines.length === 0 ? error : undefined}
      />
      <EditedSaving visit={visit} />
      {lines.length > 0 && <LineEditor visit={visit} onChange={onChange} error={error} />}
    </div>
  )
}
