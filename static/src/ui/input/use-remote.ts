import { useEffect } from "preact/hooks";

let remote: typeof import("./remote.ts") | undefined;

/** For a page that a television shows. The code comes with the first arrow that is pressed, so no phone fetches it. */
export function useRemote(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const press = async (event: KeyboardEvent): Promise<void> => {
      if (!remote && event.keyCode > 36 && event.keyCode < 41) {
        event.preventDefault();
        remote = await import("./remote.ts");
      }
      remote?.steer(event);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [wanted]);
}
