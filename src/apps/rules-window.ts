import { type Answers, FormWindow } from "../dialogs/form-window.ts";
import { isFromNewerRelease } from "../platform/format.ts";
import { t } from "../platform/language.ts";
import { changeRules, currentRuleset } from "../platform/settings.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import { bandsOf, MAX_DIFFICULTY } from "../rules/checks/difficulty.ts";
import { requireWildRule, WILD_RULES } from "../rules/dice/wild-die.ts";
import { parseWhole } from "../rules/numbers.ts";
import { PRESET_IDS, presetOf, PRESETS, type RuleOptions, TOGGLES } from "../rules/options.ts";

/** The one settings window: three presets, and the separate choices beneath them. */
export class RulesWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "wild-d6-rules",
    window: { title: "WILDD6.Rules.Title", icon: "fa-solid fa-dice" },
    position: { width: 640 },
  };
  static override PARTS = { form: { template: templatePath("apps/rules") } };

  /** The saved options under the last preset picked. It carries what the form does not show. */
  #draft: RuleOptions = currentRuleset().chosen;

  static register(): void {
    game.settings.registerMenu(SYSTEM_ID, "rulesWindow", {
      name: "WILDD6.Rules.Title",
      label: "WILDD6.Rules.Open",
      hint: "WILDD6.Rules.Hint",
      icon: "fa-solid fa-dice",
      type: RulesWindow,
      restricted: true,
    });
  }

  /** Opens once in a new world, for one GM. */
  static async greet(): Promise<void> {
    if (game.users.activeGM !== game.user || game.settings.get(SYSTEM_ID, "greeted") || isFromNewerRelease()) return;
    await new RulesWindow().render({ force: true });
    await game.settings.set(SYSTEM_ID, "greeted", true);
  }

  protected view(): object {
    const options = this.#draft;
    return {
      greeting: !game.settings.get(SYSTEM_ID, "greeted"),
      presets: PRESET_IDS.map((id) => ({
        id,
        variant: PRESETS[id].variant,
        name: t(`Preset.${id}.name`),
        hint: t(`Preset.${id}.hint`),
        checked: id === presetOf(options),
      })),
      wildRules: WILD_RULES.map((id) => ({ id, label: t(`WildRule.${id}`), selected: id === options.wildOne })),
      toggles: TOGGLES.map(({ key, variant }) => ({
        key,
        variant,
        name: t(`Toggle.${key}.name`),
        hint: t(`Toggle.${key}.hint`),
        checked: options[key],
      })),
      bands: bandsOf(true, options.difficulties)
        .slice(1)
        .map(({ id, number }) => ({ id, number, label: t(`Band.${id}.name`) })),
    };
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    super._onChangeForm(config, event);
    const { name, value } = event.target as HTMLInputElement;
    const id = name === "preset" ? PRESET_IDS.find((each) => each === value) : undefined;
    if (!id) return;
    const preset: Partial<RuleOptions> = PRESETS[id];
    this.#draft = { ...this.#draft, ...preset };
    this.element.dataset.variant = this.#draft.variant;
    for (const { key } of TOGGLES) {
      const box = this.element.querySelector<HTMLInputElement>(`[name="${key}"]`);
      if (box) box.checked = preset[key] ?? box.checked;
    }
  }

  protected async accept(answers: Answers): Promise<void> {
    const numbers = bandsOf(true)
      .slice(1)
      .map(({ id }): [string, number] => [id, parseWhole(answers[`band-${id}`] ?? "", 1, MAX_DIFFICULTY)]);
    await changeRules({
      ...this.#draft,
      ...Object.fromEntries(TOGGLES.map(({ key }) => [key, key in answers])),
      wildOne: requireWildRule(answers.wildOne ?? ""),
      difficulties: Object.fromEntries(numbers),
    });
  }
}
