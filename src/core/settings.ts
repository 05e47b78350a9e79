/** Settings are typed by hand, so a list of strings may be one string, or hold anything. */
export const strings = (setting: unknown): string[] => [setting].flat().filter((item) => typeof item === 'string');
