import { controlsIn, forget, remember } from "./focus-trail.ts";

const OURS = '[class*="wild-d6"]';
const PRESSES = ["Enter", " "];

/** Whether the last thing that the user did was to press one of our controls by key. */
let pressed = false;

/** Makes sheets, windows and cards workable by keyboard. It is called at the first key that is pressed. */
export function supportKeyboard(): void {
  const note = (target: EventTarget | null): void => {
    if (target instanceof HTMLElement && target.matches(":focus-visible")) remember(target);
  };
  note(document.activeElement);
  addEventListener("focusin", ({ target }) => note(target));
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointerdown", onPointer, { capture: true });
  Hooks.on("renderApplicationV2", (_app, element, _context, { isFirstRender }) => {
    if (isFirstRender && pressed && element.matches(".wild-d6")) enter(element);
  });
}

function onPointer(): void {
  pressed = false;
  forget();
}

function onKey(event: KeyboardEvent): void {
  const { target, key, repeat } = event;
  const control = target instanceof HTMLElement && target.closest(OURS) ? target : undefined;
  pressed = Boolean(control) && PRESSES.includes(key);
  if (!control || control.isContentEditable || control.matches("input, select, textarea")) return;
  if (pressed) remember(control);
  // The focus moves on to a card's next button, which a key that is held down would press too.
  if (pressed && repeat && control.closest(".d6-card")) event.preventDefault();
  if (control.matches("form button")) return;
  // Outside a form's own controls, Foundry takes Tab to cycle tokens and Space to pause. It keeps its other keys.
  control.dataset.keyboardFocus = String(pressed || key === "Tab");
  if (pressed && control.matches("img[role=button]")) {
    event.preventDefault();
    control.click();
  }
}

/** A window that was opened by key takes the focus. */
function enter(window: HTMLElement): void {
  if (!window.matches(":focus-within")) controlsIn(window.querySelector(".window-content") ?? window)[0]?.focus();
}
