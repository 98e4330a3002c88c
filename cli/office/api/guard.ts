import type { MiddlewareHandler } from "hono";

const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/** A mail's frame inherits this policy, so nothing in a mail runs or loads either. Mail needs its inline styles. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/**
 * Any page open in the same browser can send requests to loopback. The Host check stops one that has pointed its own
 * name here; the others stop one that calls across origins.
 */
export const guard: MiddlewareHandler = async (c, next) => {
  const host = c.req.header("host") ?? "";
  if (!LOOPBACK_HOST.test(host))
    return c.json({ error: "The post office answers only as localhost or 127.0.0.1." }, 403);
  const foreignOrigin = (c.req.header("origin") ?? `http://${host}`) !== `http://${host}`;
  const foreignSite = ["cross-site", "same-site"].includes(c.req.header("sec-fetch-site") ?? "");
  if (foreignOrigin || (foreignSite && c.req.path.startsWith("/api/"))) {
    return c.json({ error: "The post office does not answer other web pages." }, 403);
  }
  c.header("content-security-policy", POLICY);
  c.header("x-content-type-options", "nosniff");
  c.header("cache-control", "no-store");
  return next();
};
