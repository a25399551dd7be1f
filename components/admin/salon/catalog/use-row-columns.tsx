import { Pencil, Trash2 } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import type { Column } from '@/components/admin/kit/data-table'
import { RowActions } from '@/components/admin/kit/row-actions'
import { Badge } from '@/components/ui/badge'
import { isolate } from '@/lib/platform/i18n/format'

export interface RowHandlers<Row> {
  onEdit(row: Row): void
  onDelete(row: Row): void
}

/** The last columns of the services and categories tables: the status, and edit and delete if permitted. */
export function useRowColumns<Row extends { isActive: boolean }>(
  nameOf: (row: Row) => string,
  { onEdit, onDelete }: RowHandlers<Row>,
): Column<Row>[] {
  const t = useTranslations()
  const status: Column<Row> = {
    header: t('catalog.status'),
    card: 'footer',
    cell: ({ isActive }) => (
      <Badge tone={isActive ? 'success' : 'neutral'}>
        {t(isActive ? 'catalog.active' : 'catalog.inactive')}
      </Badge>
    ),
  }
  const actions: Column<Row> = {
    header: t('admin.actions'),
    card: 'footer',
    actions: true,
    cell(row) {
      const name = isolate(nameOf(row))
      return (
        <RowActions
          actions={[
            { icon: Pencil, label: t('catalog.editOf', { name }), onClick: () => onEdit(row) },
            { icon: Trash2, label: t('catalog.deleteOf', { name }), onClick: () => onDelete(row) },
          ]}
        />
      )
    },
  }
  return useCan('catalog:write') ? [status, actions] : [status]
}
