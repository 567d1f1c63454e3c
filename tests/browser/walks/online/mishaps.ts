/** What may befall a phone and its network next. Each is likeliest where there is something to lose by it. */
export function mishapsOf(table, phone) {
  const { network, screen, expected } = phone;
  const step = (kind, weight, run, words = kind) => ({ kind, weight, run, words });
  const stakes = screen.entry?.value || screen.offersCard || screen.dialogs.length > 0 ? 1 : 0.25;
  const reloading = step("reload", network.held.length > 0 ? 4 : 1.5 * stakes, () => reload(phone));
  const copies = step("late copies", Math.min(3, network.copies.length), (dice) => arriveLate(table, phone, dice));
  if (table.seatsOn(phone).length === 0) return [reloading, copies];
  if (phone.isHidden) return [{ ...step("show the tab", 15, () => phone.setHidden(false)), leadsOn: true }, copies];

  const hide = () => {
    expected.endHand("the phone was put away");
    return phone.setHidden(true);
  };
  const always = [reloading, copies, step("hide the tab", 1.5 * stakes, hide)];
  const become = (state, weight) => step(state, weight, () => network.become(state), `the network is ${state}`);
  if (network.state !== "clear") return [...always, { ...become("clear", 5), leadsOn: true }];
  const doom = (mishap) => step(mishap, 0.7 * stakes, () => (network.mishap = mishap), `the next move ${mishap}`);
  return [
    ...always,
    become("offline", (screen.saysSent || screen.saysUnsent ? 4 : 1.5) * stakes),
    become("holding requests", stakes),
    become("holding replies", stakes),
    step("cut the socket", 0.3, () => network.cutSockets()),
    ...(network.mishap ? [] : ["stalls", "loses its request", "loses its reply"].map(doom)),
  ];
}

export async function reload(phone) {
  await phone.reload();
  phone.expected.reloaded();
}

/** Copies of the latest moves reach the server, in any order and long after the page has stopped waiting for them. */
async function arriveLate(table, { network }, dice) {
  for (const copy of dice.shuffled(network.copies.splice(0))) {
    const [isOutdated, moves, before] = [network.isOutdated(copy), network.moves.length, await table.read()];
    await network.deliver(copy);
    const after = await table.read();
    if (isOutdated && moves === network.moves.length && after !== before)
      throw new Error(`A late copy changes nothing: ${copy.words} turned\n  ${before} into\n  ${after}`);
  }
}
