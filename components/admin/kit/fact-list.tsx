import type { ReactNode } from 'react'

/** Labelled values. A fact without a value is left out. */
export function FactList({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="divide-y text-sm">
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([label, value]) => (
          <div key={label} className="flex items-baseline justify-between gap-4 py-2.5">
            <dt className="shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-end font-medium">{value}</dd>
          </div>
        ))}
    </dl>
  )
}
