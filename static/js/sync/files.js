/** Fetching a download for the page itself. */
import { ApiError, UNREACHABLE } from "./request.js";

/** Resolves to the file under the name that the server gave it, or throws an ApiError. @param {string} path */
export async function fetchFile(path) {
  let response;
  let content;
  try {
    response = await fetch(path);
    content = await response.blob();
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  }
  const name = response.headers.get("Content-Disposition")?.split("filename*=UTF-8''")[1];
  if (name) return new File([content], decodeURIComponent(name), { type: content.type.split(";")[0] });
  const refusal = await new Response(content).json().catch(() => null);
  throw new ApiError(refusal?.message ?? UNREACHABLE, response.status);
}
