/** @param {string} href */
export function readMailto(href) {
  const url = new URL(href);
  // In a mailto: link a plus is a plus.
  const fields = new URLSearchParams(url.search.replaceAll("+", "%2B"));
  return { to: decodeURIComponent(url.pathname), subject: fields.get("subject") ?? "", body: fields.get("body") ?? "" };
}
