async function request(path, init) {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("The post office is not answering. Is it still running?");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

export const get = (path) => request(path);

export const post = (path, body = {}) =>
  request(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
