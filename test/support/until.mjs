export const TIMEOUT = 30_000;

/** Repeats `check`, which may hold assertions, until it passes. Past the timeout, its last error is thrown. */
export async function eventually(check, timeout = TIMEOUT) {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** The first truthy result of `read`. */
export function until(read, what = String(read), timeout = TIMEOUT) {
  return eventually(async () => {
    const result = await read();
    if (!result) throw new Error(`Timed out waiting for ${what}`);
    return result;
  }, timeout);
}
