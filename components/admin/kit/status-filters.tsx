import type { ReactNode } from 'react'
import { FilterTabs } from './filter-tabs'
import { SearchBox } from './search-box'

interface StatusFiltersProps<Status> {
  searchLabel: string
  statusLabel: string
  options: { value: Status; label: string }[]
  filters: { q: string; status: Status }
  onChange(change: { q?: string; status?: Status }): void
}

/** A search box above a row of tabs, one for each status. */
export function StatusFilters<Status extends string>({
  searchLabel,
  statusLabel,
  options,
  filters,
  onChange,
}: StatusFiltersProps<Status>): ReactNode {
  return (
    <div className="mb-4 flex flex-col gap-2">
      <SearchBox
        label={searchLabel}
        value={filters.q}
        onChange={(q) => onChange({ q })}
        className="md:max-w-md"
      />
      <FilterTabs
        label={statusLabel}
        options={options}
        value={filters.status}
        onChange={(status) => onChange({ status })}
      />
    </div>
  )
}
