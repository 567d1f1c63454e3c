import { button, exactly, expect } from "./fixtures.ts";

export const take = (phone, name) => button(phone, new RegExp(`^Yes, I’m .${name}`)).click();

export async function add(phone, name) {
  await button(phone, "Add a player on this phone").click();
  await phone.getByLabel("A player’s name").fill(name);
  await exactly(phone, "Add").dblclick();
}

/** The phone of a seat of the `Room`, with more players added to it. */
export async function shared(open, room, seat, names) {
  const phone = await open.seat(room, seat);
  for (const name of names) {
    await add(phone, name);
    await expect(phone.locator(".companions")).toContainText(name);
  }
  return phone;
}
