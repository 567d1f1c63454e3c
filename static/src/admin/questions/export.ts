import { ApiError } from "../../api/request.ts";
import { sitePath } from "../../api/root.ts";
import { withToken } from "../frame/api.ts";

/** A plain link could not carry the token. */
export async function exportQuestions(): Promise<void> {
  for (let part = 1, parts = 1; part <= parts; part++) {
    const fetched = await withToken((token) => fetchPart(part, token));
    parts = fetched.parts;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(fetched.file);
    link.download = parts === 1 ? "questions.csv" : `questions-${part}-of-${parts}.csv`;
    link.click();
  }
}

function offline(): never {
  throw new ApiError({ code: "offline" });
}

async function fetchPart(part: number, token: string): Promise<{ file: Blob; parts: number }> {
  // Where decimals have a comma, Excel expects semicolons.
  const semicolons = (0.5).toLocaleString().includes(",");
  const url = `${sitePath()}api/admin/questions.csv?part=${part}&semicolons=${semicolons}`;
  const reply = await fetch(url, { headers: { Authorization: `Bearer ${token}` } }).catch(offline);
  if (!reply.ok) throw new ApiError((await reply.json().catch(offline))?.error ?? offline());
  return { file: await reply.blob().catch(offline), parts: Number(reply.headers.get("Parlour-Parts")) };
}
