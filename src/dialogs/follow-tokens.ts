/** Keeps the windows that act on tokens in step with the selection and the targets. */
export function followTokens(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.element.matches(".wild-d6")) (app as { followTokens?(): void }).followTokens?.();
  }
}
