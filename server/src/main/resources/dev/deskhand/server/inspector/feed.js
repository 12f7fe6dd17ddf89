// What the server pushes: audit events, and requests for approval.

import { call, listen } from './api.js';
import { byId, guarded, make } from './dom.js';

const KEPT_EVENTS = 200;
const POLL_MS = 2000;
const TITLE = document.title;
const TONES = { worked: 'good', approved: 'good', didnt: 'bad', denied: 'bad' };

/** Returns a table row for an audit event, which ends with a cell of the caller's. */
export function eventRow(event, time, ...last) {
  const outcome = event.outcome ?? event.error?.replace('Exception', '');
  const cells = [time, event.app, event.action, event.element, event.risk].map((text) => make('td', {}, text ?? ''));
  const verdicts = [event.decision, outcome].map((word) => make('td', { className: TONES[word] ?? '' }, word ?? ''));
  return make('tr', {}, ...cells, ...verdicts, make('td', {}, ...last));
}

const auditRow = (event) => eventRow(event, new Date(event.time).toLocaleTimeString(), `${event.durationMs} ms`);

async function loadEvents() {
  byId('events').replaceChildren(...(await call('GET', 'audit')).map(auditRow));
}

function addEvent(event) {
  const rows = byId('events');
  rows.prepend(auditRow(event));
  rows.children[KEPT_EVENTS]?.remove();
}

function question({ id, text }) {
  const answer = (label, allow) =>
    make('button', {
      textContent: label,
      // The second half of a double click would land on the request that moves up.
      onclick: guarded((event) => event.detail < 2 && call('POST', `approvals/${id}`, { allow })),
    });
  const words = make('span', { textContent: `Allow ${text}?` });
  return make('li', { id }, words, answer('Deny', false), answer('Allow', true));
}

/** Leaves the requests that are still pending as they are, with the focus if they have it. */
function showApprovals(pending) {
  const list = byId('approvals');
  for (const item of [...list.children]) {
    if (!pending.some(({ id }) => id === item.id)) item.remove();
  }
  list.append(...pending.filter(({ id }) => !byId(id)).map(question));
  document.title = pending.length ? `(${pending.length}) ${TITLE}` : TITLE;
}

/** Resolves once the server can ask this page. */
export function startFeed({ viewerOnly, onConnect }) {
  // A viewer's events are written by other processes, so its server has none to push.
  if (viewerOnly) setInterval(guarded(loadEvents), POLL_MS);
  return new Promise((resolve) =>
    listen({
      connected: guarded(async (pending) => {
        byId('offline').hidden = true;
        showApprovals(pending);
        await Promise.all([onConnect(), loadEvents()]).finally(resolve);
      }),
      lost() {
        byId('offline').hidden = false;
        showApprovals([]);
      },
      approvals: showApprovals,
      audit: addEvent,
    }),
  );
}
