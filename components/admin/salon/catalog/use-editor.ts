import { useState } from 'react'

export interface Editing<Row> {
  /** The record as it was last loaded. It is undefined for a new record. */
  current?: Row
}

interface Editor<Row> {
  editing: Editing<Row> | undefined
  open(row?: Row): void
  close(): void
}

/** Which record a dialog edits. The dialog outlives a record that someone else deletes. */
export function useEditor<Row extends { id: number }>(rows: Row[] | undefined): Editor<Row> {
  const [state, setState] = useState<{ opened?: Row }>()
  const current = rows?.find(({ id }) => id === state?.opened?.id) ?? state?.opened
  return {
    editing: state && { current },
    open: (opened) => setState({ opened }),
    close: () => setState(undefined),
  }
}
