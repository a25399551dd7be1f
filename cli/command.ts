import { join } from 'node:path'

export interface Command {
  usage: string
  summary: string
  run(args: string[]): Promise<void>
}

/** This code runs from the bundle in dist/. */
export const PACKAGE_ROOT = join(__dirname, '..')
