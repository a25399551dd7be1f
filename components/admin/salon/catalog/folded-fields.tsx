import { ChevronDown } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { get, useFormState } from 'react-hook-form'

interface FoldedFieldsProps {
  label: string
  /** What the fields hold, in a few words. */
  summary?: ReactNode
  /** The fields inside. An error in one of them opens the fold. */
  fields: string[]
  children: ReactNode
}

export function FoldedFields({ label, summary, fields, children }: FoldedFieldsProps): ReactNode {
  const { errors } = useFormState()
  const [isOpen, setOpen] = useState(false)
  if (!isOpen && fields.some((field) => get(errors, field))) setOpen(true)
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      className="group rounded-control border"
    >
      <summary className="flex min-h-12 cursor-pointer list-none items-center gap-3 rounded-control px-4 text-sm font-semibold">
        {label}
        <span className="min-w-0 flex-1 truncate text-end font-normal text-muted">{summary}</span>
        <ChevronDown aria-hidden className="size-4 shrink-0 group-open:rotate-180" />
      </summary>
      <div className="flex flex-col gap-3 px-4 pb-4">{children}</div>
    </details>
  )
}
