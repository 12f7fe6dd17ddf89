// Keeps the list of roots, the screenshot, the tree and the element's panel on one state.

import { call } from './api.js';
import { setUpDetails, showDetails } from './details.js';
import { byId, guarded, itemForKey, make, say, selectOnly } from './dom.js';
import { markInPicture, setUpPicture, showPicture } from './picture.js';
import { record } from './recorder.js';
import { chooseInTree, markInTree, setUpTree, showTree } from './tree.js';

const NO_STATE = { elements: [], notes: [] };

let roots = [];
let root;
let state = NO_STATE;
let chosen;
let loads = 0;

/** Lists the roots again, and shows the one with this ref, or else the nearest to the last one. */
export async function refresh(ref) {
  roots = await call('GET', 'roots');
  const options = roots.map((each) =>
    make(
      'div',
      { role: 'option', title: each.title, onclick: guarded(() => open(each)) },
      make('div', {}, each.title || `(${each.kind})`),
      make('div', { className: 'quiet' }, `${each.app}, ${each.kind}${each.responding ? '' : ', not responding'}`),
    ),
  );
  byId('roots').replaceChildren(...options);
  await open(
    roots.find((each) => each.ref === ref) ??
      roots.find((each) => each.ref === root?.ref) ??
      roots.find((each) => each.pid === root?.pid) ??
      roots[0],
  );
}

async function open(next) {
  const load = ++loads;
  const options = [...byId('roots').children];
  selectOnly(options, options[roots.indexOf(next)]);
  if (next?.ref !== root?.ref) show(NO_STATE);
  root = next;
  if (!root) return show({ ...NO_STATE, notes: ['No window is open, or the settings admit none.'] });
  const mode = byId('modes').querySelector(':checked').value;
  byId('summary').textContent = 'Reading…';
  try {
    const read = await call('GET', `roots/${root.hwnd}?mode=${mode}`);
    if (load === loads) show(read);
  } catch (failure) {
    if (load === loads) show({ ...NO_STATE, notes: [failure.message] });
  }
}

function show(next) {
  state = next;
  const lines = state.elements.filter((element) => element.source === 'ocr').length;
  byId('summary').textContent = state.view ? `${state.elements.length} elements, ${lines} read by OCR` : '';
  byId('notes').textContent = state.notes.join(' ');
  showPicture(state);
  showTree(state.elements);
  choose(state.elements.find((element) => element.oculosId === chosen?.oculosId));
}

const pathOf = (element) => `views/${state.view}/${encodeURIComponent(element.ref)}`;

function choose(element) {
  chosen = element;
  chooseInTree(element);
  markInPicture('chosen', element);
  showDetails(element, element && call('GET', pathOf(element)));
}

async function act(element, fields) {
  say('Working…');
  let result;
  try {
    result = await call('POST', pathOf(element), fields);
    const left = fields.action !== 'highlight' && record(result.statement) === false;
    say(`${fields.action}: ${result.outcome}. ${result.reason}${left ? ' It cannot be recorded.' : ''}`, result.outcome === 'worked' ? 'good' : '');
  } finally {
    // An action that failed may have changed something too.
    await refresh(result?.opened);
  }
}

setUpPicture({
  onChoose: choose,
  onPoint(element) {
    markInPicture('pointed', element);
    markInTree(element, { reveal: true });
  },
});
setUpTree({
  onChoose: choose,
  onPoint(element) {
    markInPicture('pointed', element);
    markInTree(element);
  },
});
setUpDetails({ onAct: guarded(act) });

byId('refresh').onclick = guarded(() => {
  say('');
  return refresh();
});
byId('modes').onchange = guarded(() => open(root));
byId('roots').onkeydown = (event) => {
  const next = itemForKey(event, [...byId('roots').children], event.target);
  next?.focus();
  next?.click();
};
