/** @param {string} href */
export function readMailto(href) {
  const url = new URL(href);
  // In a mailto: link a plus is a plus.
  const fields = new URLSearchParams(url.search.replaceAll("+", "%2B"));
  return { to: decodeURIComponent(url.pathname), subject: fields.get("subject") ?? "", body: fields.get("body") ?? "" };
}

/**
 * The first word of each command that a mail links to.
 * @param {string} html
 * @returns {string[]}
 */
export function verbsIn(html) {
  const links = [...new DOMParser().parseFromString(html, "text/html").links];
  return links.flatMap(
    ({ protocol, href }) => (protocol === "mailto:" && /\w+/.exec(readMailto(href).body)?.[0]) || [],
  );
}
