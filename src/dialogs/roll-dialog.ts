import type { CheckOptions } from "../documents/d6-actor.ts";
import { readDifficulty } from "../documents/post-check.ts";
import { say, t } from "../platform/language.ts";
import { selectedRollMode } from "../platform/roll-mode.ts";
import { currentRuleset, wantsDialog } from "../platform/settings.ts";
import { templatePath } from "../platform/system.ts";
import { MAX_LEVELS, raiseDifficulty } from "../rules/checks/cascade.ts";
import { gradeOf, GRADES, MAX_MODIFIER } from "../rules/checks/modifiers.ts";
import { MAX_ACTIONS } from "../rules/checks/plan-check.ts";
import { signed } from "../rules/dice/die-code.ts";
import type { Plan } from "../rules/dice/plan.ts";
import { sameName } from "../rules/text.ts";
import { type Answers, FormWindow } from "./form-window.ts";
import { drawPreview, POOL_PREVIEW } from "./pool-preview.ts";
import { ROLL_FIELDS, rollFieldsView, syncDifficulty, wholeOr } from "./roll-fields.ts";

export interface SelectView {
  readonly name: string;
  readonly label: string;
  readonly options: readonly { value: string | number; label: string; selected?: boolean }[];
}

/** A roll that someone is about to make. */
export interface RollPrompt {
  readonly actor: Actor.Implementation;
  readonly skill: string;
  /** The roller and the skill, if left out. */
  readonly title?: string;
  readonly options?: CheckOptions;
  /** Where a card decides what must be reached. It gives null if that is hidden from this user. */
  readonly target?: (plan: Plan, more: Answers) => number | null;
  readonly plan?: (options: CheckOptions, more: Answers) => Plan;
  readonly roll: (options: CheckOptions, more: Answers) => Promise<unknown>;
  /** Further selects, whose answers the three functions get as `more`. */
  readonly fields?: readonly SelectView[];
}

export async function askRoll(prompt: RollPrompt): Promise<void> {
  await new RollDialog(prompt).render({ force: true });
}

/** A click rolls at once, and a shift-click asks first. */
export async function rollOrAsk(event: { shiftKey: boolean }, prompt: RollPrompt): Promise<void> {
  if (wantsDialog(event)) await askRoll(prompt);
  else await prompt.roll(prompt.options ?? {}, {});
}

class RollDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 420 }, window: { icon: "fa-solid fa-dice" } };
  static override PARTS = {
    form: { template: templatePath("dialogs/roll"), templates: [...ROLL_FIELDS, POOL_PREVIEW] },
  };

  readonly #prompt: RollPrompt;
  readonly #title: string;

  constructor(prompt: RollPrompt) {
    super();
    this.#prompt = prompt;
    const { title } = this.#plan(prompt.options ?? {}, {});
    this.#title = prompt.title ?? t("Dialog.Title", { name: prompt.actor.alias, skill: say(title) });
  }

  override get title(): string {
    return this.#title;
  }

  protected view(): object {
    const { options = {}, target } = this.#prompt;
    const grades = (sign: number, key: string): object[] =>
      GRADES.map(({ id, standard }) => ({ value: sign * standard, label: t(key, { grade: t(`Grade.${id}`) }) }));
    return {
      ...rollFieldsView(selectedRollMode(), options.difficulty),
      asksDifficulty: !target,
      fields: this.#prompt.fields,
      grades: [...grades(1, "Pool.Advantage"), ...grades(-1, "Pool.Disadvantage")],
      actions: options.actions ?? this.#prompt.actor.round.actions,
      specialties: this.#specialties(),
    };
  }

  protected override async follow(changed?: HTMLInputElement): Promise<void> {
    syncDifficulty(this.element, changed);
    const [grade, modifier] = [this.field("grade"), this.field("modifier")];
    if (modifier && changed === grade) modifier.value = Number(grade?.value) ? signed(Number(grade?.value)) : "";
    const options = this.#options(this.answers);
    if (grade) grade.value = String(Math.sign(options.modifier ?? 0) * (gradeOf(options.modifier ?? 0)?.standard ?? 0));

    const plan = this.#plan(options, this.answers);
    this.showField("harder", Boolean(plan.harder));
    const { difficulty } = readDifficulty(options);
    const typed = difficulty === null ? null : raiseDifficulty(difficulty, plan.harder ?? 0, currentRuleset().bands);
    await drawPreview(this.element, plan, this.#prompt.target ? this.#prompt.target(plan, this.answers) : typed);
  }

  protected accept(answers: Answers): Promise<unknown> {
    return this.#prompt.roll(this.#options(answers), answers);
  }

  #plan(options: CheckOptions, more: Answers): Plan {
    const { actor, skill, plan } = this.#prompt;
    return plan?.(options, more) ?? actor.planCheck(skill, options);
  }

  #options({ difficulty, original, dice, rollMode, specialty, ...answers }: Answers): CheckOptions {
    return {
      ...this.#prompt.options,
      ...(specialty && { specialty, harder: wholeOr(1, answers.harder, 1, MAX_LEVELS) }),
      difficulty,
      original,
      dice,
      rollMode,
      modifier: wholeOr(0, answers.modifier, -MAX_MODIFIER, MAX_MODIFIER),
      actions: wholeOr(1, answers.actions, 1, MAX_ACTIONS),
    };
  }

  /** A cascade skill's main specialty, then the others. */
  #specialties(): object[] {
    const { actor, skill, options } = this.#prompt;
    if (!actor.isPerson) return [];
    const { key, specialty: main } = actor.rating(skill);
    if (!main) return [];
    const chosen = options?.specialty || main;
    const usual = currentRuleset().cascades[key]?.map((id) => t(`Specialty.${id}`)) ?? [];
    const names = [main, ...usual, chosen, t("Specialty.other")];
    return names
      .filter((name, index) => names.findIndex((each) => sameName(each, name)) === index)
      .map((name) => ({
        name,
        label: name === main ? t("Dialog.Main", { name }) : name,
        selected: sameName(name, chosen),
      }));
  }
}
