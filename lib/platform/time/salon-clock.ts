let skew = -Infinity

/** Notes the server's time. The clock is never set back, as a page from the router's cache brings an old reading. */
export function setSalonClock(serverNow: number): void {
  skew = Math.max(skew, serverNow - Date.now())
}

/** The server's time. The browser's clock only measures how long ago it was read. */
export function salonNow(): number {
  return Date.now() + skew
}
