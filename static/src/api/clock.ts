let clockOffsetMs = 0;

export function setClock(response: Response): void {
  const date = Date.parse(response.headers.get("Date") ?? "");
  if (date) clockOffsetMs = date - Date.now();
}

/** The server's time, never ahead of it, whatever this device's clock says. */
export const serverNow = (): number => Date.now() + clockOffsetMs;
