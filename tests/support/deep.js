/** Runs in the page. `$all` and `$one` are `querySelectorAll` and `querySelector`, into each table's shadow root too. */
export function installDeepQueries() {
  const roots = () => [document, ...[...document.querySelectorAll('golf-table')].map(({ shadowRoot }) => shadowRoot)];
  window.$all = (selector) => roots().flatMap((root) => [...root.querySelectorAll(selector)]);
  window.$one = (selector) => window.$all(selector)[0] ?? null;
}
