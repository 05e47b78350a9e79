import { computeLinks } from './node_modules/monaco-editor/esm/vs/editor/common/languages/linkComputer.js';

/** VS Code's own link detector. It is handed the lines ready split, as the editor has them. */
export const detectLinks = (lines) => computeLinks({ getLineCount: () => lines.length, getLineContent: (number) => lines[number - 1] });
