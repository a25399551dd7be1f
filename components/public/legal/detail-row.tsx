import type { ReactNode } from 'react'

/** A term and its description, for use inside a `<dl>`. */
export function DetailRow({ term, children }: { term: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-baseline gap-x-6 gap-y-1 border-b py-4 first:border-t sm:grid-cols-[12rem_minmax(0,1fr)]">
      <dt className="eyebrow text-muted">{term}</dt>
      <dd className="whitespace-pre-line">{children}</dd>
    </div>
  )
}
