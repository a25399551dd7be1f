export async function sendDueMail(now: Date): Promise<void> {
  void now
}
