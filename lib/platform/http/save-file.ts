/** How long the file's object URL stays valid. Safari reads it only after asking whether to save. */
const KEEP_ADDRESS_MS = 120_000

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS)
}
