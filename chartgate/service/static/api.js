// Calls to the service, as the signed-in user.

import { sentence } from "./wording.js";

export const me = {};

export async function call(method, path, body) {
  const isFile = body instanceof File;
  const reply = await fetch(path, {
    method,
    headers: {
      "content-type": isFile ? "application/octet-stream" : "application/json",
      "x-csrf-token": me.csrf_token ?? "",
    },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("The service did not answer. Check the connection, then try again.");
  });
  if (reply.status === 401) location.assign("/signin");
  const content = await reply.json().catch(() => ({ detail: `error ${reply.status}` }));
  if (!reply.ok) throw Object.assign(new Error(sentence(content.detail)), { status: reply.status });
  return content;
}
