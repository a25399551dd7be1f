import type { ServiceGroup } from './service-groups'

/** What the Team screen gives each of its tabs. */
export interface ViewProps {
  groups: ServiceGroup[]
  /** The screen's main button was pressed. */
  isAdding: boolean
  /** The dialog for adding has closed, saved or not. */
  onAdded(): void
}
