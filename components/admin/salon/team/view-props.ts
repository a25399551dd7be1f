import type { ServiceGroup } from './service-groups'

/** What the Team screen gives each of its tabs. */
export interface ViewProps {
  groups: ServiceGroup[]
  /** Whether the screen's add button was pressed. */
  isAdding: boolean
  /** Runs when the dialog for adding has closed, saved or not. */
  onAdded(): void
}
