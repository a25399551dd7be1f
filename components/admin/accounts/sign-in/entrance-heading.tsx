import type { ReactNode } from 'react'

export function EntranceHeading({ title, lead }: { title: string; lead: string }): ReactNode {
  return (
    <div className="mb-7 max-lg:text-center">
      <h1 className="heading text-4xl lg:text-5xl">{title}</h1>
      <p className="mt-3 text-pretty text-muted">{lead}</p>
    </div>
  )
}
