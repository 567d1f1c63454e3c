import { ApiError } from "../../api/request.ts";
import { sitePath } from "../../api/root.ts";
import { token } from "../frame/api.ts";

/** A plain link could not carry the token. */
export async function exportQuestions(): Promise<void> {
  // Where decimals have a comma, Excel expects semicolons.
  const semicolons = (0.5).toLocaleString().includes(",");
  for (let part = 1, parts = 1; part <= parts; part++) {
    const headers = { Authorization: `Bearer ${token.value}` };
    const reply = await fetch(`${sitePath()}api/admin/questions.csv?part=${part}&semicolons=${semicolons}`, {
      headers,
    }).catch(() => {});
    if (!reply?.ok) throw new ApiError({ code: "offline" });
    parts = Number(reply.headers.get("Parlour-Parts"));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await reply.blob());
    link.download = parts === 1 ? "questions.csv" : `questions-${part}-of-${parts}.csv`;
    link.click();
  }
}
