import { shared } from './shared'

function location(): { root: string } {
  return shared('packageRoot', () => ({ root: process.cwd() }))
}

/** The folder that holds Almas's own files. Tests and benchmarks run in it; the command may start anywhere. */
export function packageRoot(): string {
  return location().root
}

export function setPackageRoot(root: string): void {
  location().root = root
}
