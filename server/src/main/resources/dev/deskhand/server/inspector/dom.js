// Small helpers for the page. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Puts a message in the status line. The tone is '', 'good' or 'bad'. */
export function say(text, tone = '') {
  Object.assign(byId('status'), { textContent: text, className: tone });
}

/** Wraps an event handler so that its failure is shown. */
export function guarded(handler) {
  return async (...args) => {
    try {
      await handler(...args);
    } catch (failure) {
      say(failure.message, 'bad');
    }
  };
}

export const pngAddress = (base64) => `data:image/png;base64,${base64}`;

/** Copies a node's text. Beyond localhost a browser offers no clipboard, so it selects the text. */
export async function copy(node) {
  try {
    await navigator.clipboard.writeText(node.textContent);
    say('Copied.', 'good');
  } catch {
    getSelection().selectAllChildren(node);
    say('The browser keeps its clipboard from this page. The text is selected for you to copy.');
  }
}

/** Returns the item that an arrow key, Home or End leads to, or undefined for any other key. */
export function itemForKey(event, items, current, [back, forth] = ['ArrowUp', 'ArrowDown']) {
  const at = items.indexOf(current);
  const to = { [back]: at - 1, [forth]: at + 1, Home: 0, End: items.length - 1 }[event.key];
  if (to === undefined) return undefined;
  event.preventDefault();
  return items[Math.max(0, Math.min(items.length - 1, to))];
}

/** Selects one of several items, and makes that, or else the first, their one tab stop. */
export function selectOnly(items, selected) {
  for (const item of items) {
    item.ariaSelected = String(item === selected);
    item.tabIndex = item === (selected ?? items[0]) ? 0 : -1;
  }
}
