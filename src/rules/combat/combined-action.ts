import { PIPS_PER_DIE } from "../dice/die-code.ts";

/** The step of the leader's roll on a card. */
export const COMMAND_STEP = "command";

export interface Combination {
  readonly participants: number;
  readonly commandDice: number;
  /** The leader's command roll, less its difficulty. */
  readonly margin: number;
}

/** A leader leads one person for each die of command. Each adds a pip, and each point of failure takes a die. */
export function combine({ participants, commandDice, margin }: Combination): { led: number; pips: number } {
  const led = Math.min(participants, commandDice);
  return { led, pips: Math.max(0, led + Math.min(0, margin) * PIPS_PER_DIE) };
}
