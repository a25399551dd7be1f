import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'

const LINE_KINDS = ['lines', 'addOns', 'combinations'] as const

/** Its `row` is rendered on the server, and a search matches against its `words`. */
export interface MenuEntry {
  id: number
  kind: 'pages' | (typeof LINE_KINDS)[number]
  words: string[]
  row: ReactNode
}

/** A category's lines, add-ons and combinations. `className` goes to each of the three lists. */
export function LineList({ entries, className }: { entries: MenuEntry[]; className?: string }): ReactNode {
  const t = useTranslations('menu')
  return LINE_KINDS.map((kind) => {
    const listed = entries.filter((entry) => entry.kind === kind)
    if (listed.length === 0) return null
    return (
      <div key={kind}>
        {kind !== 'lines' && (
          <h3 className="break-after-avoid pt-3 eyebrow text-wine md:pt-5 md:pb-1 print:pt-2 print:pb-0 print:text-[0.625rem]">
            {t(kind)}
          </h3>
        )}
        <ul className={className}>
          {listed.map(({ id, row }) => (
            <li key={id} className="break-inside-avoid">
              {row}
            </li>
          ))}
        </ul>
      </div>
    )
  })
}
