// Strings the server's statements together into a JUnit test. The server has escaped all text.

import { byId, copy, make } from './dom.js';

const CLASS = 'RecordedTest';
const TYPES = ['Action', 'Mode', 'Outcome', 'Query', 'Role', 'Roots', 'Session'];
const HINT = '// Press Record, then act on elements and add assertions. They become a JUnit test here.';

let statements = [];
let check;

const isRecording = () => byId('record').ariaPressed === 'true';

/** Adds a statement while recording. Returns false if there was none to add. */
export function record(statement) {
  if (!isRecording()) return undefined;
  if (statement) change([...statements, statement]);
  return Boolean(statement);
}

/** Sets the assertion that the button adds: that of the chosen element. */
export function offerCheck(statement) {
  check = statement;
  byId('add-check').disabled = !check;
}

function body() {
  const variables = new Map();
  return statements.flatMap(({ app, launch, before, after }) => {
    const lines = [];
    if (!variables.has(app)) {
      variables.set(app, variables.size ? `app${variables.size + 1}` : 'app');
      lines.push(`Roots ${variables.get(app)} = ${launch};`);
    }
    return [...lines, before + variables.get(app) + after];
  });
}

function source() {
  const method = ['@Test', 'void recorded(Session session) {', ...body().map((line) => `  ${line}`), '}'];
  const uses = (word) => method.some((line) => new RegExp(`\\b${word}\\b`).test(line));
  return [
    ...(uses('assertThat') ? ['import static dev.deskhand.testkit.DesktopAssertions.assertThat;', ''] : []),
    ...TYPES.filter(uses).map((type) => `import dev.deskhand.${type};`),
    'import dev.deskhand.testkit.DesktopTest;',
    'import org.junit.jupiter.api.Test;',
    '',
    '@DesktopTest',
    `class ${CLASS} {`,
    ...method.map((line) => `  ${line}`),
    '}',
    '',
  ].join('\n');
}

function change(next) {
  statements = next;
  const test = byId('test');
  test.textContent = statements.length ? source() : HINT;
  test.scrollTop = test.scrollHeight;
  for (const id of ['undo', 'clear', 'copy-test', 'download']) byId(id).disabled = !statements.length;
}

byId('record').onclick = () => (byId('record').ariaPressed = String(!isRecording()));
byId('add-check').onclick = () => change([...statements, check]);
byId('undo').onclick = () => change(statements.slice(0, -1));
byId('clear').onclick = () => change([]);
byId('copy-test').onclick = () => copy(byId('test'));
byId('download').onclick = () =>
  make('a', { download: `${CLASS}.java`, href: `data:text/x-java,${encodeURIComponent(source())}` }).click();

change([]);
offerCheck(undefined);
