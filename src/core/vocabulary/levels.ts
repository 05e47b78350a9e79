/** From loudest to quietest. The first three show in Problems, a `hint` as dots in the text, a `note` only where asked for. */
export const LEVELS = ['error', 'warning', 'information', 'hint', 'note', 'off'] as const;
export type Level = (typeof LEVELS)[number];

/** Codicon names. */
export const LEVEL_ICONS: Readonly<Record<Level, string>> = {
  error: 'error',
  warning: 'warning',
  information: 'info',
  hint: 'lightbulb',
  note: 'info',
  off: 'info',
};

/** Whether it shows in Problems. */
export const isProblem = (level: Level): boolean => level === 'error' || level === 'warning' || level === 'information';
