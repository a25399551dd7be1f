import { useTranslations } from 'next-intl'
import { useCallback, useEffect, useRef } from 'react'
import { adminRequest } from '@/lib/api/admin-client'
import { editsBetween } from '@/lib/salon/catalog/edits'
import type { ServiceRecord, ServiceUpdate } from '@/lib/salon/catalog/service-schemas'
import { useListEdit } from './use-list-edit'

interface CellEdit {
  /** The service as it was when the typing began. */
  seen: ServiceRecord
  edit: Pick<ServiceUpdate, 'name' | 'price' | 'priceKind' | 'duration'>
  textOf(service: ServiceRecord): string
}

export type SaveCell = (cell: CellEdit) => Promise<{ isSaved: boolean }>

/** Saves a cell unless a colleague has changed that very cell. Her edits of the row's other fields are no obstacle. */
async function saveUnlessChanged({ seen, edit, textOf }: CellEdit): ReturnType<SaveCell> {
  const params = { id: seen.id }
  const stored = await adminRequest('GET /admin/services/{id}', { params })
  if (textOf(stored) !== textOf(seen))
    return { isSaved: Object.keys(editsBetween(stored, edit)).length === 0 }
  await adminRequest('PUT /admin/services/{id}', { params, body: { ...edit, version: stored.version } })
  return { isSaved: true }
}

/** Saves cells one after another. The function stays the same, so that hundreds of rows need not render again. */
export function useCellSave(): SaveCell {
  const t = useTranslations('priceEditor')
  const last = useRef<Promise<unknown>>(Promise.resolve())
  const { mutateAsync } = useListEdit({
    send(cell: CellEdit) {
      const result = last.current.then(() => saveUnlessChanged(cell))
      last.current = result.catch(() => undefined)
      return result
    },
    success: ({ isSaved }) => (isSaved ? t('saved') : ''),
  })
  const latest = useRef(mutateAsync)
  useEffect(() => {
    latest.current = mutateAsync
  })
  return useCallback((cell) => latest.current(cell), [])
}
