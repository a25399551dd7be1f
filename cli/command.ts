export interface Command {
  usage: string
  summary: string
  run(args: string[]): Promise<void>
}
