import { clsx } from 'clsx'
import type { Key, ReactNode } from 'react'

// The places that a cell can take on a phone's card. The row wraps, and its ::before and ::after force the line
// breaks.
const CARD_PLACES = {
  title: 'max-md:order-1 max-md:flex-1 max-md:text-base',
  corner: 'max-md:order-2',
  /** Lead cells stand side by side below the title. */
  lead: 'max-md:order-4',
  line: 'max-md:order-5 max-md:basis-full',
  /** A labelled cell is a line that shows its column's header. */
  labelled:
    'max-md:order-5 max-md:flex max-md:basis-full max-md:justify-between max-md:gap-4 max-md:before:text-muted max-md:before:content-[attr(data-label)]',
  footer: 'max-md:order-7 max-md:mt-1.5 max-md:grow',
  hidden: 'max-md:hidden',
}

const CARD =
  'max-md:flex max-md:flex-wrap max-md:items-center max-md:gap-x-2 max-md:gap-y-0.5 max-md:rounded-panel max-md:border max-md:bg-paper max-md:px-4 max-md:pt-3 max-md:pb-2.5 max-md:before:order-3 max-md:before:basis-full max-md:after:order-6 max-md:after:basis-full'

export interface Column<Row> {
  header: string
  cell(row: Row): ReactNode
  /** The column's place on a phone's card. The default is `labelled`. */
  card?: keyof typeof CARD_PLACES
  /** Hides the column on tablets, where not all columns fit. */
  wideOnly?: boolean
  /** A column of buttons: narrow, at the end, with a header for screen readers only. */
  actions?: boolean
  className?: string
}

interface DataTableProps<Row> {
  label: string
  columns: Column<Row>[]
  rows: Row[]
}

function columnClass({ wideOnly, actions }: Pick<Column<never>, 'wideOnly' | 'actions'>): string {
  return clsx('md:ps-4 md:last:pe-3 xl:first:ps-5', wideOnly && 'md:max-xl:hidden', actions && 'md:w-px')
}

/** A table from md up and cards below. The roles are spelled out because browsers drop them with `display`. */
export function DataTable<Row extends { id: Key }>({ label, columns, rows }: DataTableProps<Row>): ReactNode {
  return (
    <div className="relative md:overflow-x-auto md:rounded-panel md:border md:bg-paper">
      <table role="table" aria-label={label} className="w-full text-sm max-md:block">
        <thead role="rowgroup" className="max-md:sr-only">
          <tr role="row">
            {columns.map((column) => (
              <th
                key={column.header}
                role="columnheader"
                scope="col"
                className={clsx(
                  'py-3 text-start text-xs font-semibold whitespace-nowrap text-muted',
                  columnClass(column),
                  column.card === 'hidden' && CARD_PLACES.hidden,
                )}
              >
                <span className={clsx(column.actions && 'sr-only')}>{column.header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody role="rowgroup" className="max-md:flex max-md:flex-col max-md:gap-2.5">
          {rows.map((row) => (
            <tr key={row.id} role="row" className={clsx(CARD, 'md:border-t md:hover:bg-ivory')}>
              {columns.map((column) => (
                <td
                  key={column.header}
                  role="cell"
                  data-label={column.header}
                  className={clsx(
                    'min-w-0 md:py-1.5',
                    columnClass(column),
                    CARD_PLACES[column.card ?? 'labelled'],
                    column.className,
                  )}
                >
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
