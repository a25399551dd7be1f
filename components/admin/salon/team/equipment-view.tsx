import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { QueryState } from '@/components/admin/kit/query-state'
import { useEditor } from '@/components/admin/salon/catalog/use-editor'
import { EmptyState } from '@/components/ui/states'
import { isolate } from '@/lib/platform/i18n/format'
import type { Equipment } from '@/lib/salon/team/equipment-schemas'
import { EquipmentDialog } from './equipment-dialog'
import { CardGrid, RecordCard } from './record-card'
import { RemoveDialog } from './remove-dialog'
import { servicesIn } from './service-groups'
import { useEquipment } from './use-team'
import type { ViewProps } from './view-props'

export function EquipmentView({ groups, isAdding, onAdded }: ViewProps): ReactNode {
  const t = useTranslations('equipment')
  const query = useEquipment()
  const [editor, remover] = [useEditor(query.data), useEditor(query.data)]
  const removed = remover.editing?.current

  function card(equipment: Equipment): ReactNode {
    const services = servicesIn(groups).filter(({ id }) => equipment.serviceIds.includes(id))
    return (
      <RecordCard
        key={equipment.id}
        name={equipment.name}
        subtitle={t('unitCount', { count: equipment.units })}
        onEdit={() => editor.open(equipment)}
        onRemove={() => remover.open(equipment)}
      >
        <div className="flex flex-col gap-1.5 border-t pt-3 text-sm">
          <h3 className="eyebrow text-muted">{t('neededFor')}</h3>
          {services.length === 0 ? (
            <p className="text-warning">{t('unused')}</p>
          ) : (
            <ul className="flex flex-col gap-1">
              {services.map(({ id, name }) => (
                <li key={id}>{name}</li>
              ))}
            </ul>
          )}
        </div>
      </RecordCard>
    )
  }

  return (
    <>
      <QueryState
        query={query}
        failure={t('loadFailed')}
        empty={<EmptyState title={t('empty')} hint={t('emptyHint')} />}
      >
        {(items) => <CardGrid>{items.map(card)}</CardGrid>}
      </QueryState>
      {isAdding && <EquipmentDialog groups={groups} onClose={onAdded} />}
      {editor.editing && (
        <EquipmentDialog equipment={editor.editing.current} groups={groups} onClose={editor.close} />
      )}
      {removed && (
        <RemoveDialog
          texts="equipment"
          path="equipment"
          record={removed}
          name={isolate(removed.name)}
          onClose={remover.close}
        />
      )}
    </>
  )
}
