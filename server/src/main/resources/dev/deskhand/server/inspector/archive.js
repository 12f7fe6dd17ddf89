// The archive: its records, their screenshots, and pinning and deleting them.

import { call } from './api.js';
import { byId, guarded, make, pngAddress } from './dom.js';
import { eventRow } from './feed.js';

const records = byId('records');

const button = (textContent, action) => make('button', { textContent, onclick: guarded(action) });

async function showEvidence({ id, event }) {
  const { before, after, problems } = await call('GET', `archive/${id}`);
  const figure = (alt, png) => make('figure', {}, make('figcaption', {}, alt), png ? make('img', { alt, src: pngAddress(png) }) : 'No screenshot');
  byId('evidence-title').textContent = `${event.action}${event.element ? ` on ${event.element}` : ''} in ${event.app}`;
  byId('pictures').replaceChildren(figure('Before', before), figure('After', after));
  byId('problems').textContent = problems.join(' ');
  byId('evidence').showModal();
}

function confirmed() {
  const dialog = byId('confirm');
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === 'delete')));
}

function rowFor(record) {
  let { pinned } = record;
  const pinLabel = () => (pinned ? 'Unpin' : 'Pin');
  const pin = button(pinLabel(), async () => {
    await call('POST', `archive/${record.id}/${pinned ? 'unpin' : 'pin'}`);
    pinned = !pinned;
    pin.textContent = pinLabel();
  });
  const remove = button('Delete', async () => {
    if (!(await confirmed())) return;
    await call('DELETE', `archive/${record.id}`);
    row.remove();
    byId('no-records').hidden = records.children.length > 0;
    byId('archive').focus();
  });
  const view = button('Before and after', () => showEvidence(record));
  const row = eventRow(record.event, new Date(record.event.time).toLocaleString(), view, pin, remove);
  return row;
}

/** Shows the newest records, or adds those that follow the first `skip`. */
export async function showArchive(skip = 0) {
  const page = await call('GET', `archive?skip=${skip}`);
  if (skip === 0) records.replaceChildren();
  records.append(...page.records.map(rowFor));
  byId('no-records').hidden = page.total > 0;
  byId('older').hidden = records.children.length >= page.total;
}

byId('older').onclick = guarded(() => showArchive(records.children.length));
