import { ArrowDown, ArrowUp, GripVertical } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type PointerEvent, type ReactNode, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { FormDialog } from '@/components/admin/kit/form-dialog'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { adminRequest } from '@/lib/api/admin-client'
import { isSame } from '@/lib/platform/audit/is-same'
import { hasErrorCode } from '@/lib/platform/http/api-error'
import { useListEdit } from './use-list-edit'

interface OrderDialogProps {
  title: string
  /** The category whose lines are ordered. Without it, the items are categories. */
  groupId?: number
  items: { id: number; name: string }[]
  onClose(): void
}

export function OrderDialog({ title, groupId, items: stored, onClose }: OrderDialogProps): ReactNode {
  const t = useTranslations('priceEditor.order')
  const [opened] = useState(stored)
  const [items, setItems] = useState(stored)
  const [draggedId, setDraggedId] = useState<number>()
  const [announcement, announce] = useState('')
  const list = useRef<HTMLOListElement>(null)
  const idsOf = (records: typeof items): number[] => records.map(({ id }) => id)

  const save = useListEdit({
    send: (idsBefore: number[]) =>
      adminRequest('PUT /admin/price-list/order', { body: { groupId, ids: idsOf(items), idsBefore } }),
    onSuccess: onClose,
  })
  const isStale = hasErrorCode(save.error, 'stale')

  function move(id: number, place: number): void {
    const item = items.find((each) => each.id === id)
    if (!item || !items[place] || items[place] === item) return
    setItems(items.filter((each) => each !== item).toSpliced(place, 0, item))
    announce(t('moved', { name: item.name, count: place + 1 }))
  }

  /** Moves the dragged row to the one under the pointer. Rows beyond the edge come into view as it reaches them. */
  function drag({ clientY }: PointerEvent): void {
    if (draggedId === undefined) return
    const rows = [...(list.current?.children ?? [])]
    const place = rows.slice(0, -1).filter((row) => row.getBoundingClientRect().bottom < clientY).length
    rows[place]?.scrollIntoView({ block: 'nearest', behavior: 'instant' })
    move(draggedId, place)
  }

  function arrow({ id, name }: (typeof items)[number], place: number, direction: 'up' | 'down'): ReactNode {
    return (
      <Button
        variant="ghost"
        size="icon"
        aria-label={t(direction, { name })}
        aria-disabled={!items[place]}
        className="aria-disabled:opacity-30"
        onClick={({ currentTarget }) => {
          // A row that is moved in the document loses the focus, and the next press would go nowhere.
          flushSync(() => move(id, place))
          currentTarget.focus()
        }}
      >
        {direction === 'up' ? <ArrowUp aria-hidden /> : <ArrowDown aria-hidden />}
      </Button>
    )
  }

  return (
    <FormDialog
      title={title}
      description={t('hint')}
      busy={save.isPending}
      isDirty={!isSame(items, opened)}
      summary={
        isStale && (
          <Notice tone="warning" className="w-full">
            {t('stale')}
          </Notice>
        )
      }
      onClose={onClose}
      onSubmit={(event) => {
        event.preventDefault()
        save.mutate(idsOf(isStale ? stored : opened))
      }}
    >
      <ol
        ref={list}
        onPointerMove={drag}
        onLostPointerCapture={({ target }) => target === list.current && setDraggedId(undefined)}
        className="-mx-2 select-none"
      >
        {items.map((item, place) => (
          <li
            key={item.id}
            data-dragged={item.id === draggedId || undefined}
            className="flex items-center border-b text-sm data-dragged:bg-blush"
          >
            <span
              aria-hidden
              data-handle
              onPointerDown={({ pointerId }) => {
                // The list takes the pointer, since a handle would lose it each time its row is moved.
                list.current?.setPointerCapture(pointerId)
                setDraggedId(item.id)
              }}
              className="grid size-11 shrink-0 cursor-grab touch-none place-items-center text-muted"
            >
              <GripVertical className="size-4.5" />
            </span>
            <span className="min-w-0 grow truncate">
              <bdi>{item.name}</bdi>
            </span>
            {arrow(item, place - 1, 'up')}
            {arrow(item, place + 1, 'down')}
          </li>
        ))}
      </ol>
      <p role="status" className="sr-only">
        {announcement}
      </p>
    </FormDialog>
  )
}
