/** Next answers a path with a broken escape with a bare 500. Read as plain text, it gets the usual 400 or 404. */
export function withReadablePath(url: string): string {
  const [path = ''] = url.split('?', 1)
  try {
    decodeURIComponent(path)
    return url
  } catch {
    return path.replaceAll('%', '%25') + url.slice(path.length)
  }
}
