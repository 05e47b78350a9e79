import type { CST } from 'yaml';
import { yaml } from '../../../libraries';
import type { Span } from '../../../text/span';

/** It spans the content alone. */
export interface YamlScalar extends Span {
  readonly type: CST.FlowScalar['type'] | 'block-scalar';
  readonly isInFlow: boolean;
  /** The nearest key above it. */
  readonly key: string;
  /** The one above that. */
  readonly outerKey: string;
}

export function yamlScalars(text: string): YamlScalar[] {
  const { Parser, CST } = yaml();
  const scalars: YamlScalar[] = [];
  const visit = (token: CST.Token | null | undefined, keys: Pick<YamlScalar, 'key' | 'outerKey'>, isInFlow: boolean): void => {
    if (token?.type === 'document') visit(token.value, keys, isInFlow);
    else if (CST.isCollection(token)) {
      const isFlow = token.type === 'flow-collection';
      for (const item of token.items) {
        visit(item.key, keys, isFlow);
        visit(item.value, CST.isScalar(item.key) ? { key: item.key.source, outerKey: keys.key } : keys, isFlow);
      }
    } else if (CST.isScalar(token)) {
      const { type, offset, source } = token;
      const header = type === 'block-scalar' ? token.props.map(CST.stringify).join('').length : 0;
      const quote = type.endsWith('quoted-scalar') ? 1 : 0;
      scalars.push({ start: offset + header + quote, end: offset + header + source.length - quote, type, isInFlow, ...keys });
    }
  };
  try {
    for (const token of new Parser().parse(text)) visit(token, { key: '', outerKey: '' }, false);
  } catch (error) {
    // Brackets nested thousands deep exhaust the stack. What follows them is then in no known scalar.
    if (!(error instanceof RangeError)) throw error;
  }
  return scalars;
}
