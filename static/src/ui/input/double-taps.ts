const WITHIN_MS = 400;
const WITHIN_PX = 24;
/** In a field a double tap selects a word, and a counter or a keypad is meant to be tapped again and again. */
const REPEATS = "textarea, input:not([type=radio]):not([type=checkbox]):not([type=file]), [data-repeats]";

/** Makes a double tap one tap. The second would undo the first, or land on whatever the first has brought up. */
export function ignoreSecondTaps(): void {
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  const ignore = (event: Event): void => {
    if (!event.cancelable || (event.target as Element).closest?.(REPEATS)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const isNear = ({ clientX = 0, clientY = 0 } = {}): boolean =>
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < WITHIN_PX;
  // Android counts on even if the finger has moved to the next button.
  const onClick = (click: MouseEvent): void => {
    if (click.detail > 1 && isNear(click)) ignore(click);
    else if (click.detail > 0) last = click;
  };
  // A mouse counts its clicks, but an iPhone does not count its taps.
  const onTouch = (event: Event, point: Touch | PointerEvent | undefined): void => {
    if (isNear(point) && event.timeStamp - last.timeStamp < WITHIN_MS) ignore(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", (down) => down.pointerType === "touch" && onTouch(down, down), true);
  addEventListener("touchend", (end) => onTouch(end, end.changedTouches[0]), { capture: true, passive: false });
}
