/** The build points this at what wasm-bindgen makes of `shared/wasm`. */
declare module "parlour-wasm" {
  export default function load(): Promise<unknown>;
  export function answer(request: string): string;
}
