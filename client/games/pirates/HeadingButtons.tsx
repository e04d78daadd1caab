import "./helm.css";
import type { VNode } from "preact";
import { Icon } from "../../components/Icon.tsx";
import type { ButtonsProps } from "../../game-module/module.ts";

export const HEADINGS = [
  ["w", "West"],
  ["n", "North"],
  ["s", "South"],
  ["e", "East"],
] as const;

/** They enter `n`, `e`, `s`, `w` or `wait`. */
export function HeadingButtons({ enter, chosen }: ButtonsProps): VNode {
  const pressed = (input: string): boolean | undefined =>
    chosen === undefined ? undefined : chosen === input;
  return (
    <fieldset class="helm" aria-label="Helm">
      {HEADINGS.map(([input, name]) => (
        <button
          key={input}
          type="button"
          class={`helm-${input}`}
          aria-label={name}
          aria-pressed={pressed(input)}
          onClick={() => enter(input)}
        >
          <Icon name={input} />
        </button>
      ))}
      <button type="button" class="helm-wait" aria-pressed={pressed("wait")} onClick={() => enter("wait")}>
        Wait
      </button>
    </fieldset>
  );
}
