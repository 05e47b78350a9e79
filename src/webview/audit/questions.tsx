import type { JSX } from 'preact';
import type { Question } from '../../core/audit';
import { visible } from '../../core/text/visible';
import { Icon } from '../shared/controls';
import { chipOf } from './conditions';
import { choose, host, isSameTest, useChoices, useView } from './host';

function QuestionButton({ question: { title, explanation, filter, weight = '' } }: { question: Question }): JSX.Element {
  const { fields } = useView();
  const { chips } = useChoices();
  const conditions = filter.conditions ?? [];
  const isOn = conditions.every((asked) => chips.some(({ condition }) => isSameTest(condition, asked) && !condition.not === !asked.not));
  const ask = (): void => choose({ chips: conditions.map((condition) => chipOf(condition, fields)), search: { text: '' }, weight });
  return (
    <button
      type="button"
      class="question"
      title={explanation}
      aria-pressed={isOn}
      onClick={() => (isOn ? choose({ chips: [], weight: '' }) : ask())}
    >
      <Icon name="question" />
      {visible(title)}
    </button>
  );
}

/** The usual questions that these sources can answer. Each replaces the filter. */
export function Questions(): JSX.Element | null {
  const { questions, offersRobots } = useView();
  if (questions.length === 0 && !offersRobots) return null;
  return (
    <div class="chips" role="group" aria-label="Questions">
      {questions.map((question) => (
        <QuestionButton key={question.id} question={question} />
      ))}
      {offersRobots && (
        <button type="button" class="question" title="There is one in the same folder" onClick={() => host.send('addOfferedRobots')}>
          <Icon name="circle-slash" />
          Test robots.txt
        </button>
      )}
    </div>
  );
}
