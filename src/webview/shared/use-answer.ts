import { useEffect, useState } from 'preact/hooks';

/** The answer to the latest question, or to the one before while that is on its way. */
export function useAnswer<Answer>(ask: () => Promise<Answer | undefined>, inputs: readonly unknown[]): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isLatest = true;
    void ask().then((result) => isLatest && setAnswer(result));
    return () => void (isLatest = false);
  }, inputs);
  return answer;
}
